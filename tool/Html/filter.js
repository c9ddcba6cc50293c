// Which rows the words of a filter keep. A word goes by what a row shows.
/* exported matcherFor, fileNameOf */
"use strict";

function fileNameOf(path) {
  return path.split("/").pop();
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
    return ({lower, status}) => inText(lower.name) ||
      (isGlob && matchesGlob(word, lower.name.split("(")[0])) ||
      (showsFiles && inText(word.includes("/") ? lower.module : lower.file)) ||
      (word.startsWith("_") && lower.symbol.startsWith(word)) ||
      // "changed" is not to match "unchanged".
      word === status || ` ${lower.remark}`.includes(` ${word}`);
  });
  return (row) => tests.every((test) => test(row));
}
