// A table is one tab stop, worked with the arrow keys. Single keys act only inside it.

import { live } from "./address.js";
import { setResult, travel } from "./edits.js";
import { pickRating } from "./pickers.js";

// Programs disagree on 1/5/0 and 1/2/3. The two do not clash, so both work.
const RESULTS = {
  1: "1", 5: "h", 2: "h", "=": "h", "½": "h", 0: "0", 3: "0", "+": "1f", "-": "0f",
  u: "U", f: "F", h: "H", z: "Z", delete: "x", backspace: "x",
};

const visible = (links) => [...links].filter((link) => link.offsetParent);

function keepOneTabStop(table, stop) {
  for (const link of table.querySelectorAll("a")) link.tabIndex = link === stop ? 0 : -1;
}

export function settleTabStops() {
  for (const table of live.querySelectorAll("table[data-keys]")) {
    const links = visible(table.querySelectorAll("a"));
    keepOneTabStop(table, links.find((link) => link.matches('[tabindex="0"]')) ?? links[0]);
  }
}

// A narrow screen hides columns, and perhaps the tab stop with them.
addEventListener("resize", settleTabStops);

// The nearest link in the same column, skipping cells that have none, such as the diagonal.
function vertically(link, step) {
  const cell = link.closest("td, th");
  const rows = [...cell.closest("tbody").rows];
  const position = [...cell.querySelectorAll("a")].indexOf(link);
  for (let index = rows.indexOf(cell.parentNode) + step; rows[index]; index += step) {
    const links = rows[index].cells[cell.cellIndex].querySelectorAll("a");
    if (links.length) return links[position] ?? links[0];
  }
  return null;
}

// Down the column and then on to the top of the next, as a round's results are entered.
function nextResult(link) {
  const column = link.closest("td").cellIndex + 1;
  const tops = [...link.closest("tbody").rows].map((row) =>
    row.cells[column]?.querySelector("[data-at]"),
  );
  // The next column of a match is only the same boards from the other side.
  return vertically(link, 1) ?? (link.closest(".boards") ? null : tops.find(Boolean));
}

function neighbour(link, key) {
  const row = visible(link.closest("tr").querySelectorAll("a"));
  switch (key) {
    case "arrowleft": return row[row.indexOf(link) - 1] ?? link;
    case "arrowright": return row[row.indexOf(link) + 1] ?? link;
    case "arrowup": return vertically(link, -1) ?? link;
    case "arrowdown": return vertically(link, 1) ?? link;
    case "home": return row[0];
    case "end": return row.at(-1);
    default: return null;
  }
}

// Each handler says whether it used the key.
function inTable(link, key) {
  const target = neighbour(link, key);
  if (target) {
    target.focus();
  } else if (link.dataset.at && Object.hasOwn(RESULTS, key)) {
    setResult(link, RESULTS[key]);
    nextResult(link)?.focus();
  } else if (link.dataset.rating && /^\d$/.test(key)) {
    pickRating(link, key);
  } else if (key === " ") {
    link.click();
  } else {
    return false;
  }
  return true;
}

function inScene(element, key) {
  const step = { arrowleft: -1, arrowright: 1 }[key];
  const stepLink = step && element.closest(".stepper")?.querySelector(`[data-step="${step}"]`);
  const search = key === "/" && document.getElementById("search");
  if (stepLink) stepLink.click();
  else if (search) search.focus();
  else if (key === "?") document.getElementById("key-list").showModal();
  else return false;
  return true;
}

live.addEventListener("keydown", (event) => {
  const { target } = event;
  if (!target.closest(".scene") || target.matches("input, select, textarea")) return;
  const key = event.key.toLowerCase();
  // AltGr, which some keyboards need for + or =, reports itself as Ctrl and Alt.
  const command = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (command && (key === "z" || key === "y")) {
    travel(target, key === "y" || event.shiftKey ? "redo" : "undo");
    event.preventDefault();
  } else if (!command && !(event.altKey && !event.ctrlKey)) {
    const used = (target.matches("[data-keys] a") && inTable(target, key)) || inScene(target, key);
    if (used) event.preventDefault();
  }
});

live.addEventListener("focusin", ({ target }) => {
  if (target.matches('[data-keys] a:not([tabindex="0"])')) {
    keepOneTabStop(target.closest("table"), target);
  }
});
