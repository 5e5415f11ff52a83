// The places where a learner answers. Each has `get` and `set`, and calls `edited` on every change.

function textField(tag, attributes) {
  return (edited) => {
    const node = element("div", `pawlab-answer pawlab-${tag}`);
    const label = element("label", "", node);
    const caption = element("span", "pawlab-caption", label);
    const input = element(tag, "", label, { autocomplete: "off", ...attributes });
    const unit = element("span", "", node);
    const slider = element("input", "pawlab-guess", node, { type: "range" });
    input.oninput = () => edited(node);
    slider.oninput = () => {
      input.value = slider.value + node.item.slider.sign;
      slider.classList.remove("pawlab-unset");
      edited(node);
    };
    node.get = () => input.value;
    node.set = (value) => input.value !== value && (input.value = value);
    node.show = (item) => {
      setText(caption, item.label);
      setText(unit, item.unit);
      input.maxLength = item.longest;
      slider.hidden = !item.slider;
      if (!item.slider || node.isEdited) return;
      const { min, max, step, value, sign } = item.slider;
      Object.assign(slider, { min, max, step, value: value ?? min });
      slider.classList.toggle("pawlab-unset", value === null);
      slider.setAttribute("aria-label", `${item.label}, from ${min}${sign} to ${max}${sign}`);
    };
    return node;
  };
}

function optionsField(edited) {
  const node = element("div", "pawlab-options", null, { role: "radiogroup" });
  const name = Math.random().toString(36).slice(2);
  const radios = () => [...node.querySelectorAll("input")];
  node.get = () => radios().find((radio) => radio.checked)?.value ?? "";
  node.set = (value) => radios().forEach((radio) => (radio.checked = radio.value === value));
  node.show = (item) => {
    node.setAttribute("aria-label", item.label);
    const make = ([key, html]) => {
      const label = element("label", "pawlab-option");
      element("input", "", label, { type: "radio", name, value: key }).onchange = () => edited(node);
      element("span", "", label).innerHTML = html;
      return label;
    };
    reconcile(node, item.options, ([key]) => key, make, () => {});
  };
  return node;
}

const FIELDS = {
  box: textField("input", { type: "text", spellcheck: "false", autocapitalize: "off" }),
  lines: textField("textarea", { rows: 4 }),
  list: textField("textarea", { rows: 3, spellcheck: "false", wrap: "off" }),
  options: optionsField,
};
