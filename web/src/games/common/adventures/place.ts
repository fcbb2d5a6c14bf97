// Where the GM is in Prep. It outlasts a reload of this tab.
import { effect, signal } from "@preact/signals";
import { recall, remember } from "../../../saved";

export interface Place {
  adventure?: string;
  /** A page's id, or "pictures" or "data". */
  page?: string;
  heading?: string;
}

const KEY = `prep.${location.pathname}`;

/** Null while the GM is at the table. */
export const place = signal<Place | null>(recall(KEY, null, () => sessionStorage));
effect(() => void remember(KEY, place.value, () => sessionStorage));

let left: Place = {};

/** Prep opens where it was left. */
export function togglePrep(): void {
  left = place.value ?? left;
  place.value = place.value ? null : left;
}
