// What every part of the page uses. Text from the report only ever becomes a
// text node or an attribute's value, never markup.
/* exported html, svg, grouped, signed, counted, arrows, nameCell, unpack, saveLink */
/* exported scrolling, code */
"use strict";

/** Attributes named "on..." are listeners; false leaves anything out. */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) {
      node.addEventListener(name.slice(2), value);
    } else if (value !== false) {
      node.setAttribute(name, value);
    }
  }
  for (const child of children.flat()) {
    if (child !== false) {
      node.append(child);
    }
  }
  return node;
}

function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

function svg(tag, attributes = {}, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(node, attributes, children);
}

function grouped(number) {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ",").replace("-", "−");
}

function signed(number) {
  return (number > 0 ? "+" : "") + grouped(number);
}

function counted(number, noun) {
  return `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;
}

function arrows(text) {
  return text.replace(/ -> /g, " → ");
}

/** A table cell for a name, of which the label may show only a part. */
function nameCell(name, label, remark) {
  return html("td", {class: "name", title: name},
    html("div", {}, label, remark !== "" && html("span", {class: "remark"}, remark)));
}

/** Undoes pack() of Page.cpp. */
async function unpack({plain, deflated}) {
  if (!deflated) {
    return plain;
  }
  const bytes = Uint8Array.from(atob(deflated), (c) => c.charCodeAt(0));
  const inflater = new DecompressionStream("deflate");
  return new Response(new Blob([bytes]).stream().pipeThrough(inflater)).json();
}

/** A region that scrolls, by keyboard too. */
function scrolling(label, ...children) {
  return html("div", {class: "scroll", tabindex: 0, role: "group", "aria-label": label},
    ...children);
}

/** Hunks, each under its heading. linkOf gives the address of a symbol, or null. */
function code(excerpts, linkOf = () => null) {
  const line = (text) => html("span", {class: {"+": "plus", "-": "minus"}[text[0]] || false},
    `${text}\n`);
  return excerpts.map(([heading, lines, symbol]) => {
    const href = symbol && linkOf([[symbol]]);
    return html("div", {class: "excerpt"},
      html("p", {class: lines ? "heading" : "line"}, href ? html("a", {href}, heading) : heading),
      lines !== "" && html("pre", {}, lines.replace(/\n$/, "").split("\n").map(line)));
  });
}

/** A link that saves a picture as it is now, in its own colours for paper. */
function saveLink(picture, ...nameParts) {
  const safe = (part) => part.replace(/[^\w.]+/g, "_").replace(/^[_.]+|_+$/g, "").slice(0, 80);
  const fileName = `${nameParts.map(safe).filter(Boolean).join("-")}.svg`;
  const text = new XMLSerializer().serializeToString(picture);
  const href = `data:image/svg+xml,${encodeURIComponent(text)}`;
  return html("a", {class: "save", href, download: fileName}, "Save as SVG");
}
