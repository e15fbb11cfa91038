// Work that comes in pieces: a failed piece says so, and offers to go on.

document.body.dataset.pieces = "";
for (const trouble of ["htmx:sendError", "htmx:responseError", "htmx:timeout"]) {
  document.addEventListener(trouble, (event) => {
    const { target, detail } = event;
    if (!target.matches(".more")) return;
    event.preventDefault();
    // A busy server says when to come back. After a few such answers, the reader decides.
    const seconds = detail.xhr.status === 503 && Number(detail.xhr.getResponseHeader("Retry-After"));
    target.dataset.tries = Number(target.dataset.tries ?? 0) + 1;
    if (seconds && seconds <= 10 && target.dataset.tries <= 3) {
      setTimeout(() => htmx.trigger(target, "submit"), 1000 * seconds);
      return;
    }
    target.classList.add("failed");
    target.querySelector(".errors").hidden = false;
  });
}
