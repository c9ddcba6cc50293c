// Shows the overview or one function, as the address says.
/* global html, arrows, unpack, panels, Graphs, Sheet, plainNameOf */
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

/** The address of the overview holds its filter and order, so that they survive a reload. */
const overviewLink = () => `#${functions.state()}`;
const functions = new Sheet(report.functions, linkOf,
  () => history.replaceState(null, "", overviewLink()), report.groups.rows.map(([name]) => name));

/** The rows that an address can mean. A module may be given by the end of its path. */
function rowsOf(query) {
  const name = query.get("function"), module = query.get("module");
  const narrow = (rows, ...tests) =>
    tests.map((test) => rows.filter(test)).find((some) => some.length > 0) || [];
  let rows = narrow(functions.rows, (row) => row.symbol === name, (row) => row.name === name,
    (row) => plainNameOf(row.name) === name);
  if (module !== null) {
    rows = narrow(rows, (row) => row.module === module,
      (row) => `/${row.module}`.endsWith(`/${module}`));
  }
  const isOne = module !== null && rows.every((row) => row.module === module &&
    row.symbol === rows[0].symbol);
  return isOne ? rows.slice(query.get("copy") || 0).slice(0, 1) : rows;
}

/** The row, with its link, of the first of some [symbol, module] that the page has. */
function findRow(about) {
  for (const [symbol, module] of about) {
    const ranks = namesakes.get(symbol);
    if (ranks) {
      const row = functions.rows[ranks.find((rank) => moduleOf(rank) === module) || ranks[0]];
      const isSure = ranks.length === 1 || row.module === module;
      return {...row, link: isSure ? linkOf(row) : `#${new URLSearchParams({function: symbol})}`};
    }
  }
  return null;
}

const isError = (text) => text.startsWith("error:");

function note(...content) {
  return html("p", {class: "note"}, ...content);
}

function graphOf({svg, title, isBrief, trouble}, pick, graphs) {
  if (svg) {
    return graphs.add(svg, title);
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

function versionsOf({versions, pick}, graphs, between) {
  if (versions.length === 0) {
    return [note("No summary or graph: the function does not outlast the pipeline, " +
      "or the input holds only its steps.")];
  }
  const titled = (version, what, content) => html("section", {},
    html("h2", {}, version.title ? `${what}: ${version.title}` : what), content);
  const drawn = versions.map((v) => titled(v, "graph", graphOf(v, pick, graphs)));
  const summaries = versions.map((v) => titled(v, "summary",
    html("pre", {class: "summary scroll", tabindex: 0}, v.summary)));
  if (versions.length === 1) {
    return [html("div", {class: "versions single"}, drawn, summaries), between];
  }
  return [html("div", {class: "versions"}, drawn), between,
    html("div", {class: "versions"}, summaries)];
}

function heading(text) {
  return html("h2", {class: "function-name", tabindex: -1}, text);
}

async function describe(row, graphs) {
  const place = report.places[row.rank];
  const where = note([row.module, row.remark].filter(Boolean).join(" · "));
  if (place < 0) {
    return [heading(row.name), where,
      note("The page had no room for more than its row. Give --function for a page of its own.")];
  }
  const pack = await unpack(report.details[Math.floor(place / report.rowsPerPack)]);
  const details = pack[place % report.rowsPerPack];
  return [
    heading(details.heading), where,
    (details.heading !== row.name || row.symbol !== row.name) && html("details", {},
      html("summary", {}, "full name and symbol"), note(row.name), note(row.symbol)),
    await panels(details.panels, findRow),
    ...versionsOf(details, graphs, await panels(details.laterPanels, findRow)),
  ].filter(Boolean);
}

function offer(name, rows) {
  if (rows.length === 0) {
    return [heading(name), note("This report has no such function.",
      report.notes.some(isError) && " It may be among those that could not be read.")];
  }
  return [heading(name), note("Several functions match:"), html("ul", {class: "choices"},
    rows.map((row) => html("li", {}, html("a", {href: linkOf(row)}, row.short), " ",
      html("span", {class: "remark"}, [row.module, row.remark].filter(Boolean).join(" · ")))))];
}

/** Where the reader was in the overview. */
let place = null;

function showOverview(query) {
  if (String(query) !== String(functions.state())) {
    functions.restore(query);
    place = null;
    if (query.has("filter") || query.has("group")) {
      overview.hidden = false;
      functions.element.scrollIntoView();
    }
  }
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
  // The history keeps the way back, which this address does not hold.
  if (history.state && !functions.state().toString()) {
    functions.restore(new URLSearchParams(history.state));
  }
  history.replaceState(String(functions.state()), "");
  const rows = rowsOf(query);
  const graphs = new Graphs(rows.length > 0 ? plainNameOf(rows[0].name) : "");
  const content = rows.length === 1 ? await describe(rows[0], graphs) :
    offer(query.get("function"), rows);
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
    html("a", {class: "back", href: overviewLink()}, "← All functions"), ...content);
  graphs.open();
  content[0].focus();
  scrollTo(0, 0);
}

async function follow() {
  const query = new URLSearchParams(location.hash.slice(1));
  return query.has("function") ? showFunction(query) : showOverview(query);
}

function press(event) {
  if (event.key === "Escape" && overview.hidden) {
    location.hash = overviewLink();
  } else if (event.key === "/" && !overview.hidden && event.target.type !== "search") {
    event.preventDefault();
    functions.filter.focus();
  }
}

async function start() {
  document.getElementById("title").textContent = arrows(report.title);
  overview.append(await panels(report.panels, findRow));
  // What went wrong concerns every view.
  document.querySelector("header").append(
    ...report.notes.filter(isError).map((text) => html("p", {class: "error"}, text)));
  overview.prepend(...report.notes.filter((text) => !isError(text)).map((text) => note(text)));
  if (report.groups.rows.length > 0) {
    const hasMembers = functions.rows.some((row) => row.group !== undefined);
    const linkOfGroup = (row) => hasMembers && `#${new URLSearchParams({group: row.name})}`;
    overview.append(new Sheet(report.groups, linkOfGroup).element);
  }
  overview.append(functions.element);
  addEventListener("hashchange", follow);
  addEventListener("keydown", press);
  await follow();
}

start().catch((error) => document.querySelector("header").append(
  html("p", {class: "error"}, `This browser cannot show the report: ${error}`)));
