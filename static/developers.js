// The try-it page: copying a snippet, and going back from a file to the examples.

const form = document.getElementById("trial");
const failed = document.getElementById("failed");
document.body.dataset.ready = "";

form.elements.example.addEventListener("input", () => {
  form.elements.file.value = "";
});

form.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.successful) failed.hidden = true;
});
for (const trouble of ["htmx:sendError", "htmx:responseError", "htmx:timeout"]) {
  form.addEventListener(trouble, (event) => {
    event.preventDefault();
    failed.hidden = false;
  });
}

document.addEventListener("click", async ({ target }) => {
  if (!target.matches(".copy")) return;
  const code = target.parentElement.querySelector("code");
  try {
    await navigator.clipboard.writeText(code.textContent);
  } catch {
    // A page that is not served over HTTPS has no clipboard.
    getSelection().selectAllChildren(code);
    return;
  }
  const label = (target.dataset.label ??= target.textContent);
  target.textContent = document.getElementById("answer").dataset.copied;
  setTimeout(() => {
    target.textContent = label;
  }, 1500);
});
