// A table to sort and filter, with totals. However many rows it has, only the
// first hundred are in the document, so that typing never lags.
/* global html, grouped, signed, counted, nameCell, matcherFor, fileNameOf */
/* exported Sheet */
"use strict";

const ROWS_AT_A_TIME = 100;

class Sheet {
  /**
   * linkOf gives the address that a row opens. onChange is called when the reader
   * has filtered or sorted. groups has the names of those that the rows lie in.
   */
  constructor({noun, columns, modules, rows, leftOut}, linkOf, onChange = () => {}, groups = []) {
    this.noun = noun;
    this.linkOf = linkOf;
    this.onChange = onChange;
    this.leftOut = leftOut;
    this.showsFiles = modules.length > 1;
    const paths = modules.map((path) => path.toLowerCase());
    this.rows = rows.map(([name, symbol, module, remark, values, short, status, group], rank) => ({
      name, symbol: symbol || name, module: modules[module], remark, values, rank, status,
      short: short || name, group: groups[group],
      lower: {
        name: name.toLowerCase(), symbol: symbol.toLowerCase(), remark: remark.toLowerCase(),
        module: paths[module], file: fileNameOf(paths[module]),
      },
    }));
    const percentage = ([before, after]) => before ? 100 * (after - before) / before : 0;
    this.columns = [
      {title: noun, kind: "name", of: (row) => row.name},
      ...this.showsFiles ? [{title: "file", kind: "file", of: (row) => row.module}] : [],
      ...columns.map((c) => ({
        ...c, kind: "number",
        of: (row) => c.index === null ? percentage(row.values) : row.values[c.index],
      })),
    ];
    this.sorted = this.rows;
    this.group = null;
    this.sortedBy = null;
    this.descending = false;

    this.filter = html("input", {
      type: "search", placeholder: "Filter", "aria-label": `Filter ${noun}s`,
      oninput: () => {
        this.group = null;
        this.select();
        this.onChange();
      },
      onkeydown: (event) => this.leaveFilter(event),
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
        html("button", {onclick: () => this.toggleOrder(column)}, column.title))));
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

  /** The filter and the order, as part of an address. */
  state() {
    return new URLSearchParams([
      ["group", this.group],
      ["filter", this.filter.value], ["sort", this.sortedBy ? this.sortedBy.title : ""],
      ["order", this.sortedBy && !this.descending ? "ascending" : ""],
    ].filter(([, value]) => value));
  }

  restore(query) {
    const column = this.columns.find((c) => c.title === query.get("sort")) || null;
    this.group = query.get("group");
    this.filter.value = query.get("filter") || "";
    if (column && column.onRequest && !this.everyMetric.checked) {
      this.everyMetric.checked = true;
      this.layOut();
    }
    this.sort(column, query.get("order") !== "ascending");
  }

  toggleOrder(column) {
    this.sort(column, column === this.sortedBy ? !this.descending : column.kind === "number");
    this.onChange();
  }

  sort(column, descending) {
    this.descending = descending;
    this.sortedBy = column;
    const sign = this.descending ? -1 : 1;
    // The sort is stable, so ties keep their rank.
    this.sorted = !column ? this.rows : [...this.rows].sort((a, b) => {
      const x = column.of(a), y = column.of(b);
      return sign * ((x > y) - (x < y));
    });
    this.markOrder();
    this.select();
  }

  select() {
    this.isFiltered = this.filter.value.trim() !== "" || this.group !== null;
    this.selected = this.sorted.filter(matcherFor(this.filter.value, this.showsFiles))
      .filter((row) => this.group === null || row.group === this.group);
    this.count.textContent = (this.isFiltered ? `${grouped(this.selected.length)} of ` : "") +
      counted(this.rows.length, this.noun) + (this.group === null ? "" : `, in ${this.group}`) +
      (this.leftOut ? `, and ${grouped(this.leftOut)} left out` : "");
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
    if (!this.linkOf(row)) {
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
      return html("td", {class: "file", title: value}, fileNameOf(value));
    }
    const label = this.linkOf(row) ? html("a", {href: this.linkOf(row)}) : html("span");
    label.append(row.short);
    return nameCell(value, label, row.remark);
  }

  numberCell(column, value) {
    if (column.index === null) {
      const text = signed(Number(value.toFixed(Math.abs(value) < 10 ? 1 : 0)));
      return html("td", {class: "number"}, value ? `${text}%` : "");
    }
    return html("td", {class: value ? "number" : "number zero"},
      column.isChange ? signed(value) : grouped(value));
  }

  totalCell(column) {
    if (column.kind !== "number" || (column.total === "none" && column.index !== null)) {
      return html("td", {class: column.kind}, column.kind === "name" && "Total");
    }
    const totalOf = (c) => {
      const add = c.total === "max" ? Math.max : (a, b) => a + b;
      return this.isFiltered ? this.selected.reduce((sum, row) => add(sum, c.of(row)), 0) : c.ofAll;
    };
    return this.numberCell(column, column.index !== null ? totalOf(column) :
      column.of({values: [0, 1].map((i) => totalOf(this.columns.find((c) => c.index === i)))}));
  }

  leaveFilter(event) {
    if (event.key === "Enter" || event.key === "ArrowDown") {
      event.preventDefault();
      this.focusRow(this.body.rows[0]);
    }
  }

  focusRow(row) {
    const link = row && row.querySelector("a");
    if (link) {
      link.focus();
    }
  }

  step(event) {
    const row = event.target.closest("tbody tr");
    if (row && event.key === "ArrowDown" && !row.nextSibling) {
      this.addRows(ROWS_AT_A_TIME);
    }
    const next = row && {ArrowDown: row.nextSibling, ArrowUp: row.previousSibling}[event.key];
    if (next) {
      event.preventDefault();
      this.focusRow(next);
    } else if (row && event.key === "ArrowUp") {
      this.filter.focus();
    }
  }
}
