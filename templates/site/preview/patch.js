// Makes an element's content equal to another's. What is unchanged stays, with its scrolling, focus and images.
function patch(element, fresh) {
  const own = [...element.childNodes].filter((node) => node !== root);
  const wanted = [...fresh.childNodes];
  let next = root.parentNode === element ? root : null;
  while (own.length && wanted.length && own.at(-1).isEqualNode(wanted.at(-1))) {
    next = own.pop();
    wanted.pop();
  }
  own.slice(wanted.length).forEach((node) => node.remove());
  wanted.forEach((node, at) => {
    if (at >= own.length) element.insertBefore(node, next);
    else if (own[at].isEqualNode(node)) return;
    else if (node.nodeType === Node.ELEMENT_NODE && own[at].cloneNode().isEqualNode(node.cloneNode())) patch(own[at], node);
    else own[at].replaceWith(node);
  });
}
