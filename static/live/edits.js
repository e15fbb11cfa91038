// Writes edits into the address, and shows them in the table before the server has answered.

import { go, here, isStale, setOrDrop } from "./address.js";

const rules = JSON.parse(document.getElementById("editing-rules").textContent);
const passing = new RegExp(`^(${rules.passing})$`);
const isBye = (result) => /^[A-Z]$/.test(result);

function changeHistory(element, change) {
  const { prefix, rev } = element.closest(".scene").dataset;
  const url = here();
  const read = (name) => (url.searchParams.get(prefix + name) ?? "").split(",").filter(Boolean);
  const [edits, undone] = change(read("edits"), read("undone"));
  setOrDrop(url, `${prefix}edits`, edits.join(","));
  setOrDrop(url, `${prefix}undone`, undone.join(","));
  // Rows hold still: they stay sorted as they were after an edit that is still there.
  const sort = Number(url.searchParams.get(`${prefix}sort`));
  if (sort > edits.length) setOrDrop(url, `${prefix}sort`, edits.length);
  for (const name of [...url.searchParams.keys()]) {
    if (name.startsWith(prefix) && passing.test(name.slice(prefix.length))) {
      url.searchParams.delete(name);
    }
  }
  if (rev && edits.length) url.searchParams.set("rev", rev);
  go(url);
}

const MOVES = {
  undo: (edits, undone) => [edits.slice(0, -1), [...edits.slice(-1), ...undone]],
  redo: (edits, undone) => [[...edits, ...undone.slice(0, 1)], undone.slice(1)],
  reset: () => [[], []],
};

export function travel(element, move) {
  changeHistory(element, MOVES[move]);
}

function append(element, edit) {
  changeHistory(element, (edits) => [[...edits, edit], []]);
}

function cellsAt(element, at) {
  return [...element.closest(".scene").querySelectorAll(`[data-at="${at}"]`)];
}

export function mirrorOf(cell) {
  const { line, at = line, against } = cell.dataset;
  return against ? `${at.split(".")[0]}.${against.slice(1)}` : "";
}

function show(cells, result) {
  for (const cell of cells) {
    const symbols = cell.classList.contains("signs") ? rules.signs : rules.symbols;
    cell.dataset.result = result;
    cell.querySelector("b").textContent = symbols[result];
    cell.classList.add("edited");
  }
}

export function setResult(cell, wanted) {
  const { at, against, result: current } = cell.dataset;
  let result = wanted;
  // With nobody to play, a result can only be the bye that is worth as much.
  if (!against && !isBye(wanted)) result = wanted === "x" ? "A" : rules.asBye[wanted];
  const mirrors = against ? cellsAt(cell, mirrorOf(cell)) : [];
  // Off this page of rows, the opponent's result is known only from this cell.
  const theirs = mirrors[0]?.dataset.result ?? cell.dataset.opposing;
  const opposing = isBye(result) ? rules.asBye[theirs] : rules.facing[result];
  if (!isStale() && result === current && (!against || opposing === theirs)) return;
  show(cellsAt(cell, at), result);
  show(mirrors, opposing);
  if (against) cell.dataset.opposing = opposing;
  append(cell, against ? `r${at}${against}.${result}-${opposing}` : `r${at}.${result}`);
}

export function setRating(cell, typed) {
  const rating = Number(typed.trim());
  cell.textContent = rating || "–";
  append(cell, `rating.${cell.dataset.rating}.${rating}`);
}
