// An exercise works without this. It says when marking failed, and drops a mark that is out of date.

const form = document.getElementById("exercise");
const trouble = document.getElementById("trouble");

form?.addEventListener("htmx:beforeRequest", () => { trouble.hidden = true; });
for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  form?.addEventListener(failure, (event) => {
    event.preventDefault();
    trouble.hidden = false;
  });
}

form?.addEventListener("input", ({ target }) => {
  for (const field of form.querySelectorAll(`[name="${target.name}"]`)) {
    const mark = document.getElementById(`${field.id}-mark`);
    mark.className = "cell-mark";
    mark.replaceChildren();
  }
});
