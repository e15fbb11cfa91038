// A swap can remove the focused control, or slide the bar of changes over it.

import { live } from "./address.js";

const CONTROL = 'a[href]:not([tabindex="-1"]), button, summary, select, input:not([type="hidden"])';
let around = [];

live.addEventListener("htmx:beforeSwap", () => {
  around = [];
  for (let each = document.activeElement; each && live.contains(each); each = each.parentElement) {
    around.push(each);
  }
});

live.addEventListener("recomputed", () => {
  const focused = document.activeElement;
  if (focused.matches(".results [data-at]") && around[0] === focused) {
    const bar = document.getElementById("changes").getBoundingClientRect();
    const { top, bottom } = focused.getBoundingClientRect();
    if (bottom > bar.top && top < innerHeight) scrollBy(0, bottom - bar.top + 8);
  }
  if (focused !== document.body) return;
  const controls = around.flatMap((each) => (each.isConnected ? [...each.querySelectorAll(CONTROL)] : []));
  controls.find((control) => control.checkVisibility())?.focus({ preventScroll: true });
});
