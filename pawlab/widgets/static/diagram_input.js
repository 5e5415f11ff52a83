// Clicks, drags, arrow keys and typing on a diagram's tiles.

const GRID = '[data-role="cell"], [data-role="paint"]';

// A grid is one stop for Tab, and the arrow keys move within it.
function setTabStop(tiles, wanted) {
  const cells = [...tiles.querySelectorAll(GRID)];
  const stop = wanted ?? cells.find((cell) => cell.getAttribute("tabindex") === "0") ?? cells[0];
  for (const cell of cells) cell.tabIndex = cell === stop ? 0 : -1;
}

function listen(tiles, send) {
  const nextCell = (from, key) => neighbour(tiles.querySelectorAll(GRID), from, key, (cell) => cell.item.box, { step: 4, aside: 20 });
  let drag;

  function paintAt(x, y) {
    const node = document.elementFromPoint(x, y);
    return node?.dataset.role === "paint" && tiles.contains(node) ? node.item.key : null;
  }

  // Nothing is marked until the pointer reaches a second tile: a finger may only be scrolling.
  tiles.onpointerdown = ({ target, button, clientX: x, clientY: y }) => {
    const { role, key, pressed } = target.item ?? {};
    drag = role === "paint" && !button ? { x, y, first: key, on: !pressed, seen: new Set([key]) } : null;
  };
  tiles.onpointermove = ({ buttons, clientX: x, clientY: y }) => {
    if (!drag || !buttons) return;
    const steps = Math.ceil(Math.hypot(x - drag.x, y - drag.y) / 8);
    const keys = [];
    for (let n = 1; n <= steps; n++) {
      const key = paintAt(drag.x + ((x - drag.x) * n) / steps, drag.y + ((y - drag.y) * n) / steps);
      if (key && !drag.seen.has(key)) drag.seen.add(key) && keys.push(key);
    }
    Object.assign(drag, { x, y });
    if (keys.length) send("paint", { keys: [drag.first, ...keys], on: drag.on });
  };
  tiles.onclick = ({ target, detail }) => {
    const wasDrag = detail && drag?.seen.size > 1;
    drag = null;
    if (!wasDrag && target.matches("button")) send(target.item.key);
  };
  tiles.addEventListener("focusin", ({ target }) => target.matches(GRID) && setTabStop(tiles, target));

  function check(box) {
    box.checkedText = box.value;
    send(box.item.key, box.value);
  }
  tiles.addEventListener("focusout", ({ target, relatedTarget }) => {
    const isNew = target.matches("input") && target.value && target.value !== target.checkedText;
    if (isNew && !relatedTarget?.matches(".pawlab-button")) check(target);
  });
  tiles.onkeydown = (event) => {
    const { target, key } = event;
    if (target.matches("input") && isEnter(event) && !event.shiftKey) check(target);
    else if (target.matches(GRID) && ARROWS[key]) nextCell(target, key)?.focus();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
}
