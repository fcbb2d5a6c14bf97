// A media query knows only the browser's own font size, and not one that an add-on or a user's style sheet has set.

/** Marks the page `data-large-text` while its text is large for its width, as measured by `.large-text-gauge`. */
export function watchForLargeText(): void {
  const gauge = document.body.appendChild(document.createElement("div"));
  gauge.className = "large-text-gauge";
  const mark = () => document.documentElement.toggleAttribute("data-large-text", gauge.offsetWidth > 0);
  mark();
  new ResizeObserver(mark).observe(gauge);
}
