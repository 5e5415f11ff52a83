// The page's half of a card. Its HTML is made by Python, which escapes all that a learner typed.

const TYPING_PAUSE = 250;
const SIGNS = { good: "✓", bad: "✗", near: "≈", plain: "✎" };
const NO_ANSWER = "Python is not answering, so this is not saved yet: keep a copy of what you have just typed.";

function build(el) {
  const group = element("div", "", el, { role: "group", tabindex: -1 });
  const bar = element("div", "pawlab-card-bar", group);
  const body = element("div", "pawlab-card-body", group);
  return {
    group,
    title: element("p", "pawlab-card-title", bar),
    badge: element("p", "pawlab-badge", bar),
    prompt: element("div", "pawlab-prose", body),
    figure: element("div", "pawlab-card-figure", body),
    about: element("div", "pawlab-notes", body),
    items: element("ul", "pawlab-items", body),
    offered: element("div", "pawlab-row pawlab-offered", body),
    fields: element("div", "pawlab-fields", body),
    reading: element("p", "pawlab-reading", body, { "aria-live": "polite" }),
    actions: element("div", "pawlab-row", body),
    notes: element("div", "pawlab-notes", body, { role: "status", "aria-atomic": "false" }),
    result: element("div", "pawlab-card-figure", body),
  };
}

function setHtml(node, html) {
  if (node.html !== html) node.innerHTML = node.html = html;
  node.hidden = !html;
}

function makeNote({ tone, title, html }) {
  const node = element("div", "pawlab-note", null, { "data-tone": tone });
  const heading = element("p", "pawlab-note-title", node);
  element("span", "", heading, { "aria-hidden": "true" }).textContent = `${SIGNS[tone]} `;
  heading.append(title);
  setHtml(element("div", "pawlab-prose", node), html ?? "");
  return node;
}

function makeItem({ tone, title, status }) {
  const node = element("li", "", null, { "data-tone": tone });
  element("span", "pawlab-tick", node, { "aria-hidden": "true" }).textContent = tone === "good" ? "✓" : "";
  element("span", "", node).textContent = title;
  element("span", "pawlab-status", node).textContent = status;
  return node;
}

function download(parent, name, text) {
  // Some browsers would add ".json" to any other name.
  const type = name.endsWith(".json") ? "application/json" : "application/octet-stream";
  const href = URL.createObjectURL(new Blob([text], { type }));
  // VS Code saves a file only if the click on its link reaches the body of the page.
  const link = element("a", "", parent, { href, download: name, hidden: "" });
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function makeCard({ el, ask, tell, signal }) {
  const parts = build(el);
  const fields = () => [...parts.fields.children];
  let screen, clickedOn, pause, asked, wantsFile;

  function send(action, value) {
    clearTimeout(pause);
    pause = undefined;
    const typed = Object.fromEntries(fields().map((node) => [node.item.name, node.get()]));
    // What each box held before this typing, so that Python can tell if it has changed elsewhere.
    const after = Object.fromEntries(fields().map((node) => [node.item.name, node.known]));
    for (const node of fields()) node.known = node.get();
    asked = Math.random().toString(36).slice(2);
    wantsFile ||= action === "download";
    ask({ action, value, typed, after, id: asked, stamp: screen.stamp });
  }

  function edited(node) {
    node.isEdited = true;
    clearTimeout(pause);
    pause = setTimeout(flush, TYPING_PAUSE);
  }

  function flush() {
    if (pause) send("draft");
  }

  function showNotes(notes, part = parts.notes) {
    reconcile(part, notes, (note) => JSON.stringify(note), makeNote, () => {});
  }

  function showFields() {
    // Python's value may be older than the box's, until it has answered the latest keystroke.
    const isCaughtUp = !pause && screen.answered === asked;
    const make = (item) => FIELDS[item.kind](edited);
    reconcile(parts.fields, screen.fields, (item) => `${screen.stamp} ${item.name}`, make, (node, item) => {
      const isChangedElsewhere = !pause && !asked && item.value !== node.known;
      if ((isCaughtUp && item.value === node.get()) || isChangedElsewhere) node.isEdited = false;
      node.show(item);
      if (!node.isEdited) node.set(item.value);
      if (!node.isEdited || isCaughtUp) node.known = item.value;
    });
    if (isCaughtUp) asked = undefined;
    parts.fields.hidden = !screen.fields.length;
  }

  function show(next) {
    screen = next;
    parts.group.setAttribute("aria-label", screen.title);
    setText(parts.title, screen.title);
    setText(parts.badge, screen.badge);
    parts.badge.hidden = !screen.badge;
    parts.badge.dataset.tone = screen.tone;
    setHtml(parts.prompt, screen.prompt);
    setHtml(parts.figure, screen.figure);
    reconcile(parts.items, screen.items, (item, n) => n + JSON.stringify(item), makeItem, () => {});
    parts.items.hidden = !screen.items.length;
    showControls(parts.offered, screen.offered, send);
    showFields();
    setText(parts.reading, screen.reading);
    parts.reading.hidden = screen.fields.length !== 1 || screen.fields[0].kind !== "box";
    showControls(parts.actions, screen.actions, send);
    showNotes(screen.notes);
    showNotes(screen.about, parts.about);
    parts.about.hidden = !screen.about.length;
    setHtml(parts.result, screen.result);
    if (wantsFile && screen.file) download(el, ...screen.file);
    if (screen.file) wantsFile = false;
  }

  function onKey(event) {
    const primary = screen.actions.find((action) => action.primary);
    if (!isEnter(event) || !primary || !parts.fields.contains(event.target)) return;
    if (!event.shiftKey) event.preventDefault();
    if (!event.repeat) send(primary.action);
  }

  // A double click must not also answer the question that its first half brought up.
  function onClick(event) {
    if (event.detail > 1 && clickedOn !== screen.stamp) event.stopPropagation();
    else clickedOn = screen.stamp;
  }

  el.addEventListener("click", onClick, true);
  el.addEventListener("keydown", onKey, true);
  el.addEventListener("focusout", flush);
  parts.fields.addEventListener("focusin", () => tell({ action: "look" }));
  document.addEventListener("visibilitychange", flush, { signal });

  return {
    show,
    showSilence: (advice) => showNotes([{ tone: "bad", title: `${NO_ANSWER} ${advice}` }]),
    refocus: () => (parts.fields.querySelector("input, textarea") ?? parts.group).focus({ preventScroll: true }),
    close: flush,
  };
}

export default shell(makeCard);
