// The control-flow graphs of one function, which pan and zoom together.
/* global html, saveLink, scrolling */
/* exported Graphs */
"use strict";

/** Below this, the small print of a graph cannot be read. */
const LEGIBLE_SCALE = 0.9;
const ZOOM_STEP = 1.25;

class Graphs {
  constructor(name) {
    this.name = name;
    this.views = [];
    this.scale = 1;
  }

  /** A figure for Graphviz's SVG. */
  add(text, side) {
    const parsed = new DOMParser().parseFromString(text, "image/svg+xml");
    const picture = document.importNode(parsed.documentElement, true);
    const save = saveLink(picture, this.name, side);
    // Node numbers are no use as tooltips, and two graphs would share their ids.
    picture.querySelectorAll("title").forEach((title) => title.remove());
    picture.querySelectorAll("[id]").forEach((node) => node.removeAttribute("id"));

    const frame = scrolling("control-flow graph", picture);
    const view = {frame, picture, width: picture.width.baseVal.value, left: 0, top: 0};
    this.views.push(view);
    frame.addEventListener("scroll", () => this.follow(view));
    frame.addEventListener("pointermove", (event) => {
      if (event.pointerType === "mouse" && event.buttons === 1 && event.target !== frame) {
        frame.scrollBy(-event.movementX, -event.movementY);
      }
    });
    frame.addEventListener("wheel", (event) => {
      if (event.ctrlKey) {
        event.preventDefault();
        this.zoom(this.scale * ZOOM_STEP ** -Math.sign(event.deltaY));
      }
    }, {passive: false});
    const button = (label, title, scale) =>
      html("button", {title, "aria-label": title, onclick: () => this.zoom(scale())}, label);
    return html("figure", {class: "graph-figure"}, html("div", {class: "bar"},
      button("−", "zoom out", () => this.scale / ZOOM_STEP),
      button("+", "zoom in", () => this.scale * ZOOM_STEP),
      button("fit", "fit to the width", () => this.fittingScale()), save), frame);
  }

  fittingScale() {
    return Math.min(1, ...this.views.map((view) => view.frame.clientWidth / view.width));
  }

  /** Call this once they are in the document. Starts at the first change, if any. */
  open() {
    this.zoom(Math.max(this.fittingScale(), LEGIBLE_SCALE));
    for (const view of this.views) {
      const node = view.picture.querySelector(".marked") || view.picture.querySelector(".node");
      const box = node.getBoundingClientRect(), frame = view.frame.getBoundingClientRect();
      this.move(view, view.frame.scrollLeft + box.x - frame.x + (box.width - frame.width) / 2,
        view.frame.scrollTop + box.y - frame.y - frame.height / 3);
    }
  }

  /** Remembers where a frame is, so that its own scroll event moves no other. */
  move(view, left, top) {
    view.frame.scrollTo(left, top);
    view.left = view.frame.scrollLeft;
    view.top = view.frame.scrollTop;
  }

  /** The graphs differ in layout, so they share movements and not positions. */
  follow(leader) {
    const right = leader.frame.scrollLeft - leader.left, down = leader.frame.scrollTop - leader.top;
    for (const view of this.views) {
      this.move(view, view.left + right, view.top + down);
    }
  }

  zoom(scale) {
    const factor = Math.min(Math.max(scale, 0.02), 4) / this.scale;
    this.scale *= factor;
    for (const view of this.views) {
      const {clientWidth, clientHeight} = view.frame;
      view.picture.style.width = `${view.width * this.scale}px`;
      this.move(view, (view.left + clientWidth / 2) * factor - clientWidth / 2,
        (view.top + clientHeight / 2) * factor - clientHeight / 2);
    }
  }
}
