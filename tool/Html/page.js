// Shows the overview or one function, as the address says.
/* global html, arrows, unpack, panels, graphFigure, Sheet */
"use strict";

const report = JSON.parse(document.getElementById("report").textContent);
const overview = document.getElementById("overview");
const functionView = document.getElementById("function");

/** The rows that have each symbol, in rank order. */
const namesakes = new Map();
report.functions.rows.forEach(([name, symbol], rank) => {
  const key = symbol || name;
  if (!namesakes.has(key)) {
    namesakes.set(key, []);
  }
  namesakes.get(key).push(rank);
});

function moduleOf(rank) {
  const [, , module] = report.functions.rows[rank];
  return report.functions.modules[module];
}

/** Says no more than it takes, so that a link outlives a rebuild. */
function linkOf({symbol, module, rank}) {
  const query = new URLSearchParams({function: symbol});
  const ranks = namesakes.get(symbol);
  if (ranks.length > 1) {
    query.set("module", module);
    const copy = ranks.filter((other) => moduleOf(other) === module).indexOf(rank);
    if (copy > 0) {
      query.set("copy", copy);
    }
  }
  return `#${query}`;
}

const functions = new Sheet(report.functions, linkOf);

function rowOf(query) {
  const name = query.get("function");
  return functions.rows.filter((row) => (row.symbol === name || row.name === name) &&
    (!query.has("module") || row.module === query.get("module")))[query.get("copy") || 0];
}

function note(...content) {
  return html("p", {class: "note"}, ...content);
}

function graphOf({svg, isBrief, trouble}, pick) {
  if (svg) {
    return graphFigure(svg);
  }
  if (isBrief) {
    return note("No graph: this summary is brief and holds no blocks.");
  }
  const [start, end] = report.command;
  return html("div", {},
    note(trouble ? `No graph: ${trouble}.` : "Only the top functions have a graph here.",
      " To draw this one, run:"),
    html("pre", {class: "command"}, `${start} ${pick} ${end}`));
}

function versionsOf({versions, pick}) {
  if (versions.length === 0) {
    return note("No summary or graph: the function does not outlast the pipeline, " +
      "or the input holds only its steps.");
  }
  const titled = (version, what, content) => html("section", {},
    html("h2", {}, version.title ? `${what}: ${version.title}` : what), content);
  return html("div", {class: versions.length > 1 ? "versions" : "versions single"},
    versions.map((v) => titled(v, "graph", graphOf(v, pick))),
    versions.map((v) => titled(v, "summary",
      html("pre", {class: "summary scroll", tabindex: 0}, v.summary))));
}

async function describe(row) {
  const pack = await unpack(report.details[Math.floor(row.rank / report.rowsPerPack)]);
  const details = pack[row.rank % report.rowsPerPack];
  return [
    html("h2", {class: "function-name", tabindex: -1}, details.heading),
    note([row.module, row.remark].filter(Boolean).join(" · ")),
    (details.heading !== row.name || row.symbol !== row.name) && html("details", {},
      html("summary", {}, "full name and symbol"), note(row.name), note(row.symbol)),
    await panels(details.panels),
    versionsOf(details),
  ].filter(Boolean);
}

/** Where the reader was in the overview. */
let place = null;

function showOverview() {
  document.title = arrows(report.title);
  functionView.hidden = true;
  functionView.replaceChildren();
  overview.hidden = false;
  if (place) {
    place.focus.focus({preventScroll: true});
    scrollTo(0, place.scroll);
  }
}

async function showFunction(query) {
  const address = location.hash;
  const row = rowOf(query);
  const content = row ? await describe(row) : [
    html("h2", {class: "function-name", tabindex: -1}, query.get("function")),
    note("This report has no such function."),
  ];
  if (address !== location.hash) {
    return;
  }
  if (!overview.hidden) {
    place = {focus: document.activeElement, scroll: scrollY};
  }
  document.title = content[0].textContent;
  overview.hidden = true;
  functionView.hidden = false;
  functionView.replaceChildren(
    html("a", {class: "back", href: "#"}, "← All functions"), ...content);
  content[0].focus();
  scrollTo(0, 0);
}

async function follow() {
  const query = new URLSearchParams(location.hash.slice(1));
  return query.has("function") ? showFunction(query) : showOverview();
}

function press(event) {
  if (event.key === "Escape" && overview.hidden) {
    location.hash = "";
  } else if (event.key === "/" && !overview.hidden && event.target.type !== "search") {
    event.preventDefault();
    functions.filter.focus();
  }
}

async function start() {
  document.getElementById("title").textContent = arrows(report.title);
  overview.append(...report.notes.map((text) => note(text)), await panels(report.panels));
  if (report.groups.rows.length > 0) {
    overview.append(new Sheet(report.groups).element);
  }
  overview.append(functions.element);
  addEventListener("hashchange", follow);
  addEventListener("keydown", press);
  await follow();
}

start();
