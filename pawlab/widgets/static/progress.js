// The page's half of the progress card. Its HTML is made by Python, which escapes every name.

/**
 * @typedef {{name: string, title: string, html: string, controls: object[]}} Part
 * @typedef {{name: string, problem: string, back: object[], parts: Part[], isWide: boolean, isDone: boolean}} Screen
 */

export default shell(({ el, ask, tell, signal }) => {
  const group = element("div", "", el, { role: "group", "aria-label": "Your progress", tabindex: -1 });
  const bar = element("div", "pawlab-bar pawlab-row pawlab-own-bar", group);
  const title = element("p", "pawlab-card-title", bar);
  const back = element("div", "pawlab-row", bar);
  const problem = element("p", "pawlab-note", group, { role: "alert", "data-tone": "bad", hidden: "" });
  const body = element("div", "pawlab-own-parts", element("div", "pawlab-own-body", group));
  // A board fills the screen, so the way back is at both of its ends.
  const foot = element("div", "pawlab-row pawlab-own-foot", el);
  let hadBoard = false;

  /** @param {string} action @param {unknown} value */
  const send = (action, value) => ask({ action, value });
  const look = () => document.hidden || tell({ action: "look" });

  function makePart() {
    const node = element("div", "pawlab-own-part");
    element("p", "pawlab-heading", node, { role: "heading", "aria-level": 2 });
    element("div", "pawlab-own-prose", node);
    element("div", "pawlab-row", node);
    return node;
  }

  /** @param {HTMLElement & {shown?: string}} node @param {Part} part */
  function showPart(node, { title, html, controls }) {
    const [heading, prose, row] = /** @type {Iterable<HTMLElement>} */ (node.children);
    setText(heading, title);
    heading.hidden = !title;
    if (node.shown !== html) prose.innerHTML = node.shown = html;
    showControls(row, controls, send);
  }

  /** @param {string} text */
  function say(text) {
    setText(problem, text);
    problem.hidden = !text;
  }

  // A game may have ended in another tab, or someone else may have sat down.
  const inView = new IntersectionObserver((changes) => changes.some((it) => it.isIntersecting) && look());
  inView.observe(group);
  group.addEventListener("pointerenter", look);
  document.addEventListener("visibilitychange", look, { signal });

  return {
    measured: body,
    patience: 30_000,
    /** @param {Screen} screen */
    show(screen) {
      setText(title, screen.name ? `Your progress, ${screen.name}` : "Your progress");
      say(screen.problem);
      for (const row of [back, foot]) showControls(row, screen.back, send);
      body.classList.toggle("pawlab-two-columns", screen.isWide);
      reconcile(body, screen.parts, (/** @type {Part} */ part) => part.name, makePart, showPart);
      if (hadBoard !== (hadBoard = !screen.parts.length)) requestAnimationFrame(() => group.scrollIntoView());
      if (!screen.isDone) tell({ action: "go on" });
    },
    showSilence: (advice) => say(`Python is not answering. ${advice}`),
    refocus: () => group.focus({ preventScroll: true }),
    close: () => inView.disconnect(),
  };
});
