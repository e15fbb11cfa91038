// A game lights its mirror cell, the opponent's row and its line in a bill, and the other way round.

import { live } from "./address.js";
import { mirrorOf } from "./edits.js";

export function light(element) {
  for (const lit of live.querySelectorAll(".lit")) lit.classList.remove("lit");
  const source = element?.closest?.("[data-at], [data-line]");
  if (!source) return;
  const all = (selector) => [...source.closest(".scene").querySelectorAll(selector)];
  const at = source.dataset.at ?? source.dataset.line;
  const related = all(`[data-at="${at}"], [data-line="${at}"]`);
  const cell = related.find((each) => each.dataset.against);
  if (cell) {
    const mirror = mirrorOf(cell);
    related.push(...all(`[data-at="${mirror}"], a[data-line="${mirror}"]`));
    // On a board the opponent is a player, and the rows are teams.
    if (!cell.closest(".boards")) {
      related.push(...all(`.crosstable [data-player="${mirror.split(".")[1]}"]`));
    }
  }
  for (const each of related) each.classList.add("lit");
}

live.addEventListener("focusin", ({ target }) => light(target));
live.addEventListener("pointerover", ({ target }) => light(target));
