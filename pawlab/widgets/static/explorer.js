// The page's half of the explorer. One request is in flight at a time, so dragging never lags.

function render({ model, el }) {
  el.classList.add("pawlab-controls", "pawlab-explorer");
  const releaseKeys = keepKeys(el);
  const headline = element("p", "pawlab-prompt pawlab-bar", el, { role: "status" });
  const sliders = element("div", "pawlab-sliders", el);
  const figure = element("div", "pawlab-figure", el);
  const image = element("img", "", figure);
  const numbers = element("div", "pawlab-numbers", el);
  let waiting = {};
  let silence;

  function flush() {
    if (silence || !Object.keys(waiting).length) return;
    silence = setTimeout(() => {
      silence = undefined;
      setText(headline, "Python is not answering. If the kernel was restarted, run this cell again.");
    }, PATIENCE);
    post(model, { action: "change", value: waiting });
    waiting = {};
  }

  function send(name, position) {
    waiting[name] = position;
    flush();
  }

  function show() {
    if (!model.get("screen")) return;
    const screen = JSON.parse(model.get("screen"));
    clearTimeout(silence);
    silence = undefined;
    setText(headline, screen.headline);
    const controls = screen.controls.map((item) => ({ ...item, value: waiting[item.action] ?? item.value }));
    showControls(sliders, controls, send);
    // One image takes each new drawing, so that the chart never blinks.
    const drawn = new DOMParser().parseFromString(screen.image, "text/html").images[0];
    Object.assign(image, { src: drawn.src, alt: drawn.alt });
    const unfolded = numbers.querySelector("details")?.open;
    // Python's Chart has escaped every name in it.
    numbers.innerHTML = screen.numbers;
    numbers.querySelector("details").open = unfolded;
    el.dataset.serial = screen.serial;
    flush();
  }

  let fitted;
  const sizes = new ResizeObserver(([{ contentRect }]) => {
    const width = Math.round(contentRect.width);
    if (width && width !== fitted) post(model, { action: "fit", width: (fitted = width) });
  });
  sizes.observe(figure);
  model.on("change:screen", show);
  show();
  const leave = greet(model, el);

  return () => {
    model.off("change:screen", show);
    clearTimeout(silence);
    sizes.disconnect();
    releaseKeys();
    leave();
  };
}

export default { render };
