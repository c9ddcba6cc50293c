// The figures and tables that Panels.cpp describes.
/* global html, grouped, signed, arrows, nameCell, unpack, scrolling, code, Chart */
/* exported panels */
"use strict";

/** find gives the row of the first of some functions that the page has, or null. */
function tablePanel({title, columns, rows, footer, code: excerpts}, find) {
  const cell = (row, text, i) => {
    const kind = columns[i].holds;
    if (kind === "name") {
      const target = find(row.about);
      const isNamed = target && target.symbol === row.about[0][0];
      return nameCell(text, html(target ? "a" : "span", {href: target ? target.link : false},
        isNamed ? target.short : row.shortName), row.remark);
    }
    return html("td", {class: kind},
      arrows(kind === "number" ? text.replace(/-?\d+/g, grouped) : text));
  };
  const body = (isTotal) => rows.filter((row) => (row.tone === "total") === isTotal).map(
    (row) => html("tr", {class: row.tone}, row.cells.map((text, i) => cell(row, text, i))));
  return scrolling(title,
    rows.length > 0 && html("table", {},
      html("thead", {}, html("tr", {},
        columns.map((c) => html("th", {class: c.holds, scope: "col"}, c.title)))),
      html("tbody", {}, body(false)), html("tfoot", {}, body(true))),
    footer.map((line) => html("p", {class: "line"}, line)),
    code(excerpts, (about) => (find(about) || {}).link));
}

function barsPanel({title, bars}) {
  const least = Math.min(0, ...bars.map(([, change]) => change));
  const range = Math.max(0, ...bars.map(([, change]) => change)) - least;
  const percent = (amount) => `${100 * amount / range}%`;
  return scrolling(title, html("table", {class: "bars"}, html("tbody", {},
    bars.map(([name, change]) => {
      const bar = html("div", {class: change > 0 ? "grew" : "shrank"});
      bar.style.marginLeft = percent(Math.min(change, 0) - least);
      bar.style.width = percent(Math.abs(change));
      return html("tr", {}, html("td", {}, name),
        html("td", {class: "number"}, signed(change)), html("td", {class: "track"}, bar));
    }))));
}

async function chartPanel({courses, measure}) {
  const chartOf = async (course) =>
    new Chart(course, await unpack(course.points), measure).element;
  const holder = html("div", {}, await chartOf(courses[0]));
  const onchange = async ({target}) => {
    const chosen = target.selectedIndex;
    const chart = await chartOf(courses[chosen]);
    if (chosen === target.selectedIndex) {
      holder.replaceChildren(chart);
    }
  };
  return html("div", {},
    courses.length > 1 && html("label", {}, "module ",
      html("select", {onchange}, courses.map((c) => html("option", {}, c.title)))),
    holder);
}

async function panels(descriptions, find) {
  const makers = {table: tablePanel, bars: barsPanel, chart: chartPanel};
  const isWide = (d) => d.kind === "table" && d.rows.length === 0;
  return html("div", {class: "panels"}, await Promise.all(descriptions.map(async (d) =>
    html("section", {class: `${d.kind}-panel${isWide(d) ? " wide" : ""}`},
      html("h2", {}, arrows(d.title)), await makers[d.kind](d, find)))));
}
