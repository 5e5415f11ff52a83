// The page's half of a board: it shows the screen that Python sends, and sends back actions.

const DOUBLE_CLICK = 450;
const FINGER = 12; // How far apart, in pixels, the two halves of a double tap may land.
const HELPS = ["undo", "hint"];
const LONG_LABEL = /.{13}|\S{7}/; // Too long for two lines of a small button.
const LATE = 1000;
const NO_ANSWER = "Python is not answering, but your game is saved.";
const KEYS =
  "Keys: arrows move around the board, typing a number jumps to that place, and Enter or Space " +
  "plays it. Tab leaves the board.";

function foldOut(parent, title) {
  const details = element("details", "pawlab-fold", parent);
  element("summary", "", details).textContent = title;
  return details;
}

function build(el, model) {
  // With a tabindex of -1, a click between the controls keeps the keys here.
  const bar = element("div", "pawlab-bar", el, { tabindex: -1 });
  const words = element("div", "pawlab-words", bar, { role: "group", "aria-label": "What is happening" });
  const buttons = element("div", "pawlab-buttons", el, { tabindex: -1 });
  const parts = {
    bar,
    words,
    prompt: element("p", "pawlab-prompt", words, { tabindex: -1 }),
    message: element("p", "pawlab-message", words),
    handOver: element("div", "pawlab-hand-over", bar),
    actions: element("div", "pawlab-actions", buttons),
    helps: element("div", "pawlab-helps", buttons),
    layer: element("div", "pawlab-targets", el, { role: "group" }),
    marks: element("div", "pawlab-over-picture pawlab-marks", el, { "aria-hidden": true }),
    hand: element("div", "pawlab-beside-hand", element("div", "pawlab-over-picture", el)),
    text: element("pre", "pawlab-text", el, { tabindex: 0, role: "group", "aria-label": "The position" }),
    side: element("div", "pawlab-row pawlab-side", el),
  };
  // The layer holds the motion's shadow, so a tabindex of -1 would hide all its targets from Tab.
  parts.layer.onmousedown = (event) => {
    if (event.target !== parts.layer) return;
    event.preventDefault();
    bar.focus({ preventScroll: true });
  };
  const foot = (parts.foot = element("div", "pawlab-foot", el, { tabindex: -1 }));
  // Before all that comes and goes, so that nothing pushes a tool from under a finger.
  parts.tools = element("div", "pawlab-row", foot);
  parts.panel = element("div", "pawlab-row pawlab-panel", foot);
  parts.timeline = element("div", "pawlab-timeline", foot, { role: "group", "aria-label": "Timeline" });
  const folds = element("div", "pawlab-folds", foot);
  parts.saved = element("div", "pawlab-timeline", foldOut(folds, "Saved games"), { role: "group", "aria-label": "Saved games" });
  parts.settings = element("div", "pawlab-row", foldOut(folds, "Settings"));
  parts.log = element("ul", "pawlab-log", foldOut(folds, "Log"), { tabindex: 0, "aria-label": "Log, newest first" });
  parts.rules = element("div", "", foldOut(folds, `How to play ${model.get("title")}`));
  parts.live = element("div", "pawlab-live", foot, { role: "status", "aria-live": "polite" });
  return parts;
}

