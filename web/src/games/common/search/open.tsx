import { useLayoutEffect } from "preact/hooks";
import { hasADialog, openDialog } from "../../../ui/Dialog";
import { later } from "../../../ui/later";

const Search = later(async () => (await import("./Search")).Search);

/** What is typed between the shortcut and the dialog's arrival, the first time, when it has to be fetched. */
let typedAhead: string | null = null;

export const openSearch = () => openDialog(<Search />);

export function takeTypedAhead(): string {
  const typed = typedAhead ?? "";
  typedAhead = null;
  return typed;
}

function onKey(event: KeyboardEvent): void {
  const isHeld = event.ctrlKey || event.metaKey;
  const isTyping = event.target instanceof Element && event.target.closest("input, textarea, select");
  if (hasADialog()) {
    if (typedAhead === null || isHeld || event.key?.length !== 1 || document.querySelector("dialog")) return;
    typedAhead += event.key;
  } else if (isHeld ? event.key === "k" && !event.altKey : event.key === "/" && !isTyping) {
    typedAhead = "";
    openSearch();
  } else return;
  event.preventDefault();
}

export function useSearchKeys(): void {
  useLayoutEffect(() => {
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
}
