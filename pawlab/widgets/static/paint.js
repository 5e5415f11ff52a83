// The marks that a learner's function paints. They lie over the canvas, and arrive after the screen.

// A painter that answers sooner than this never flickers.
const STALE_AFTER = 300;

/**
 * @typedef {{label: string, said: string, ems: number, fill: string, ink: string}} Mark
 * @typedef {{version: number, places: Record<string, Mark>}} Marks By their targets' keys.
 */

/**
 * @param {HTMLElement} layer It lies exactly over the canvas.
 * @param {any} model
 * @param {() => void} onWords What `saidAt` and `inWords` give may have changed.
 */
function makePaint(layer, model, onWords) {
  /** @type {any} */
  let screen = null;
  /** @type {Marks} */
  let marks = { version: 0, places: {} };
  let waiting = 0;
  let isStale = false;

  function make() {
    const node = element("div", "pawlab-mark");
    element("span", "", node);
    return node;
  }

  /** @type {(node: any, place: [string, [number, number, number, number]]) => void} */
  function update(node, [key, box]) {
    const { label, ems, fill, ink } = marks.places[key];
    layOver(node, box, screen.picture);
    setText(node.firstChild, label);
    Object.assign(node.style, { background: fill, color: ink });
    node.style.setProperty("--ems", ems);
  }

  /** @param {boolean} stale */
  function setStale(stale) {
    isStale = stale;
    layer.classList.toggle("pawlab-stale", stale);
    onWords();
  }

  function draw() {
    if (!screen) return;
    marks = JSON.parse(model.get("marks"));
    const places = Object.entries(screen.picture.blanks).filter(([key]) => key in marks.places);
    layer.hidden = !!screen.text;
    reconcile(layer, places, (/** @type {string[]} */ [key]) => key, make, update);
    const isBehind = places.length > 0 && marks.version !== screen.version;
    if (isBehind) waiting ||= setTimeout(() => setStale(true), STALE_AFTER);
    else stopWaiting();
    setStale(isBehind && isStale);
  }

  function stopWaiting() {
    clearTimeout(waiting);
    waiting = 0;
  }

  const when = () => (isStale ? " for an earlier position" : "");

  model.on("change:marks", draw);
  return {
    /** @param {any} next */
    show(next) {
      screen = next;
      draw();
    },
    /** @param {string} key */
    saidAt: (key) => (key in marks.places ? `, painted ${marks.places[key].said}${when()}` : ""),
    // For Text only: each mark once, with the places that have it.
    inWords() {
      const spots = new Map();
      for (const [key, { said }] of Object.entries(marks.places)) {
        spots.set(said, [...(spots.get(said) ?? []), key.split("-")[1]]);
      }
      const parts = [...spots].map(([said, where]) => `${said} at ${where.join(", ")}`);
      return parts.length ? `\nPainted${when()}: ${parts.join("; ")}.` : "";
    },
    close() {
      stopWaiting();
      model.off("change:marks", draw);
    },
  };
}
