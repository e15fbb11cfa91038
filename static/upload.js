// Choosing, dropping or pasting a file sends it at once. The form works without this.

const form = document.getElementById("upload");
const { file: input, text } = form.elements;
const zone = form.querySelector(".dropzone");

// Left invalid, the field would also block the button for pasted text.
function refuse(message) {
  input.value = "";
  input.setCustomValidity(message);
  input.reportValidity();
}
for (const button of form.querySelectorAll("button")) {
  button.addEventListener("click", () => input.setCustomValidity(""));
}

function send(files) {
  input.setCustomValidity("");
  if (files.length === 0) return;
  if (files.length > 1) return refuse(input.dataset.tooMany);
  if (files[0].size > Number(input.dataset.mostBytes)) return refuse(input.dataset.tooLarge);
  input.files = files;
  form.requestSubmit(form.querySelector("button[value=file]"));
}

const holdsFiles = (event) => event.dataTransfer.types.includes("Files");

input.addEventListener("change", () => send(input.files));

document.addEventListener("dragover", (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  zone.classList.add("over");
});

document.addEventListener("dragleave", (event) => {
  if (!event.relatedTarget) zone.classList.remove("over");
});

document.addEventListener("drop", (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  zone.classList.remove("over");
  send(event.dataTransfer.files);
});

document.addEventListener("paste", (event) => {
  const { files, types } = event.clipboardData;
  // A word processor copies a picture along with the text, and the text is what is meant.
  if (files.length > 0 && !types.includes("text/plain")) {
    event.preventDefault();
    send(files);
  } else if (!event.target.closest("textarea, input:not([type=file])")) {
    text.focus();
  }
});

document.getElementById("drop-hint").hidden = false;
