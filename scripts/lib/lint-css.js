// Usage: node lint-css.js FILE.css
// Checks syntax, properties and their values against the CSS grammar, and that
// each variable is defined.
/* eslint-env node */
"use strict";

const css = require("css-tree");
const file = process.argv[2];
const text = require("fs").readFileSync(file, "utf8");

function complain(line, message) {
  console.error(`${file}:${line}: ${message}`);
  process.exitCode = 1;
}

const sheet = css.parse(text, {
  positions: true,
  onParseError: (error) => complain(error.line, error.message),
});
const declarations = css.findAll(sheet, (node) => node.type === "Declaration");
const variables = new Map(declarations.filter((d) => d.property.startsWith("--"))
  .map((d) => [d.property, css.generate(d.value)]));
for (const {property, value, loc} of declarations.filter((d) => !variables.has(d.property))) {
  const expanded = css.generate(value).replace(
    /var\((--[\w-]+)\)/g, (use, name) => ` ${variables.get(name) || `undefined${name}`} `);
  const {error} = css.lexer.matchProperty(property, expanded);
  if (error) {
    complain(loc.start.line, error.message);
  }
}
