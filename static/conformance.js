// The conformance kit: refusing an upload before it is sent, and moving to its report.

document.body.dataset.ready = "";

document.addEventListener("change", ({ target }) => {
  if (target.id !== "outputs") return;
  const { mostFiles, tooMany, mostBytes, tooLarge } = target.dataset;
  const bytes = [...target.files].reduce((sum, file) => sum + file.size, 0);
  const many = target.files.length > Number(mostFiles);
  target.setCustomValidity(many ? tooMany : bytes > Number(mostBytes) ? tooLarge : "");
  target.reportValidity();
});

document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id === "report") target.focus({ preventScroll: true });
});
