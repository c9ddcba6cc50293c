// A table to sort and filter, with totals. However many rows it has, only the
// first hundred are in the document, so that typing never lags.
/* global html, grouped, signed, counted, nameCell */
/* exported Sheet */
"use strict";

const ROWS_AT_A_TIME = 100;

class Sheet {
  /** linkOf gives the address that a row opens, if rows open. */
  constructor({noun, columns, modules, rows}, linkOf = null) {
    this.noun = noun;
    this.linkOf = linkOf;
    this.rows = rows.map(([name, symbol, module, remark, values, short], rank) => ({
      name, symbol: symbol || name, module: modules[module], remark, values, rank,
      short: short || name,
      text: [name, symbol, modules[module], remark].join("\n").toLowerCase(),
    }));
    this.columns = [
      {title: noun, kind: "name", of: (row) => row.name},
      ...modules.length > 1 ? [{title: "file", kind: "file", of: (row) => row.module}] : [],
      ...columns.map((c, i) => ({...c, kind: "number", of: (row) => row.values[i]})),
    ];
    this.sorted = this.rows;
    this.sortedBy = null;
    this.descending = false;

    this.filter = html("input", {
      type: "search", placeholder: "Filter", "aria-label": `Filter ${noun}s`,
      oninput: () => this.select(),
    });
    this.everyMetric = html("input", {type: "checkbox", onchange: () => this.layOut()});
    this.count = html("span", {class: "count", role: "status"});
    this.table = html("table", {onkeydown: (event) => this.step(event)});
    this.more = html("button", {class: "more", onclick: () => this.showMore()});
    this.element = html("section", {class: "sheet", id: `${noun}s`},
      html("div", {class: "bar"},
        html("h2", {}, `${noun}s`), this.filter, this.count,
        columns.some((c) => c.onRequest) &&
          html("label", {}, this.everyMetric, " all metrics")),
      html("div", {class: "scroll"}, this.table), this.more);
    this.layOut();
  }

  layOut() {
    this.shown = this.columns.filter((c) => this.everyMetric.checked || !c.onRequest);
    this.head = html("tr", {}, this.shown.map((column) =>
      html("th", {class: column.kind, scope: "col"},
        html("button", {onclick: () => this.sort(column)}, column.title))));
    this.body = html("tbody");
    this.foot = html("tfoot");
    this.table.replaceChildren(html("thead", {}, this.head), this.body, this.foot);
    this.markOrder();
    this.select();
  }

  markOrder() {
    const order = this.descending ? "descending" : "ascending";
    this.shown.forEach((column, i) => this.head.cells[i].setAttribute(
      "aria-sort", column === this.sortedBy ? order : "none"));
  }

  sort(column) {
    this.descending = column === this.sortedBy ? !this.descending : column.kind === "number";
    this.sortedBy = column;
    const sign = this.descending ? -1 : 1;
    // The sort is stable, so ties keep their rank.
    this.sorted = [...this.rows].sort((a, b) => {
      const x = column.of(a), y = column.of(b);
      return sign * ((x > y) - (x < y));
    });
    this.markOrder();
    this.select();
  }

  select() {
    const words = this.filter.value.toLowerCase().split(" ").filter(Boolean);
    this.selected = this.sorted.filter((row) => words.every((w) => row.text.includes(w)));
    this.count.textContent = (words.length ? `${grouped(this.selected.length)} of ` : "") +
      counted(this.rows.length, this.noun);
    this.foot.replaceChildren(
      html("tr", {class: "total"}, this.shown.map((column) => this.totalCell(column))));
    this.body.replaceChildren();
    this.table.parentNode.scrollTop = 0;
    this.addRows(ROWS_AT_A_TIME);
  }

  addRows(count) {
    const start = this.body.rows.length;
    for (const row of this.selected.slice(start, start + count)) {
      this.body.append(this.rowElement(row));
    }
    const left = this.selected.length - this.body.rows.length;
    this.more.hidden = left === 0;
    this.more.textContent = `Show more (${grouped(left)} left)`;
  }

  showMore() {
    const start = this.body.rows.length;
    this.addRows(start);
    this.body.rows[start].scrollIntoView({block: "nearest"});
    this.focusRow(this.body.rows[start]);
  }

  rowElement(row) {
    const cells = this.shown.map((column) => this.cell(column, row));
    if (!this.linkOf) {
      return html("tr", {}, cells);
    }
    const onclick = (event) => {
      if (!event.target.closest("a") && getSelection().isCollapsed) {
        this.focusRow(event.currentTarget);
        location.hash = this.linkOf(row);
      }
    };
    return html("tr", {class: "opens", onclick}, cells);
  }

  cell(column, row) {
    const value = column.of(row);
    if (column.kind === "number") {
      return this.numberCell(column, value);
    }
    if (column.kind === "file") {
      return html("td", {class: "file", title: value}, value.split("/").pop());
    }
    const label = this.linkOf ? html("a", {href: this.linkOf(row)}) : html("span");
    label.append(row.short);
    return nameCell(value, label, row.remark);
  }

  numberCell(column, value) {
    return html("td", {class: value ? "number" : "number zero"},
      column.isChange ? signed(value) : grouped(value));
  }

  totalCell(column) {
    if (column.kind !== "number" || column.total === "none") {
      return html("td", {}, column.kind === "name" && "Total");
    }
    const add = column.total === "max" ? Math.max : (a, b) => a + b;
    return this.numberCell(
      column, this.selected.reduce((total, row) => add(total, column.of(row)), 0));
  }

  focusRow(row) {
    const link = row && row.querySelector("a");
    if (link) {
      link.focus();
    }
  }

  step(event) {
    const row = event.target.closest("tbody tr");
    const next = row && {ArrowDown: row.nextSibling, ArrowUp: row.previousSibling}[event.key];
    if (next) {
      event.preventDefault();
      this.focusRow(next);
    }
  }
}
