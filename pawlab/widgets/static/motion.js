// Plays a move over the board. The canvas below has the final picture at once. Patches hide what
// has not happened yet, and actors move above them. Each is a small canvas that is drawn once and
// moved by the browser's compositor, and each is invisible unless its animation is running.

const HAND_OVER = 0.1; // Seconds in which a patch fades, and an actor stays, as the picture takes over.
const STEPS = 8;
const EASES = {
  even: (t) => t,
  in: (t) => t * t,
  out: (t) => t * (2 - t),
  both: (t) => t * t * (3 - 2 * t),
};

// Returns the art's box, and a function that draws it. Outlines are in tenths.
function readArt(text) {
  const [box, elements] = JSON.parse(text);
  const painters = elements.map(([kind, content, fill, ...rest]) => {
    if (kind === "text") {
      const [font, textAlign, x, y, most] = rest;
      return (pen) => Object.assign(pen, { font, textAlign, fillStyle: fill }).fillText(content, x, y, most ?? undefined);
    }
    const [strokeStyle, lineWidth] = rest;
    const path = new Path2D();
    path.addPath(new Path2D(content), { a: 0.1, d: 0.1 });
    return (pen) => {
      if (fill) Object.assign(pen, { fillStyle: fill }).fill(path);
      if (strokeStyle) Object.assign(pen, { strokeStyle, lineWidth }).stroke(path);
    };
  });
  return { box, draw: (pen) => painters.forEach((paint) => paint(pen)) };
}

// Bounds are left, top, right and bottom.
const boundsAround = (all) => [Math.min, Math.min, Math.max, Math.max].map((pick, i) => pick(...all.map((it) => it[i])));
const boundsMeet = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

function keyframes(poses, [pivotX, pivotY]) {
  const start = poses[0][0];
  const length = poses.at(-1)[0] + HAND_OVER - start;
  const frame = ([time, x, y, size, width, turn, opacity]) => ({
    offset: Math.min(1, Math.max(0, (time - start) / length)),
    transform: `translate(${x - pivotX}px, ${y - pivotY}px) rotate(${turn}deg) scale(${size * width}, ${size})`,
    opacity,
  });
  const frames = [frame(poses[0])];
  poses.slice(1).forEach((pose, i) => {
    const [from, hop, ease] = [poses[i], pose[7], pose[8]];
    const steps = hop || ease !== "even" ? STEPS : 1;
    for (let step = 1; step < steps; step++) {
      const share = EASES[ease](step / steps);
      const between = from.slice(0, 7).map((it, n) => it + (pose[n] - it) * (n ? share : step / steps));
      between[2] -= 4 * hop * share * (1 - share);
      frames.push(frame(between));
    }
    frames.push(frame(pose));
  });
  return { frames: [...frames, { ...frames.at(-1), offset: 1 }], start, length };
}

