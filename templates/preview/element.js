/** An element with some properties and children. A string is always text, never markup; what is falsy is left out. */
export function element(name, properties, ...children) {
  const node = Object.assign(document.createElement(name), properties);
  for (const child of children.flat(2)) if (child) node.append(child);
  return node;
}

export const byId = (id) => document.getElementById(id);

export const counted = (count, word) => `${count} ${word}${count === 1 ? '' : 's'}`;

const shown = new WeakMap();

/** Fills a node from some data. While the data stays the same so does the node, with its focus and selection. */
export function fill(node, data, childrenOf) {
  const key = JSON.stringify(data);
  if (shown.get(node) === key) return;
  shown.set(node, key);
  const opened = new Set([...node.querySelectorAll('details[open]')].map(({ title }) => title));
  node.replaceChildren(...childrenOf(data).flat().filter(Boolean));
  for (const details of node.querySelectorAll('details')) details.open ||= opened.has(details.title);
}
