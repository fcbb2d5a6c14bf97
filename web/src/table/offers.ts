// Whom the table waits for, and what this seat may do. The server works both out, after each entry.
import { computed, signal } from "@preact/signals";
import type { Offer, Offers } from "../generated/api";

export const offered = signal<Offers>({
  seq: 0,
  waiting: [],
  optional: [],
  offers: [],
  others: [],
  barred: [],
  acts_for: [],
});

/** An offer, as a control needs it. */
export interface Control<Move = string, Args = object> extends Omit<Offer, "move" | "args"> {
  move: Move;
  args: Args;
  /** It is this seat's to do now: its turn, or an answer that is asked of it. */
  due: boolean;
  /** Why the rules forbid it. It is empty when they allow it. */
  reason: string;
}

/** Whatever is left out matches anything. */
export interface Match<Args = object> {
  actor?: string | null;
  prompt?: string | null;
  args?: Partial<Args>;
}

export const allControls = computed<Control[]>(() => [
  ...offered.value.offers.map((offer) => ({ ...offer, due: true, reason: "" })),
  ...offered.value.others.map((offer) => ({ ...offer, due: false, reason: "" })),
  ...offered.value.barred.map((offer) => ({ ...offer, due: false })),
]);

const fits = (wanted: object, offer: object) =>
  Object.entries(wanted).every(
    ([name, value]) =>
      value === undefined || JSON.stringify(value) === JSON.stringify((offer as Record<string, unknown>)[name] ?? null),
  );

/** Those that are due come first, and those that are barred last. */
export const controlsFor = (move: string, { args = {}, ...rest }: Match = {}) =>
  allControls.value.filter((each) => each.move === move && fits(rest, each) && fits(args, each.args));
