// Getting about the table by keyboard. A sheet has dozens of buttons, and the journal has two for each entry.
import { useEffect, useRef } from "preact/hooks";
import { type Tab, tab } from "./layout";

const PLACES: [name: string, selector: string, shownIn?: Tab][] = [
  ["the dice tray", ".tray"],
  ["the sheets", ".sheet-panel", "sheet"],
  ["the scene", ".scene-panel", "scene"],
  ["the notes", ".notes-panel", "notes"],
  ["the message box", ".composer input", "journal"],
];

function goTo(selector: string, shownIn?: Tab): void {
  if (shownIn) tab.value = shownIn;
  // A phone has to draw that panel first.
  setTimeout(() => document.querySelector<HTMLElement>(selector)?.focus());
}

/** They are the page's first stops, and each shows only while it has the focus. */
export const SkipLinks = () => (
  <div class="skip-links">
    {PLACES.map(([name, selector, shownIn]) => (
      <button key={name} type="button" onClick={() => goTo(selector, shownIn)}>
        Skip to {name}
      </button>
    ))}
  </div>
);

/** Gives its element the focus when a control in it that the keyboard was on goes away, as Roll does once pressed. */
export function useFocusKeeper<T extends HTMLElement>() {
  const box = useRef<T>(null);
  useEffect(() => {
    const element = box.current;
    if (!element) return;
    let pressed: Element | null = null;
    const note = () => (pressed = document.activeElement);
    const observer = new MutationObserver(() => {
      if (!pressed || pressed.isConnected) return;
      pressed = null;
      if (document.activeElement === document.body) element.focus({ preventScroll: true });
    });
    element.addEventListener("keydown", note);
    observer.observe(element, { childList: true, subtree: true });
    return () => {
      element.removeEventListener("keydown", note);
      observer.disconnect();
    };
  }, []);
  return box;
}
