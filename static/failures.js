// Says so when a request of HTMX's fails. Nothing is swapped then, so what was typed stays.
// A page that has its own words for a failure cancels the event.

const notice = document.getElementById("request-failed");

function causeOf({ type, detail }) {
  if (type !== "htmx:responseError") return "unanswered";
  const { status } = detail.xhr;
  if ([404, 410].includes(status)) return "gone";
  if (status === 413) return "large";
  if ([429, 502, 503, 504].includes(status)) return "busy";
  return status < 500 ? "refused" : "fault";
}

for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  addEventListener(failure, (event) => {
    if (event.defaultPrevented) return;
    notice.firstElementChild.textContent = notice.dataset[causeOf(event)];
    notice.hidden = false;
  });
}

addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.successful) notice.hidden = true;
});
notice.querySelector("button").addEventListener("click", () => (notice.hidden = true));
