// The browser's address is the state. It changes at once, and the server's answer follows.

export const live = document.getElementById("live");
const trouble = document.getElementById("trouble");

// The address for which the links now on the page were written.
let rendered = new URL(location.href);
let afterwards = null;

export function spelt(url) {
  return url.pathname + url.search.replace(/%2C|%2F|%3A/g, decodeURIComponent);
}

function record(url, method) {
  try {
    history[method](null, "", spelt(url));
  } catch {
    location.assign(spelt(url)); // Safari refuses a great many entries in a short time
  }
}

function load(address) {
  live.dataset.loading = "";
  htmx.ajax("GET", address, { source: live, target: live, swap: "patch" }).catch(() => {});
}

export function here() {
  return new URL(location.href);
}

// Whether the page still shows the answer to an older address.
export function isStale() {
  return "loading" in live.dataset;
}

// A fragment leaves the edits out of its table and its list, which would repeat them in every link.
const BRIEF = "[data-brief] :is(.crosstable a, a.game, #list a, #list form)";

export function withEdits(url, control) {
  if (!control.matches(BRIEF)) return url;
  for (const name of ["edits", "undone"]) setOrDrop(url, name, rendered.searchParams.get(name));
  return url;
}

function complete({ target }) {
  const link = target.closest?.("a[href]");
  if (!link?.matches(BRIEF)) return;
  const url = withEdits(new URL(link.href), link);
  link.href = spelt(url) + url.hash;
}

export function completed(link) {
  complete({ target: link });
  return new URL(link.href);
}

// Whatever leads up to opening or copying a link in any way.
for (const use of ["pointerover", "focusin", "click", "contextmenu"]) {
  live.addEventListener(use, complete, true);
}

export function go(url, { replace = false, then = null } = {}) {
  record(url, replace || spelt(url) === spelt(here()) ? "replaceState" : "pushState");
  afterwards = then;
  load(spelt(url));
}

// A link or a form may be older than the last edit, so take from it only what it changes.
export function merged(target) {
  const url = here();
  url.pathname = target.pathname;
  for (const name of new Set([...rendered.searchParams.keys(), ...target.searchParams.keys()])) {
    const value = target.searchParams.get(name);
    if (value === null) url.searchParams.delete(name);
    else if (value !== rendered.searchParams.get(name)) url.searchParams.set(name, value);
  }
  return url;
}

export function setOrDrop(url, name, value) {
  if (value) url.searchParams.set(name, value);
  else url.searchParams.delete(name);
}

live.addEventListener("htmx:afterSwap", ({ detail }) => {
  if (detail.target !== live || !isStale()) return;
  // An action, such as adding a tie-break, is answered by a redirect to the resulting state.
  rendered = new URL(detail.xhr.responseURL);
  if (spelt(rendered) !== spelt(here())) record(rendered, "replaceState");
  delete live.dataset.loading;
  trouble.hidden = true;
  complete({ target: document.activeElement });
  live.dispatchEvent(new Event("recomputed"));
  afterwards?.(detail.xhr.status);
  afterwards = null;
});

// Such as an event that has expired: the whole page says why, under the same address.
live.addEventListener("htmx:responseError", (event) => {
  event.preventDefault();
  if ([404, 410, 414].includes(event.detail.xhr.status)) location.reload();
  else trouble.hidden = false;
});
for (const failure of ["htmx:sendError", "htmx:timeout"]) {
  live.addEventListener(failure, (event) => {
    event.preventDefault();
    trouble.hidden = false;
  });
}

addEventListener("popstate", () => {
  if (spelt(here()) === spelt(rendered) && !isStale()) return;
  afterwards = null;
  load(spelt(here()));
});
