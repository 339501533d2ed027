// Makes a drawn element the same as a fresh one, touching only what differs, so that a step lays out little.

const isSame = (a, b) => a.nodeName === b.nodeName && a.dataset?.key === b.dataset?.key;

function copyAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    // The content security policy forbids setting a style attribute.
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
}

/** Takes nodes out of `fresh`. Listeners are not copied, so they belong on an element that stays. */
export function patchDom(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType === Node.TEXT_NODE) {
    old.data = fresh.data;
    return;
  }
  copyAttributes(old, fresh);
  const spare = [...old.childNodes];
  const children = [...fresh.childNodes].map((child) => {
    const index = spare.findIndex((each) => isSame(each, child));
    if (index < 0) return child;
    const [kept] = spare.splice(index, 1);
    patchDom(kept, child);
    return kept;
  });
  for (const child of spare) child.remove();
  children.forEach((child, n) => old.childNodes[n] === child || old.insertBefore(child, old.childNodes[n] ?? null));
}
