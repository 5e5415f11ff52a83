// Transparent, labelled buttons over the painted board. Together they are one stop for Tab.

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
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

  const centre = ({ item: [, x, y, w, h] }) => [x + w / 2, y + h / 2];

  function neighbour(from, [dx, dy]) {
    const [x0, y0] = centre(from);
    let best = null;
    let least = Infinity;
    for (const node of layer.children) {
      const [x, y] = centre(node);
      const ahead = (x - x0) * dx + (y - y0) * dy;
      const aside = Math.abs((x - x0) * dy + (y - y0) * dx);
      if (ahead > 1 && ahead + 3 * aside < least) [best, least] = [node, ahead + 3 * aside];
    }
    return best;
  }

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
    show(picture) {
      reconcile(layer, picture.targets, (target) => target[0], make, (node, [, x, y, w, h, label]) => {
        layOver(node, [x, y, w, h], picture);
        if (node.getAttribute("aria-label") !== label) node.setAttribute("aria-label", label);
      });
      if (current?.parentNode !== layer) setCurrent(layer.firstElementChild);
    },
    // The target that a key leads to, if any.
    reachedBy(key) {
      if (/^\d$/.test(key)) return numbered(key);
      const here = document.activeElement;
      if (here.parentNode === layer && DIRECTIONS[key]) return neighbour(here, DIRECTIONS[key]) ?? here;
    },
    current: () => current,
  };
}
