// A game lights its mirror cell, the opponent's row and its line in a bill, and the other way round.

import { live } from "./address.js";
import { cellsAt, mirrorOf } from "./edits.js";

export function light(element) {
  for (const lit of live.querySelectorAll(".lit")) lit.classList.remove("lit");
  const source = element?.closest?.("[data-at], [data-line]");
  if (!source) return;
  const at = source.dataset.at ?? source.dataset.line;
  const scene = source.closest(".scene");
  const cells = cellsAt(source, at);
  const mirror = cells.length ? mirrorOf(cells[0]) : "";
  const related = [...cells, ...scene.querySelectorAll(`[data-line="${at}"]`)];
  if (mirror) {
    const row = scene.querySelectorAll(`.crosstable [data-player="${mirror.split(".")[1]}"]`);
    related.push(...cellsAt(source, mirror), ...row);
  }
  for (const each of related) each.classList.add("lit");
}

live.addEventListener("focusin", ({ target }) => light(target));
live.addEventListener("pointerover", ({ target }) => light(target));
