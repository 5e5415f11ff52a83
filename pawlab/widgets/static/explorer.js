// The page's half of the explorer. One request is in flight at a time, so dragging never lags.

function makeExplorer({ el, ask }) {
  el.classList.add("pawlab-explorer");
  const headline = element("p", "pawlab-prompt pawlab-bar", el, { role: "status" });
  const sliders = element("div", "pawlab-sliders", el);
  const image = element("img", "", element("div", "pawlab-figure", el));
  const numbers = element("div", "pawlab-numbers", el);
  let waiting = {};
  let isAsking = false;

  function flush() {
    if (isAsking || !Object.keys(waiting).length) return;
    isAsking = true;
    ask({ action: "change", value: waiting });
    waiting = {};
  }

  function send(name, position) {
    waiting[name] = position;
    flush();
  }

  function show(screen) {
    isAsking = false;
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
    flush();
  }

  function showSilence(advice) {
    isAsking = false;
    setText(headline, `Python is not answering. ${advice}`);
  }

  return { show, showSilence, measured: image };
}

export default shell(makeExplorer);
