// The page's half of a diagram. Python lays it out for the width that is reported from here.

const FRAME = 60;

function build(el) {
  const group = element("div", "pawlab-diagram-body", el, { role: "group", tabindex: -1 });
  const parts = {
    group,
    title: element("p", "pawlab-diagram-title", group),
    prompt: element("p", "pawlab-diagram-prompt", group),
    above: element("div", "pawlab-row", group),
    stage: element("div", "pawlab-diagram-stage", group),
    status: element("p", "pawlab-diagram-note", group, { role: "status" }),
    problem: element("p", "pawlab-diagram-note", group, { role: "alert", "data-tone": "bad" }),
    below: element("div", "pawlab-row", group),
    details: element("details", "", group),
  };
  setText(element("summary", "", parts.details), "In words");
  return { ...parts, words: element("ul", "", parts.details), scene: makeScene(parts.stage) };
}

function makeDiagram({ model, el, ask }) {
  const parts = build(el);
  const { tiles } = parts.scene;
  const send = (action, value) => ask({ action, value: action === "show" ? lastBox : value });
  let nextFrame, lastBox, focus;

  function show(screen) {
    const width = parts.group.clientWidth || Infinity; // It has none until it is in the page.
    focus = screen.focus;
    parts.group.setAttribute("aria-label", screen.title);
    for (const name of ["title", "prompt", "status", "problem"]) setText(parts[name], screen[name]);
    parts.status.dataset.tone = screen.tone;
    parts.stage.hidden = parts.details.hidden = !screen.tiles.length;
    parts.scene.show(screen, JSON.parse(model.get("icons")));
    parts.group.classList.toggle("pawlab-diagram-narrow", width < 420);
    setTabStop(tiles);
    // A stage that scrolls must be within the keyboard's reach.
    if (screen.scene.width > width) parts.stage.tabIndex = 0;
    else parts.stage.removeAttribute("tabindex");
    showControls(parts.above, screen.buttons_first ? screen.buttons : [], send);
    showControls(parts.below, screen.buttons_first ? [] : screen.buttons, send);
    reconcile(parts.words, screen.words, (_, n) => String(n), () => element("li"), setText);
    clearTimeout(nextFrame);
    if (screen.is_busy) nextFrame = setTimeout(() => send("more"), FRAME);
    el.dataset.busy = screen.is_busy;
  }

  function refocus() {
    const next = [...tiles.children].find((node) => node.item.key === focus);
    (next ?? parts.above.lastElementChild ?? parts.group).focus({ preventScroll: !next });
  }

  listen(tiles, send);
  tiles.addEventListener("focusin", ({ target }) => (lastBox = target.item.key));

  return {
    show,
    showSilence: (advice) => setText(parts.problem, `Python is not answering. ${advice}`),
    refocus,
    close: () => clearTimeout(nextFrame),
    measured: parts.group,
    patience: PATIENCE + 1000,
  };
}

export default shell(makeDiagram);
