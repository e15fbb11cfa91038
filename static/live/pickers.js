// The dialogs for choosing a result or a rating: beside the cell, or a bottom sheet on a phone.

import { completed, go, merged } from "./address.js";
import { setRating, setResult } from "./edits.js";

const results = document.getElementById("picker");
const ratings = document.getElementById("rating-picker");
let cell = null;

function open(dialog, anchor) {
  cell = anchor;
  const row = anchor.closest("tr[data-player]") ?? anchor.closest(".panel");
  const player = anchor.parentNode.dataset.name ?? row.querySelector("bdi").textContent;
  const about = anchor.getAttribute("aria-label");
  dialog.querySelector("p").textContent = about ? `${player}: ${about}` : player;
  anchor.focus({ preventScroll: true }); // closing a dialog returns the focus to where it was
  dialog.showModal();
  const box = anchor.getBoundingClientRect();
  const fitsBelow = box.bottom + dialog.offsetHeight + 8 < innerHeight;
  const top = fitsBelow ? box.bottom + 4 : box.top - dialog.offsetHeight - 4;
  const left = Math.min(box.left, document.documentElement.clientWidth - dialog.offsetWidth - 8);
  dialog.style.setProperty("--top", `${Math.max(8, top)}px`);
  dialog.style.setProperty("--left", `${Math.max(8, left)}px`);
}

export function pickResult(anchor) {
  results.querySelector("[data-needs]").hidden = !anchor.dataset.against;
  // A whole team takes a bye, never one board of a match.
  results.querySelector(".byes").hidden = anchor.matches(".boards [data-against]");
  open(results, anchor);
  results.querySelector(`[value="${anchor.dataset.result}"]`)?.focus();
}

export function pickRating(anchor, firstDigit = "") {
  const input = ratings.querySelector("input");
  input.value = firstDigit || anchor.textContent.replace(/\D/g, "");
  open(ratings, anchor);
  if (!firstDigit) input.select();
}

export function openForm(link) {
  const url = completed(link);
  go(merged(url), { then: () => document.querySelector(url.hash)?.focus() });
}

results.addEventListener("submit", ({ submitter: { value } }) => {
  if (value === "more") openForm(cell);
  else if (value) setResult(cell, value);
});

ratings.addEventListener("submit", ({ submitter, target }) => {
  if (submitter.value) setRating(cell, target.rating.value);
});

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
}
