// The figures and tables that Panels.cpp describes, and a function's graph.
/* global html, grouped, signed, arrows, nameCell, unpack, saveLink, Chart */
/* exported panels, graphFigure */
"use strict";

/** A region that scrolls, by keyboard too. */
function scrolling(label, ...children) {
  return html("div", {class: "scroll", tabindex: 0, role: "group", "aria-label": label},
    ...children);
}

function tablePanel({title, columns, rows, footer}) {
  const cell = (row, text, i) => {
    const kind = columns[i].holds;
    if (kind === "name") {
      return nameCell(text, html("span", {}, row.shortName), row.remark);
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
    footer.map((line) => html("p", {class: "line"}, line)));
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

async function panels(descriptions) {
  const makers = {table: tablePanel, bars: barsPanel, chart: chartPanel};
  return html("div", {class: "panels"}, await Promise.all(descriptions.map(async (d) =>
    html("section", {class: `${d.kind}-panel`},
      html("h2", {}, d.title), await makers[d.kind](d)))));
}

/** Graphviz's SVG, shrunk to the width of its frame until the reader objects. */
function graphFigure(text) {
  const parsed = new DOMParser().parseFromString(text, "image/svg+xml");
  const picture = document.importNode(parsed.documentElement, true);
  const save = saveLink(picture, "graph.svg");
  // Node numbers are no use as tooltips, and two graphs would share their ids.
  picture.querySelectorAll("title").forEach((title) => title.remove());
  picture.querySelectorAll("[id]").forEach((node) => node.removeAttribute("id"));

  const frame = scrolling("control-flow graph", picture);
  const onchange = ({target}) => {
    frame.classList.toggle("actual", target.checked);
    // The first block is the place to start reading.
    picture.querySelector(".node").scrollIntoView({block: "nearest", inline: "center"});
  };
  return html("figure", {class: "graph-figure"}, html("div", {class: "bar"},
    html("label", {}, html("input", {type: "checkbox", onchange}), " actual size"), save), frame);
}
