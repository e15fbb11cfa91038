// An htmx swap that changes only what differs, so that focus, scrolling and typing survive it.

// The browser owns these; the server never has an opinion on them once the page is shown.
const KEPT = new Set(["open", "tabindex"]);

function alike(old, fresh) {
  return old.nodeName === fresh.nodeName && (old.id ?? "") === (fresh.id ?? "");
}

function patchAttributes(old, fresh) {
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !KEPT.has(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

function patchNode(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  const chosen = fresh.value;
  const hasNews = old.matches("select")
    ? old.innerHTML !== fresh.innerHTML
    : old.getAttribute("value") !== fresh.getAttribute("value");
  const beingTyped = old === document.activeElement && old.matches("[data-as-typed]");
  patchAttributes(old, fresh);
  patchChildren(old, fresh);
  // A field keeps what the reader put in it, unless the server has something new for it.
  if (old.matches("input, select") && hasNews && !beingTyped) old.value = chosen;
}

function patchChildren(parent, source) {
  const wanted = [...source.childNodes];
  const ids = new Set(wanted.map((node) => node.id));
  for (const old of [...parent.children]) {
    if (old.id && !ids.has(old.id)) old.remove();
  }
  let next = parent.firstChild;
  for (const fresh of wanted) {
    // Look ahead for an element's counterpart, but never past one that has an id of its own.
    let old = next;
    while (old && !alike(old, fresh) && fresh.nodeType === Node.ELEMENT_NODE && !old.id) {
      old = old.nextSibling;
    }
    if (!old || !alike(old, fresh)) {
      parent.insertBefore(fresh, next);
      continue;
    }
    while (next !== old) {
      next = next.nextSibling;
      next.previousSibling.remove();
    }
    next = old.nextSibling;
    patchNode(old, fresh);
  }
  while (next) {
    const surplus = next;
    next = next.nextSibling;
    surplus.remove();
  }
}

htmx.defineExtension("patch", {
  handleSwap(style, target, fragment) {
    if (style !== "patch") return false;
    patchChildren(target, fragment);
    return [];
  },
});
