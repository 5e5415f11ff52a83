// The strip at the foot of a lesson: progress while Python loads, and whatever needs a decision.

const strip = document.createElement("div");
strip.className = "pawlab-notices";
strip.setAttribute("role", "status");
document.body.append(strip);

const shown = new Map();

// `actions` maps a button's label to its function. `progress` is a share.
export function notify(key, text, { actions = {}, progress = NaN, isProblem = false } = {}) {
  const notice = shown.get(key) ?? strip.appendChild(document.createElement("div"));
  shown.set(key, notice);
  notice.className = `pawlab-notice${isProblem ? " pawlab-problem" : ""}`;
  if (notice.firstChild?.textContent !== text) {
    const buttons = Object.entries(actions).map(([textContent, onclick]) =>
      Object.assign(document.createElement("button"), { textContent, onclick }),
    );
    notice.replaceChildren(Object.assign(document.createElement("span"), { textContent: text }), ...buttons);
    if (progress >= 0) notice.appendChild(document.createElement("progress")).ariaLabel = text;
  }
  if (progress >= 0) notice.querySelector("progress").value = progress;
}

export const isShown = (key) => shown.has(key);

export function dismiss(key) {
  shown.get(key)?.remove();
  shown.delete(key);
}
