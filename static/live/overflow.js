// Rounds that do not fit slide under the values, and the scroll bar may be fifty rows down.

import { live } from "./address.js";

const frame = () => live.querySelector(".results .frame");

function offer() {
  const { scrollLeft, scrollWidth, clientWidth } = frame() ?? {};
  const room = { "-1": scrollLeft, 1: scrollWidth - clientWidth - scrollLeft };
  for (const button of live.querySelectorAll("[data-slide]")) {
    button.hidden = scrollWidth - clientWidth < 2;
    button.setAttribute("aria-disabled", room[button.dataset.slide] < 2);
  }
}

live.addEventListener("click", ({ target }) => {
  const way = target.closest("[data-slide]")?.dataset.slide;
  if (way) frame().scrollBy((way * frame().clientWidth) / 3, 0);
});
live.addEventListener("scroll", offer, true);
live.addEventListener("recomputed", offer);
addEventListener("resize", offer);
offer();
