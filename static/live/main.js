// Every control on a live page is a plain link or form. This makes each work without a reload.

import "./patch.js";
import "./sorting.js";
import { go, here, live, merged, setOrDrop } from "./address.js";
import { travel } from "./edits.js";
import { settleTabStops } from "./keys.js";
import { light } from "./lights.js";
import { pickRating, pickResult } from "./pickers.js";

let opener = null;
let typing = 0;

// Whether an address is another state of this page, rather than another page.
function staysHere(element, url) {
  const scene = element.closest(".scene");
  if (!scene || url.origin !== location.origin) return false;
  if (!scene.dataset.root) return url.pathname === location.pathname;
  const rest = url.pathname.slice(scene.dataset.root.length);
  return url.pathname.startsWith(scene.dataset.root) && /^($|players\/|why\/)/.test(rest);
}

function showWorking() {
  const panel = document.getElementById("working");
  if (!panel) return;
  const beside = getComputedStyle(panel).position === "sticky";
  panel.focus({ preventScroll: true });
  panel.scrollTop = 0;
  if (!beside) panel.scrollIntoView();
  if (here().searchParams.has("open")) showTrace();
}

function showTrace() {
  const trace = document.getElementById("trace");
  const panel = trace?.closest(".panel");
  if (!panel) return;
  const overhang = trace.getBoundingClientRect().bottom - panel.getBoundingClientRect().bottom;
  const room = document.getElementById("entries").offsetTop - panel.scrollTop;
  if (overhang > 0) panel.scrollBy(0, Math.min(overhang, room));
}

function step(link) {
  const { parameter, steps } = link.closest(".stepper").dataset;
  const url = here();
  const now = Math.min(Number(url.searchParams.get(parameter) ?? 1), steps);
  const next = now + Number(link.dataset.step);
  if (next < 1 || next > steps) return;
  url.searchParams.set(parameter, next);
  go(url);
}

async function copy(link) {
  const url = merged(new URL(link.href));
  await navigator.clipboard.writeText(url.href.replace(/%2C|%2F|%3A/g, decodeURIComponent));
  link.textContent = link.dataset.copy;
}

function follow(link) {
  const url = new URL(link.href);
  const opens = "opens" in link.dataset && url.hash === "#working";
  if (opens && link.closest("table")) opener = link;
  const after = { "#trace": showTrace }[url.hash];
  go(merged(url), { then: opens ? showWorking : after });
}

live.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!link || !plain || link.getAttribute("href").startsWith("#")) return;
  if (!staysHere(link, new URL(link.href))) return;
  event.preventDefault();
  if (link.dataset.at) pickResult(link);
  else if (link.dataset.rating) pickRating(link);
  else if (link.dataset.history) travel(link, link.dataset.history);
  else if (link.dataset.step) step(link);
  else if (link.dataset.copy && navigator.clipboard) copy(link).catch(() => follow(link));
  else follow(link);
});

function send(form, options = {}) {
  const url = new URL(form.getAttribute("action"), location.href);
  for (const [name, value] of new FormData(form)) {
    // An empty rating is an answer. Any other empty field only leaves a choice open.
    if (name.endsWith("set")) url.searchParams.set(name, value);
    else setOrDrop(url, name, value);
  }
  go(merged(url), options);
}

live.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.id === "save") form.action = merged(new URL(form.action)); // with the very last edit
  if (form.method !== "get") return;
  event.preventDefault();
  send(form, { then: (status) => status === 200 && form.id === "compare" && showWorking() });
});

live.addEventListener("change", ({ target }) => {
  if (target.form?.matches("[data-at-once]")) send(target.form);
});

live.addEventListener("input", ({ target }) => {
  if (!target.matches("[data-as-typed]")) return;
  clearTimeout(typing);
  const replace = here().searchParams.has(target.name);
  typing = setTimeout(() => send(target.form, { replace }), 150);
});

live.addEventListener("keydown", ({ key, target }) => {
  if (key === "Escape" && target.closest(".panel") && opener?.isConnected) opener.focus();
});

live.addEventListener("recomputed", () => {
  settleTabStops();
  light(document.activeElement);
});
settleTabStops();
live.dataset.ready = "";