// `layer` lies exactly over the canvas. In its shadow, the page's styles need not be worked out.
function makeMotion(layer, model, signal) {
  const shadow = layer.attachShadow({ mode: "open" });
  const frame = element("div", "", shadow, {
    "aria-hidden": true,
    style: "position: absolute; inset: 0; overflow: hidden; contain: strict; pointer-events: none",
  });
  const stage = element("div", "", frame, { style: "transform-origin: 0 0" });
  element("slot", "", shadow);
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const arts = new Map();
  let width = 0;
  let isInSight = true;
  let playing = null;

  function stop() {
    for (const animation of playing?.animations ?? []) animation.cancel();
    playing = null;
    stage.replaceChildren();
  }

  function place([name, x, y, scale, arrives, departs]) {
    const art = arts.get(name);
    const [left, top, w, h] = art.box.map((length) => length * scale);
    const bounds = [x + left - 2, y + top - 2, x + left + w + 2, y + top + h + 2].map(Math.round);
    return { art, x, y, scale, arrives, departs, bounds };
  }

  // It is drawn outside the page, where a font does not wait for the page's styles.
  function sheet(pieces, [left, top, right, bottom], density, background) {
    const canvas = element("canvas", "", null, {
      width: Math.ceil((right - left) * density),
      height: Math.ceil((bottom - top) * density),
    });
    canvas.style.cssText =
      `position: absolute; opacity: 0; left: ${left}px; top: ${top}px; ` +
      `width: ${canvas.width / density}px; height: ${canvas.height / density}px`;
    const pen = Object.assign(canvas.getContext("2d"), { lineCap: "round", lineJoin: "round" });
    if (background) Object.assign(pen, { fillStyle: background }).fillRect(0, 0, canvas.width, canvas.height);
    for (const { art, x, y, scale } of pieces) {
      pen.setTransform(scale * density, 0, 0, scale * density, (x - left) * density, (y - top) * density);
      art.draw(pen);
    }
    return canvas;
  }

  function start({ scenery, patches, actors, background, density, tempo }) {
    const run = (node, frames, from, length) => {
      stage.append(node);
      playing.animations.push(node.animate(frames, { delay: 1000 * tempo * from, duration: 1000 * tempo * length }));
    };
    const pieces = scenery.map(place);
    // The patch that goes first lies on top, and shows the board as it is until then.
    for (const [time, x, y, w, h] of patches) {
      const bounds = [x, y, x + w, y + h];
      const isThere = (it) => it.arrives < time && !(it.departs && it.departs < time) && boundsMeet(it.bounds, bounds);
      const length = time + HAND_OVER;
      run(sheet(pieces.filter(isThere), bounds, density, background), { opacity: [1, 1, 0], offset: [0, time / length, 1] }, 0, length);
    }
    for (const [parts, pivot, poses] of actors) {
      const placed = parts.map(place);
      const bounds = boundsAround(placed.map((it) => it.bounds));
      const largest = Math.max(1, ...poses.map((pose) => pose[3]));
      const node = sheet(placed, bounds, density * largest);
      node.style.transformOrigin = `${pivot[0] - bounds[0]}px ${pivot[1] - bounds[1]}px`;
      const { frames, start, length } = keyframes(poses, pivot);
      run(node, frames, start, length);
    }
  }

  function play(cue) {
    stop();
    for (const [name, text] of Object.entries(cue.arts)) arts.set(name, readArt(text));
    if (calm.matches || document.hidden) return;
    // Art can be lost with a connection. The board then asks for a repaint, and gets it afresh.
    if (![...cue.scenery, ...cue.actors.flatMap(([parts]) => parts)].every(([name]) => arts.has(name))) return;
    const ends = [...cue.patches, ...cue.actors.map(([, , poses]) => poses.at(-1))].map(([time]) => time);
    const endsAt = performance.now() + 1000 * cue.tempo * (Math.max(...ends) + HAND_OVER);
    const mine = (playing = { serial: cue.serial, animations: [], endsAt });
    // A view that is out of sight still keeps time, or its bots would hurry another view's motion.
    if (!width || !isInSight) return;
    stage.style.transform = `scale(${width / cue.width})`;
    start(cue);
    const end = (animation) => animation.effect.getComputedTiming().endTime;
    const last = mine.animations.reduce((a, b) => (end(b) > end(a) ? b : a));
    last.onfinish = () => playing === mine && stop();
  }

  const sizes = new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width !== width) stop();
    width = contentRect.width;
  });
  sizes.observe(layer);
  // A cell further down may play a whole game, whose canvases would cost the tab tens of megabytes.
  const sight = new IntersectionObserver((changes) => (isInSight = changes.at(-1).isIntersecting));
  sight.observe(layer);
  model.on("msg:custom", play);
  calm.addEventListener("change", stop, { signal });
  document.addEventListener("visibilitychange", stop, { signal });

  return {
    // A motion comes just before its own screen, and any other screen ends it.
    follow: (serial) => playing && playing.serial !== serial && stop(),
    millisecondsLeft: () => (playing ? playing.endsAt - performance.now() : 0),
    close() {
      stop();
      sizes.disconnect();
      sight.disconnect();
      model.off("msg:custom", play);
    },
  };
}
