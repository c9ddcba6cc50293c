// Which rows the words of a filter keep. A word goes by what a row shows.
/* exported matcherFor, plainNameOf, fileNameOf */
"use strict";

function fileNameOf(path) {
  return path.split("/").pop();
}

/** "a::f" for "int a::f<int>(char) const". */
function plainNameOf(name) {
  let depth = 0, plain = "";
  for (const c of name.replaceAll("(anonymous namespace)::", "")) {
    if (c === "(" && depth === 0) {
      break;
    }
    depth += c === "<";
    plain += depth === 0 ? c : "";
    depth -= c === ">" && depth > 0;
  }
  return plain.trim().split(" ").pop() || name;
}

/** Whether a text matches a glob with * and ?, in linear time for each start. */
function matchesGlob(glob, text) {
  let g = 0, t = 0, star = -1, resume = 0;
  while (t < text.length) {
    if (glob[g] === "*") {
      star = g++;
      resume = t;
    } else if (glob[g] === "?" || glob[g] === text[t]) {
      g++;
      t++;
    } else if (star >= 0) {
      g = star + 1;
      t = ++resume;
    } else {
      return false;
    }
  }
  return /^\**$/.test(glob.slice(g));
}

/** Returns a test for rows. Folders count only for a word that has a slash. */
function matcherFor(text, showsFiles) {
  const tests = text.toLowerCase().split(" ").filter(Boolean).map((word) => {
    const isGlob = /[*?]/.test(word);
    const inText = (shown) => shown.includes(word) || (isGlob && matchesGlob(word, shown));
    const inAnyScope = (plain) => matchesGlob(word, plain) || matchesGlob(`*::${word}`, plain);
    return ({lower, status}) => inText(lower.name) ||
      (isGlob && inAnyScope(plainNameOf(lower.name))) ||
      (showsFiles && inText(word.includes("/") ? lower.module : lower.file)) ||
      (word.startsWith("_") && lower.symbol.startsWith(word)) ||
      // "changed" is not to match "unchanged".
      word === status || ` ${lower.remark}`.includes(` ${word}`);
  });
  return (row) => tests.every((test) => test(row));
}
