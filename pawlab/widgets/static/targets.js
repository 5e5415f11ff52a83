// Transparent, labelled buttons over the painted board. Together they are one stop for Tab.

const TYPING_PAUSE = 900;

// Lays a node over a box of the picture, at whatever size the picture is shown.
function layOver(node, [x, y, w, h], { width, height }) {
  const box = [x / width, y / height, w / width, h / height].map((part) => `${100 * part}%`);
  if (node.box === String(box)) return;
  node.box = String(box);
  [node.style.left, node.style.top, node.style.width, node.style.height] = box;
}

function makeTargets(layer, send) {
  let current = null;
  let typed = { digits: "", at: 0 };

  function numbered(digit) {
    const find = (digits) => layer.querySelector(`[data-key$="-${+digits}"]`);
    const now = performance.now();
    const longer = now - typed.at < TYPING_PAUSE ? typed.digits + digit : digit;
    typed = { digits: find(longer) ? longer : digit, at: now };
    return find(typed.digits);
  }

  function setCurrent(node) {
    if (current) current.tabIndex = -1;
    current = node;
    if (current) current.tabIndex = 0;
  }

  function make() {
    const node = element("button", "pawlab-target", null, { type: "button", tabindex: -1 });
    node.onfocus = () => setCurrent(node);
    node.onclick = (event) => {
      typed.at = 0;
      if (node.item[6]) send("move", node.item[6], event);
    };
    return node;
  }

  return {
    show(picture, paintedAt) {
      reconcile(layer, picture.targets, (target) => target[0], make, (node, [key, x, y, w, h, place]) => {
        const label = place + paintedAt(key);
        layOver(node, [x, y, w, h], picture);
        if (node.getAttribute("aria-label") !== label) node.setAttribute("aria-label", label);
      });
      if (current?.parentNode !== layer) setCurrent(layer.firstElementChild);
    },
    // The target that a key leads to, if any.
    reachedBy(key) {
      if (/^\d$/.test(key)) return numbered(key);
      const here = document.activeElement;
      if (here.parentNode !== layer || !ARROWS[key]) return;
      return neighbour(layer.children, here, key, (node) => node.item.slice(1), { step: 1, aside: 3 }) ?? here;
    },
    current: () => current,
  };
}
