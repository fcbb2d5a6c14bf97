// Lists what does not fit on the screen, in the open dialog or else in the page.
() => {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const found = new Set();
  const isShown = (element) => element.checkVisibility() && !element.closest(".visually-hidden, .skip-links");
  const all = (selector) => [...root.querySelectorAll(selector)].filter(isShown);
  const note = (fault, element) => {
    const words = (element.ariaLabel || element.textContent).trim().slice(0, 30);
    found.add(`${fault}: ${element.parentElement?.className} > ${element.localName}.${element.className} “${words}”`);
  };

  for (const box of [document.documentElement, root, ...all(".panel, .tray, .entries, .notices, .card")]) {
    if (box.scrollWidth > box.clientWidth + 1) note("scrolls sideways", box);
  }
  for (const panel of all(".panel, .journal")) {
    if (panel.clientHeight < innerHeight / 5) note("has no room", panel);
  }
  for (const control of all("button, a, summary, input, select, textarea")) {
    control.scrollIntoView({ block: "center" });
    const { left, right, top, bottom } = control.getClientRects()[0];
    const under = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    if (left < -1 || right > innerWidth + 1) note("is off the screen", control);
    else if (!control.contains(under)) note("is covered", control);
    if (control.matches("button") && control.scrollWidth > control.clientWidth + 2) note("is clipped", control);
    if (control.matches("input, select") && right - left < 24) note("is squeezed", control);
  }
  const [texts, range] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), new Range()];
  while (texts.nextNode()) {
    const text = texts.currentNode;
    for (const word of isShown(text.parentElement) ? text.data.matchAll(/\b[A-Za-z]{2,12}\b/g) : []) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const lines = new Set([...range.getClientRects()].map((part) => part.top));
      if (lines.size > 1 && !text.parentElement.closest("code")) note("breaks a word", text.parentElement);
    }
  }
  return [...found];
}
