// Every control on a live page is a plain link or form. This makes each work without a reload.

import "./focus.js";
import "./leaving.js";
import "./overflow.js";
import "./patch.js";
import "./sorting.js";
import { go, here, live, merged, setOrDrop, spelt, withEdits } from "./address.js";
import { travel } from "./edits.js";
import { settleTabStops } from "./keys.js";
import { light } from "./lights.js";
import { openForm, pickRating, pickResult } from "./pickers.js";

const beside = matchMedia("(min-width: 64rem)"); // where the working stands beside the table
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
  panel.focus({ preventScroll: true });
  panel.scrollTop = 0;
  if (!beside.matches || panel.getBoundingClientRect().top < 0) panel.scrollIntoView();
  if (here().searchParams.has("open")) showTrace();
}

function showTrace() {
  const trace = document.getElementById("trace");
  const panel = trace?.closest(".panel");
  if (!panel) return;
  const scrolls = getComputedStyle(panel).position === "sticky";
  const { top, bottom } = scrolls ? panel.getBoundingClientRect() : { top: 0, bottom: innerHeight };
  const overhang = trace.getBoundingClientRect().bottom - bottom;
  const room = document.getElementById("entries").getBoundingClientRect().top - top;
  if (overhang > 0) (scrolls ? panel : window).scrollBy(0, Math.min(overhang, room));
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
  await navigator.clipboard.writeText(url.origin + spelt(url) + url.hash);
  link.textContent = link.dataset.copy;
}

function showBoards(id) {
  const boards = live.querySelector(id);
  boards?.scrollIntoView({ block: "nearest" });
  (boards?.querySelector("[data-at]") ?? boards)?.focus({ preventScroll: true });
}

function showPart(id) {
  const part = live.querySelector(id);
  part?.scrollIntoView({ block: "nearest" });
  part?.focus({ preventScroll: true });
}

// The focus goes with the tie-break, so that the same key moves it again.
function focusMoved(code, move) {
  const item = [...live.querySelectorAll("[data-code]")].find((each) => each.dataset.code === code);
  (item?.querySelector(`[data-move="${move}"]`) ?? item?.querySelector("a"))?.focus();
}

function follow(link) {
  const url = new URL(link.href);
  const { move, opens, shows } = link.dataset;
  let then = null;
  if (url.hash === "#trace") {
    then = showTrace;
  } else if (shows !== undefined) {
    then = () => showPart(url.hash);
  } else if (move) {
    const { code } = link.parentNode.dataset;
    then = () => focusMoved(code, move);
  } else if (url.hash.endsWith("boards") || (url.hash === "#working" && opens !== undefined)) {
    if (link.closest(".crosstable")) opener = link;
    then = url.hash === "#working" ? showWorking : () => showBoards(url.hash);
  }
  go(merged(url), { then });
}

live.addEventListener("click", (event) => {
  if (event.target.closest("[data-print]")) print();
  const link = event.target.closest("a[href]");
  const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!link || !plain || link.getAttribute("href").startsWith("#")) return;
  if (!staysHere(link, new URL(link.href))) return;
  event.preventDefault();
  // Goals and sets need the long form.
  if (link.dataset.at && !link.closest("[data-tallies]")) pickResult(link);
  else if (link.dataset.rating) pickRating(link);
  else if (link.hash.endsWith("cell-form")) openForm(link);
  else if (link.dataset.history) travel(link, link.dataset.history);
  else if (link.dataset.step) step(link);
  else if (link.dataset.copy && navigator.clipboard) copy(link).catch(() => follow(link));
  else follow(link);
});

function fill(url, fields) {
  for (const [name, value] of fields) {
    // An empty rating is an answer. Any other empty field only leaves a choice open.
    if (name.endsWith("set")) url.searchParams.set(name, value);
    else setOrDrop(url, name, value);
  }
  return url;
}

function send(form, options = {}, submitter = null) {
  const fields = [...new FormData(form, submitter)];
  const hidden = new Set([...form.querySelectorAll('[type="hidden"]')].map(({ name }) => name));
  const action = new URL(form.getAttribute("action"), location.href);
  const url = merged(withEdits(fill(action, fields), form));
  // What the reader can see in the form holds, even if it is what the page last showed.
  go(fill(url, fields.filter(([name]) => !hidden.has(name))), options);
}

function answered(form, typedIn, status) {
  if (status === 200 && form.id === "compare") showWorking();
  document.getElementById("refused")?.elements[typedIn]?.focus();
}

live.addEventListener("submit", (event) => {
  const form = event.target;
  // With the very last edit.
  if (form.matches("#save, .keeping")) form.action = merged(new URL(form.action));
  if (form.method !== "get" || form.matches("[data-whole-page]")) return;
  event.preventDefault();
  const typedIn = form.querySelector('input:not([type="hidden"])')?.name;
  send(form, { then: (status) => answered(form, typedIn, status) }, event.submitter);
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
  if (key === "Escape" && target.closest(".panel, .boards") && opener?.isConnected) opener.focus();
});

live.addEventListener("recomputed", () => {
  settleTabStops();
  light(document.activeElement);
});
settleTabStops();
live.dataset.ready = "";
