// Describing elements and updating them in place. Data only ever becomes a text
// node or an attribute's value, and an element that stays keeps its focus and input.

const SVG = "http://www.w3.org/2000/svg";
const described = new WeakMap();

const flat = (children) =>
  [children].flat(Infinity).filter((child) => child || child === 0);

/** Describe an element. `key` identifies it among its siblings; `on…` are listeners. */
export function h(tag, props, ...children) {
  const [name, ...classes] = tag.split(".");
  const names = flat([classes, props?.class]).join(" ");
  return { name, props: { ...props, class: names || null }, children: flat(children) };
}

/** Make the parent's children match the description. */
export function render(parent, children) {
  const focused = parent.getRootNode().activeElement;
  const around = [];
  for (let node = focused; parent.contains(node); node = node.parentElement) around.push(node);
  updateChildren(parent, flat(children));
  // Where the focused control went away, the keyboard carries on from what held it.
  const nearest = around.find((node) => node.isConnected);
  if (nearest && parent.getRootNode().activeElement !== focused) {
    if (nearest.tabIndex < 0) nearest.tabIndex = -1;
    nearest.focus({ preventScroll: true });
  }
}

const identity = (item) =>
  item.name ? `${item.name} ${item.props.key ?? item.props.name ?? item.props.class?.split(" ")[0]}` : "";

function updateChildren(parent, items) {
  const spare = new Map();
  for (const node of parent.childNodes) {
    const id = identity(described.get(node) ?? "");
    spare.set(id, [...(spare.get(id) ?? []), node]);
  }
  const nodes = items.map((item) => {
    const node = spare.get(identity(item))?.shift() ?? create(item, parent);
    update(node, item);
    return node;
  });
  for (const node of [...spare.values()].flat()) node.remove();
  nodes.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}

function create(item, parent) {
  if (!item.name) return document.createTextNode("");
  const drawn = item.name === "svg" || parent.namespaceURI === SVG;
  return drawn ? document.createElementNS(SVG, item.name) : document.createElement(item.name);
}

function update(node, item) {
  if (!item.name) {
    if (node.data !== String(item)) node.data = item;
    return;
  }
  const before = described.get(node)?.props ?? {};
  described.set(node, item);
  for (const name of Object.keys({ ...before, ...item.props })) {
    const value = item.props[name];
    if (name === "key" || value === before[name]) continue;
    if (name.startsWith("on")) node[name] = value;
    else if (name.startsWith(".")) node[name.slice(1)] = value;
    else if (value === null || value === undefined || value === false) node.removeAttribute(name);
    else node.setAttribute(name, value === true ? "" : value);
  }
  // A custom element draws its own children.
  if (!item.name.includes("-")) updateChildren(node, item.children);
}

/** Define an element, unless a version from before an update still has the name. */
export function define(name, element) {
  if (!customElements.get(name)) customElements.define(name, element);
}

/** Wrap a function so that it runs once calls have paused. */
export function debounced(run, milliseconds = 150) {
  let timer;
  return (...given) => {
    clearTimeout(timer);
    timer = setTimeout(run, milliseconds, ...given);
  };
}
