// Dragging a tie-break to another place in the list. Its buttons do the same without a mouse.

import { go, here, live } from "./address.js";

let dragged = null;
const itemAt = ({ target }) => target.closest?.("[data-sortable] > [draggable]");

live.addEventListener("dragstart", (event) => {
  dragged = itemAt(event);
  if (dragged) event.dataTransfer.setData("text/plain", dragged.dataset.code);
});

live.addEventListener("dragover", (event) => {
  if (dragged && itemAt(event)) event.preventDefault();
});

live.addEventListener("drop", (event) => {
  const onto = itemAt(event);
  if (!dragged || !onto) return;
  event.preventDefault();
  const items = [...onto.parentNode.children];
  const order = items.filter((item) => item !== dragged);
  order.splice(items.indexOf(onto), 0, dragged);
  const url = here();
  url.searchParams.set("tiebreaks", order.map((item) => item.dataset.code).join(" "));
  go(url);
});
