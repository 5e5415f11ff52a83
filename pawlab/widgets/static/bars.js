// A bar chart made of boxes, so that it follows a slider at once and its text stays readable.

function makeChart(parent) {
  const figure = element("div", "pawlab-figure", parent, { role: "img" });
  const title = element("p", "pawlab-heading", figure);
  const yLabel = element("p", "pawlab-axis-label", figure);
  const plot = element("div", "pawlab-plot", figure);
  const xLabel = element("p", "pawlab-axis-label pawlab-x-label", figure);
  const layers = Object.fromEntries(
    ["y_ticks", "bars", "x_ticks", "marks"].map((name) => [name, element("div", `pawlab-${name}`, plot)]),
  );
  const percent = (share) => `${100 * share}%`;

  function fill(name, items, place) {
    const make = () => element("span", "", element("div")).parentNode;
    reconcile(layers[name], items, (_, index) => String(index), make, (node, item) => {
      setText(node.firstChild, place(node.style, item, node));
    });
  }

  return (chart) => {
    figure.setAttribute("aria-label", `Chart: ${chart.title}. The numbers follow.`);
    setText(title, chart.title);
    setText(yLabel, chart.y_label);
    setText(xLabel, chart.x_label);
    fill("y_ticks", chart.y_ticks, (style, [y, text]) => ((style.bottom = percent(y)), text));
    fill("x_ticks", chart.x_ticks, (style, [x, text]) => ((style.left = percent(x)), text));
    fill("bars", chart.bars, (style, [x, width, height, text]) => {
      Object.assign(style, { left: percent(x), width: percent(width), height: percent(height) });
      return text;
    });
    fill("marks", chart.marks, (style, [axis, share, text, own], node) => {
      node.className = `pawlab-mark-${axis}${own ? " pawlab-own" : ""}${share > 0.7 ? " pawlab-far" : ""}`;
      style.cssText = `${axis === "x" ? "left" : "bottom"}: ${percent(share)}`;
      node.firstChild.style.top = `${18 * (node.dataset.key % 8)}px`;
      return text;
    });
  };
}
