// Draws a diagram's scene. A tile keeps its node, so a style sheet can glide it to its next place.

const SVG = "http://www.w3.org/2000/svg";

function makeTile({ role }) {
  if (role === "box") {
    const attributes = { type: "text", autocomplete: "off", spellcheck: "false", enterkeyhint: "done" };
    return element("input", "pawlab-tile", null, attributes);
  }
  if (role) return element("button", "pawlab-tile", null, { type: "button", "data-role": role });
  return element("div", "pawlab-tile", null, { "aria-hidden": "true" });
}

function showTile(node, tile, icons) {
  const looks = JSON.stringify(tile);
  if (node.looks === looks) return;
  node.looks = looks;
  const [left, top, width, height] = tile.box.map((length) => `${length}px`);
  const icon = tile.icon && `url("data:image/svg+xml,${encodeURIComponent(icons[tile.icon])}")`;
  Object.assign(node.style, {
    left,
    top,
    width,
    height,
    backgroundColor: tile.fill ?? "transparent",
    backgroundImage: icon ?? "none",
    borderRadius: `${tile.icon ? 0 : (tile.radius ?? 8)}px`,
    color: tile.ink ?? "#fff",
    fontSize: `${tile.size ?? 14}px`,
    textAlign: tile.align ?? "center",
  });
  node.style.setProperty("--ring", `inset 0 0 0 ${tile.thickness ?? 2}px ${tile.edge ?? "transparent"}`);
  if (tile.role === "box") node.placeholder = tile.text;
  else setText(node, tile.text ?? "");
  if (tile.role) node.setAttribute("aria-label", tile.label);
  if (tile.role && "pressed" in tile) node.setAttribute("aria-pressed", tile.pressed);
}

function showStroke(node, { points, color, width, style }) {
  const steps = points.map((point, n) => (style === "dots" ? `M${point}h0` : `${n ? "L" : "M"}${point}`));
  node.setAttribute("d", steps.join(""));
  Object.assign(node.style, { stroke: color, strokeWidth: width, strokeDasharray: style === "dashes" ? "5 6" : "" });
}

function makeScene(parent) {
  const root = element("div", "pawlab-scene", parent);
  const lines = root.appendChild(document.createElementNS(SVG, "svg"));
  lines.setAttribute("aria-hidden", "true");
  const tiles = element("div", "", root);
  function show({ scene, tiles: items }, icons) {
    Object.assign(root.style, { width: `${scene.width}px`, height: `${scene.height}px` });
    const keyOf = (item) => item.key;
    reconcile(lines, scene.strokes, keyOf, () => document.createElementNS(SVG, "path"), showStroke);
    reconcile(tiles, items, keyOf, makeTile, (node, tile) => showTile(node, tile, icons));
  }
  return { tiles, show };
}
