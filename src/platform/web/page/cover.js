// What stands in front of the arcade while it loads, and when it cannot run.
const cover = document.getElementById("cover");
const status = document.getElementById("status");
const progress = document.getElementById("progress");
const again = document.getElementById("again");

again.addEventListener("click", () => location.reload());

function show(text) {
  cover.hidden = false;
  status.className = "live";
  status.textContent = text;
}

/** `share` runs from 0 to 1. Without it, the bar only says that something is under way. */
export function showProgress(text, share) {
  show(text);
  progress.hidden = false;
  if (share === undefined) progress.removeAttribute("value");
  else progress.value = share;
}

export function showFailure(text, { mayPass = true } = {}) {
  show(text);
  progress.hidden = true;
  again.hidden = !mayPass;
}

export function hideCover() {
  cover.hidden = true;
}
