// The controls of every widget. All text is set as text, never as markup.

// JupyterLab reads plain keys as its own shortcuts: "D, D" deletes the cell, and arrows never
// reach a slider. It spares only a focused element that is marked. VS Code does the like with every
// key that bubbles up to the window, where Escape leaves the output. Ctrl+S and Shift+Enter pass.
function keepKeys(el, signal) {
  const isTheirs = (event) =>
    event.ctrlKey || event.metaKey || event.altKey || (event.shiftKey && event.key === "Enter");
  const mark = (event) => {
    if (el.contains(event.target) && !el.closest(".pawlab-steps")) event.target.toggleAttribute("data-lm-suppress-shortcuts", !isTheirs(event));
  };
  el.addEventListener("keydown", (event) => {
    if (!isTheirs(event) && event.key !== "Escape") event.stopPropagation();
  });
  window.addEventListener("keydown", mark, { capture: true, signal });
}

// The Enter that ends an input method's composition only accepts the word. Safari sends it once the
// composition is over, so only its key code tells.
function isEnter(event) {
  return event.key === "Enter" && !event.isComposing && event.keyCode !== 229;
}

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// The node that an arrow key leads to: more than `step` ahead, with each unit to the side costing `aside`.
function neighbour(nodes, from, key, boxOf, { step, aside }) {
  const centre = ([x, y, w, h]) => [x + w / 2, y + h / 2];
  const [[dx, dy], [x0, y0]] = [ARROWS[key], centre(boxOf(from))];
  let best, least = Infinity;
  for (const node of nodes) {
    const [x, y] = centre(boxOf(node));
    const ahead = (x - x0) * dx + (y - y0) * dy;
    const cost = ahead + aside * Math.abs((x - x0) * dy + (y - y0) * dx);
    if (ahead > step && cost < least) [best, least] = [node, cost];
  }
  return best;
}

function element(tag, className, parent, attributes = {}) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  parent?.append(node);
  return node;
}

function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

// Makes `parent` hold one node for each item. Nodes are kept, so that focus stays where it is.
function reconcile(parent, items, keyOf, make, update) {
  const keys = items.map(keyOf);
  const wanted = new Set(keys);
  const nodes = new Map();
  for (const node of [...parent.children]) {
    if (wanted.has(node.dataset.key)) nodes.set(node.dataset.key, node);
    else node.remove();
  }
  items.forEach((item, index) => {
    const node = nodes.get(keys[index]) ?? make(item);
    node.dataset.key = keys[index];
    node.item = item;
    update(node, item);
    if (parent.children[index] !== node) parent.insertBefore(node, parent.children[index] ?? null);
  });
}

function labelled(className, tag, attributes) {
  const node = element("label", `pawlab-field ${className}`);
  node.caption = element("span", "", node);
  node.input = element(tag, "", node, attributes);
  return node;
}

// For each kind of control: how to make it, and how to show a new value.
const KINDS = {
  line: { make: () => element("p", "pawlab-line") },
  count: { make: () => element("p", "pawlab-count") },
  heading: { make: () => element("p", "pawlab-line pawlab-heading") },
  button: {
    make(send) {
      const node = element("button", "pawlab-button", null, { type: "button" });
      node.onclick = (event) => {
        if (node.item.enabled) send(node.item.action, node.item.value, event);
        else if (node.item.why_not) send("why not", node.item.why_not, event);
      };
      return node;
    },
    update(node, item) {
      // A disabled button would drop the focus.
      node.setAttribute("aria-disabled", !item.enabled);
      node.classList.toggle("pawlab-primary", item.primary);
      if (item.shortcut) node.setAttribute("aria-keyshortcuts", item.shortcut);
      const title = item.why_not || (item.shortcut && `Key: ${item.shortcut}`);
      if (title) node.title = title;
      else node.removeAttribute("title");
    },
  },
  switch: {
    make(send) {
      const node = labelled("pawlab-switch", "input", { type: "checkbox" });
      node.input.onchange = () => send(node.item.action, node.input.checked);
      return node;
    },
    update: (node, item) => (node.input.checked = item.value),
  },
  select: {
    make(send) {
      const node = labelled("", "select");
      node.input.onchange = () => send(node.item.action, node.input.selectedIndex);
      return node;
    },
    update(node, item) {
      reconcile(node.input, item.options, String, () => element("option"), setText);
      if (node.input.selectedIndex !== item.value) node.input.selectedIndex = item.value;
    },
  },
  slider: {
    make(send) {
      const node = labelled("pawlab-slider", "input", { type: "range", min: 0 });
      node.input.oninput = () => {
        node.dragged = performance.now();
        send(node.item.action, node.input.valueAsNumber);
      };
      return node;
    },
    update(node, item) {
      node.input.max = item.most;
      // An answer to an earlier drag must not pull the thumb back.
      const dragging = document.activeElement === node.input && performance.now() - node.dragged < 500;
      if (!dragging) node.input.value = item.value;
    },
  },
  entry: {
    make(send) {
      const node = labelled("pawlab-wide", "input", { type: "text", autocomplete: "off" });
      node.input.onkeydown = (event) => {
        if (!isEnter(event) || !node.input.value.trim()) return;
        send(node.item.action, node.input.value);
        node.input.value = "";
      };
      return node;
    },
  },
  code: {
    make() {
      const node = labelled("pawlab-wide pawlab-code", "input", { type: "text", readonly: "" });
      const copy = element("button", "pawlab-button", node, { type: "button" });
      copy.setAttribute("aria-live", "polite");
      copy.textContent = "Copy";
      node.input.onfocus = () => node.input.select();
      copy.onclick = async () => {
        node.input.select();
        try {
          await navigator.clipboard.writeText(node.input.value);
          copy.textContent = "Copied";
        } catch {
          // Colab's frames and plain HTTP have no clipboard to write to, but allow the older way.
          copy.textContent = document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
        }
      };
      return node;
    },
    update: (node, item) => (node.input.value = item.value),
  },
};

function showControls(parent, controls, send) {
  const keyOf = (item, index) =>
    `${item.kind}:${item.action || index}:${item.kind === "button" ? (item.value ?? "") : ""}`;
  reconcile(
    parent,
    controls,
    keyOf,
    (item) => KINDS[item.kind].make(send),
    (node, item) => {
      setText(node.caption ?? node, item.label);
      KINDS[item.kind].update?.(node, item);
    },
  );
  parent.hidden = !controls.length;
}
