// A measure over the course of a pipeline, as a staircase with a stair for each
// step. The colours here are for a saved picture; page.css has the page's.
/* global html, svg, grouped, signed, counted, arrows, saveLink, scrolling, code */
/* exported Chart */
"use strict";

const CHART = {width: 1100, height: 340, left: 64, right: 1084, top: 52, bottom: 300};
const INK = {text: "#1f2328", faint: "#59636e", grid: "#e1e5ea", line: "#0969da"};
const MOST_LABELS = 8;

/** About five round numbers, from 0 to at least the given one. */
function ticksUpTo(most) {
  const rough = Math.max(most / 5, 1);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const gap = unit * [1, 2, 5, 10].find((n) => n * unit >= rough);
  return Array.from({length: Math.max(Math.ceil(most / gap), 1) + 1}, (_, i) => i * gap);
}

function overlap(a, b) {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

function largestOf(steps, first) {
  return steps.reduce((best, s) => Math.abs(s.change) > Math.abs(best.change) ? s : best, first);
}

class Chart {
  constructor({title, start}, points, measure) {
    let value = start;
    this.steps = points.map(([pass, change, remark, hunks], index) => {
      value += change;
      return {index, pass, change, remark, hunks, before: value - change, after: value};
    });
    this.ticks = ticksUpTo(this.steps.reduce((most, s) => Math.max(most, s.after), start));
    this.current = -1;

    const caption = `${title}: ${grouped(start)} → ${grouped(value)} ${measure}`;
    this.picture = svg("svg", {
      viewBox: `0 0 ${CHART.width} ${CHART.height}`,
      "font-family": "Helvetica, Arial, sans-serif", "font-size": 13,
    },
    svg("rect", {class: "paper", width: "100%", height: "100%", fill: "#ffffff"}),
    svg("text", {x: CHART.left, y: 22, fill: INK.text, "font-size": 15, "font-weight": "bold"},
      caption),
    this.axes(), this.staircase(start), this.labels());
    const save = saveLink(this.picture, title, "trace");

    this.cursor = svg("path", {class: "cursor"});
    this.picture.append(this.cursor);
    this.readout = html("p", {class: "readout", role: "status"},
      "Point at a step, or use the arrow keys, to see its pass.");
    this.hunks = scrolling("the instructions that the step changed");
    this.hunks.hidden = this.steps.every((step) => step.hunks.length === 0);
    this.hunks.classList.add("hunks");
    this.isPinned = false;
    this.element = html("div", {class: "chart"},
      html("div", {
        class: "plot", tabindex: 0, role: "application", "aria-label": caption,
        onpointermove: (event) => this.isPinned || this.pointAt(event),
        onclick: (event) => {
          this.isPinned = !this.hunks.hidden;
          this.pointAt(event);
        },
        onkeydown: (event) => this.press(event),
      }, this.picture),
      html("div", {class: "bar"}, this.readout, save), this.hunks);
    if (!this.hunks.hidden) {
      this.show(largestOf(this.steps, this.steps[0]).index);
    }
  }

  x(index) {
    const share = (index + 1) / (this.steps.length + 1);
    return Math.round(10 * (CHART.left + share * (CHART.right - CHART.left))) / 10;
  }

  y(value) {
    const share = value / this.ticks[this.ticks.length - 1];
    return Math.round(10 * (CHART.bottom - share * (CHART.bottom - CHART.top))) / 10;
  }

  axes() {
    const label = (x, y, anchor, text) =>
      svg("text", {class: "faint", x, y, "text-anchor": anchor, fill: INK.faint}, text);
    return svg("g", {},
      this.ticks.flatMap((tick) => [
        svg("path", {
          class: "grid", stroke: INK.grid, d: `M${CHART.left} ${this.y(tick)}H${CHART.right}`,
        }),
        label(CHART.left - 8, this.y(tick) + 4, "end", grouped(tick)),
      ]),
      label((CHART.left + CHART.right) / 2, CHART.bottom + 26, "middle",
        `${counted(this.steps.length, "step")}, in pipeline order`));
  }

  staircase(start) {
    const stairs = this.steps.filter((s) => s.change)
      .map((s) => `H${this.x(s.index)}V${this.y(s.after)}`).join("");
    const d = `M${CHART.left} ${this.y(start)}${stairs}H${CHART.right}`;
    return [
      svg("path", {
        class: "area", d: `${d}V${CHART.bottom}H${CHART.left}Z`,
        fill: INK.line, "fill-opacity": 0.1,
      }),
      svg("path", {class: "line", d, fill: "none", stroke: INK.line, "stroke-width": 2}),
    ];
  }

  /** Whether a box reaches down to the staircase. */
  crosses(box) {
    return this.steps.some((s) => overlap(box, {
      left: this.x(s.index), right: this.x(s.index + 1),
      top: this.y(s.after) - 1, bottom: CHART.bottom,
    }));
  }

  /** Names the largest steps, each above its stair where there is room. */
  labels() {
    const taken = [];
    const largest = this.steps.filter((s) => s.change)
      .sort((a, b) => Math.abs(b.change) - Math.abs(a.change)).slice(0, MOST_LABELS);
    return largest.flatMap((step) => {
      const text = `${step.pass} ${signed(step.change)}`;
      const width = 7.2 * text.length + 6;
      const x = this.x(step.index), y = this.y(Math.max(step.before, step.after));
      // The side where the staircase is lower has more room.
      const sides = step.change > 0 ? [x - width, x] : [x, x - width];
      const leaderOf = ({top}) => ({left: x - 1, right: x + 1, top, bottom: y - 1});
      const isFree = (b) => !taken.some((other) => overlap(b, other));
      const box = [5, 22, 39, 56]
        .flatMap((rise) => sides.map((left) =>
          ({left, right: left + width, top: y - rise - 15, bottom: y - rise})))
        .find((b) => b.left >= CHART.left && b.right <= CHART.width && b.top >= 30 &&
          isFree(b) && isFree(leaderOf(b)) && !this.crosses(b));
      if (!box) {
        return [];
      }
      taken.push(box, leaderOf(box));
      const onRight = box.left === x;
      return [
        svg("path", {class: "leader", d: `M${x} ${y}V${box.top + 2}`, stroke: INK.faint}),
        svg("text", {
          class: "label", x: x + (onRight ? 4 : -4), y: box.bottom - 3,
          "text-anchor": onRight ? "start" : "end", fill: INK.text,
        }, text),
      ];
    });
  }

  pointAt(event) {
    const frame = this.picture.getBoundingClientRect();
    const x = (event.clientX - frame.left) * CHART.width / frame.width;
    const perUnit = (this.steps.length + 1) / (CHART.right - CHART.left);
    const nearest = this.clamp(Math.round((x - CHART.left) * perUnit) - 1);
    // Where steps are closer than a hand can point, the largest is meant.
    const reach = Math.floor(3 * perUnit);
    const near = this.steps.slice(Math.max(nearest - reach, 0), nearest + reach + 1);
    this.show(largestOf(near, this.steps[nearest]).index);
  }

  press(event) {
    const index = {
      ArrowLeft: this.current - 1, ArrowRight: this.current + 1,
      Home: 0, End: this.steps.length - 1,
    }[event.key];
    if (index !== undefined && !event.altKey) {
      event.preventDefault();
      this.show(this.clamp(index));
    }
  }

  clamp(index) {
    return Math.min(Math.max(index, 0), this.steps.length - 1);
  }

  show(index) {
    const {pass, before, after, change, remark, hunks} = this.steps[index];
    this.current = index;
    this.cursor.setAttribute("d", `M${this.x(index)} ${CHART.top}V${CHART.bottom}`);
    this.readout.replaceChildren(
      `step ${grouped(index + 1)}: `, html("strong", {}, pass),
      ` ${grouped(before)} → ${grouped(after)} (${signed(change)}) ${arrows(remark)}`);
    this.hunks.replaceChildren(...code(hunks));
  }
}