function makeBoard({ model, el, ask, tell, signal }) {
  const parts = build(el, model);
  const targets = makeTargets(parts.layer, send);
  const motion = makeMotion(parts.layer, model, signal);
  const paint = makePaint(parts.marks, model, showPlaces);
  const fit = makeFit(el, parts, onResize);
  let screen, tick, reported, askedAt;
  let ticking = "";
  let lastClick = null;

  // It would be a move of its own, or show the next player's hand. A quick tap on another place is not one.
  function isSecondHalf(click) {
    if (click.detail < 2 || !lastClick || click.timeStamp - lastClick.at >= DOUBLE_CLICK) return false;
    const isNear = Math.hypot(click.clientX - lastClick.x, click.clientY - lastClick.y) <= FINGER;
    return isNear || click.target === lastClick.node || !parts.layer.contains(click.target);
  }

  function send(action, value, click) {
    // A double click on Dig must not put a refusal in place of what was dug.
    if (action === "why not") return click.detail < 2 && showProblem(value);
    if (["move", "hand", "continue", "tick"].includes(action) && click) {
      // Next move may be pressed as fast as anyone likes, but Roll or Dig then takes its place.
      if (action !== "tick" && isSecondHalf(click)) return;
      lastClick = { at: click.timeStamp, x: click.clientX, y: click.clientY, node: click.target };
    }
    ask({ action, value, version: screen.version });
    askedAt ??= Date.now();
  }

  function showSilence(advice) {
    showProblem(`${NO_ANSWER} ${advice}`);
  }

  function showProblem(text) {
    showMessage(text, "problem");
    fit.words();
    setText(parts.live, text);
  }

  function showMessage(text, tone) {
    setText(parts.message, text);
    parts.message.dataset.tone = tone;
  }

  // Undo and Hint join the turn's buttons, and the hand's button goes where the picture has left it room.
  // The hand-over lies on the words, so a second tap there can press nothing.
  function showZones() {
    const box = !screen.text && !el.classList.contains("pawlab-stacked") && screen.picture.hand_button;
    const isHand = (control) => box && control.action === "hand";
    const isHandOver = (control) => control.action === "hand over";
    const isHelp = (control) => HELPS.includes(control.action);
    const zones = {
      ...screen,
      hand: screen.actions.filter(isHand),
      handOver: screen.actions.filter(isHandOver),
      actions: screen.actions.filter((control) => !isHand(control) && !isHandOver(control)),
      helps: screen.tools.filter(isHelp),
      tools: screen.tools.filter((control) => !isHelp(control)),
    };
    for (const zone of ["actions", "helps", "hand", "handOver", "side", "panel", "timeline", "tools", "settings", "saved"]) {
      showControls(parts[zone], zones[zone], send);
    }
    for (const node of parts.actions.children) {
      node.classList.toggle("pawlab-long", node.item.action !== "hand" && LONG_LABEL.test(node.item.label));
    }
    if (box) layOver(parts.hand, box, screen.picture);
  }

  // Each place's name, and the position in words, end with what is painted.
  function showPlaces() {
    targets.show(screen.picture, paint.saidAt);
    setText(parts.text, screen.text && screen.text + paint.inWords());
  }

  function layOut() {
    if (!screen) return;
    fit.picture(screen.picture);
    showZones();
    requestAnimationFrame(() => fit.reveal(screen.picture));
  }

  // Bots move on the page's clock, so Python needs no timer and nothing happens unwatched.
  function scheduleTick() {
    const wanted = screen.wait === null ? "" : `${screen.version} ${screen.wait}`;
    if (wanted === ticking) return;
    clearTimeout(tick);
    ticking = wanted;
    const fire = () => {
      send("tick");
      // Again, in case the connection dropped it. Python ignores a tick for an old position.
      tick = setTimeout(fire, 2 * PATIENCE);
    };
    if (wanted) tick = setTimeout(fire, Math.max(1000 * screen.wait, motion.millisecondsLeft()));
  }

  function show(next) {
    const expected = screen?.serial + 1;
    screen = next;
    motion.follow(screen.serial);
    // After a dropped connection Jupyter restores the screen, but not the drawing that was lost.
    if (screen.serial > expected || Date.now() - askedAt > LATE) tell({ action: "repaint" });
    askedAt = undefined;
    setText(parts.prompt, screen.prompt);
    showMessage(screen.message, screen.tone);
    parts.live.setAttribute("aria-live", fit.speaks() ? "polite" : "off");
    setText(parts.live, `${screen.spoken} ${screen.prompt}`.trim());
    parts.text.hidden = !screen.text;
    parts.layer.hidden = !!screen.text;
    parts.layer.style.aspectRatio = `${screen.picture.width} / ${screen.picture.height}`;
    parts.layer.setAttribute("aria-label", screen.picture.description);
    parts.layer.classList.toggle("pawlab-clickable", screen.clickable);
    paint.show(screen);
    layOut();
    parts.settings.parentNode.hidden = !screen.settings.length;
    parts.saved.parentNode.hidden = !screen.saved.length;
    setText(parts.saved.previousSibling, screen.saved_title);
    reconcile(parts.rules, [...model.get("rules"), KEYS], String, () => element("p", "pawlab-line"), setText);
    reconcile(parts.log, screen.log, String, () => element("li"), setText);
    el.dataset.version = screen.version;
    fit.words(); // After every change to the page, since it has the page laid out.
    scheduleTick();
  }

  function refocus(lost) {
    // Nor may a second Enter on the hand-over make a move.
    const place = lost.item?.action === "hand over" ? null : targets.current();
    const next = screen.text ? parts.actions.querySelector("input") : place;
    (next ?? parts.prompt).focus({ preventScroll: true });
  }

  function onKey(event) {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target.matches("select, input:not([type=checkbox])")) return;
    const place = screen.text ? null : targets.reachedBy(event.key);
    const pressed = [...el.querySelectorAll("[aria-keyshortcuts]")].find(
      (node) => node.item.shortcut === event.key.toUpperCase(),
    );
    if (!place && !pressed) return;
    event.preventDefault();
    event.stopPropagation();
    if (place) place.focus();
    else if (!event.repeat) pressed.click();
  }

  function onResize() {
    const canvas = el.parentNode?.querySelector("canvas");
    canvas?.removeAttribute("tabindex"); // A focused canvas swallows Tab.
    canvas?.setAttribute("aria-hidden", "true");
    const narrow = fit.measure();
    if (narrow === undefined) return;
    layOut();
    fit.words();
    const display = { narrow, dense: devicePixelRatio > 1 };
    if (JSON.stringify(display) !== reported) tell({ action: "fit", ...display });
    reported = JSON.stringify(display);
    if (el.parentNode) canvases.observe(el.parentNode, { childList: true });
  }

  const canvases = new MutationObserver(onResize);
  el.addEventListener("keydown", onKey);
  parts.saved.parentNode.ontoggle = ({ target }) => target.open && send("saved");

  function close() {
    clearTimeout(tick);
    motion.close();
    paint.close();
    fit.stop();
    canvases.disconnect();
  }

  return { show, showSilence, refocus, close };
}

export default shell(makeBoard);
