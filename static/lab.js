// The director's pages. A result is saved in place, and the rest of the page is patched around it.

import "./live/patch.js";
import "./printing.js";

const revisionIn = (page) => Number(page.getElementById("desk-head")?.dataset.rev);

function showCopyButtons() {
  for (const button of document.querySelectorAll("[data-copy]")) button.hidden = false;
}

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const sent = revisionIn(new DOMParser().parseFromString(detail.serverResponse, "text/html"));
  const refused = [409, 422].includes(detail.xhr.status);
  if (sent && refused) Object.assign(detail, { shouldSwap: true, isError: false });
  // Two results sent close together may be answered out of order.
  if (!refused && sent < revisionIn(document)) detail.shouldSwap = false;
  if (detail.shouldSwap) detail.requestConfig.elt.closest("details.other")?.removeAttribute("open");
});

document.addEventListener("htmx:afterSettle", () => {
  htmx.process(document.getElementById("live")); // a patch brings new links, and changes old ones
  document.getElementById("refused")?.focus({ preventScroll: true });
});

document.addEventListener("click", async ({ target }) => {
  if (!target.matches("[data-copy]")) return;
  const text = document.getElementById(target.dataset.copy);
  const label = (target.dataset.label ??= target.textContent);
  try {
    await navigator.clipboard.writeText(text.value);
    target.textContent = target.dataset.copied;
  } catch {
    // A page that is not served over HTTPS has no clipboard.
    text.select();
    target.textContent = target.dataset.selected;
  }
  setTimeout(() => (target.textContent = label), 2000);
});

// A score that is typed and not saved must not be left behind unawares.
const unsaved = () => [...document.querySelectorAll(".tally")].filter((each) => each.value !== each.defaultValue);
function markUnsaved() {
  const forms = new Set(unsaved().map((each) => each.form));
  for (const form of document.querySelectorAll("form.scored")) form.classList.toggle("typed", forms.has(form));
}
document.addEventListener("input", markUnsaved);
document.addEventListener("htmx:afterSettle", markUnsaved);
addEventListener("beforeunload", (event) => unsaved().length && event.preventDefault());

showCopyButtons();
document.body.dataset.ready = "";
