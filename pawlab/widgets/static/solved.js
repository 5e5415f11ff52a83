// Two more kinds of control, for a solved game: a progress bar, and a chart that is also a slider.

KINDS.progress = {
  make: () => labelled("pawlab-progress", "progress"),
  update: (node, item) => (node.input.value = item.value),
};

// A real slider lies unseen over the plot, so that mouse, touch, keys and screen readers all work.
KINDS.chart = {
  make(send) {
    const node = KINDS.slider.make(send);
    node.className = "pawlab-chart";
    node.caption.className = "pawlab-live";
    node.image = element("img", "", node, { alt: "" });
    node.plot = element("span", "pawlab-plot", node);
    node.cursor = element("span", "pawlab-cursor", node.plot);
    node.plot.append(node.input);
    return node;
  },
  update(node, item) {
    const { at, box, image, shape, words } = item.value;
    KINDS.slider.update(node, { most: item.most, value: at });
    node.input.setAttribute("aria-valuetext", words);
    if (node.image.getAttribute("src") !== image) node.image.src = image;
    node.image.style.aspectRatio = shape;
    ["left", "top", "width", "height"].forEach((side, n) => (node.plot.style[side] = `${100 * box[n]}%`));
    node.cursor.style.left = `${(100 * at) / item.most}%`;
  },
};
