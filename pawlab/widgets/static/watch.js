// The page's half of a live output. It only shows: the code runs when Python hears of a move.

/** @type {Record<string, string>} */
const WATCH_STATES = { live: "Live", behind: "Catching up…", stopped: "Stopped" };

/**
 * @param {{el: HTMLElement}} view
 * @returns {Page}
 */
function makeWatch({ el }) {
  const panel = element("div", "pawlab-watch-panel", el);
  const state = element("p", "pawlab-watch-state", panel);
  const output = element("div", "pawlab-watch-output", panel, { role: "region", "aria-label": "Live output", tabindex: 0 });
  /** @type {string[]} */
  let shown = [];

  /** @param {{parts: string[], state: string}} screen */
  function show(screen) {
    panel.dataset.state = screen.state;
    setText(state, WATCH_STATES[screen.state]);
    output.setAttribute("aria-busy", String(screen.state === "behind"));
    screen.parts.forEach((html, index) => {
      if (html === shown[index]) return;
      const part = output.children[index] ?? element("div", "", output);
      const unfolded = part.querySelector("details")?.open;
      // Python has escaped what was printed. The rest is the HTML that any cell would show.
      part.innerHTML = html;
      if (unfolded) part.querySelector("details")?.setAttribute("open", "");
    });
    while (output.children.length > screen.parts.length) output.lastElementChild.remove();
    shown = screen.parts;
  }

  return { show, showSilence() {}, measured: state };
}

export default shell(makeWatch);
