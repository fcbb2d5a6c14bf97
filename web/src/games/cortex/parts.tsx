// Places in the Cortex screens that a game, or one of its options, fills in.
import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Character, Hitches, Picks, Roll } from "../../generated/cortex";
import type { Control } from "../../table/offers";
import { optionOn } from "../../table/state";
import { type Actor, cortex } from "./hands";

/** The move that the tray would make now. */
export interface Request {
  move: string;
  args: { pool: Picks; against?: string | null };
}

interface Slots {
  /** Ways to get a character. */
  NewCharacter: { first: boolean };
  /** Below a character's traits. */
  Sheet: { character: Character };
  /** Inside the scene's card. */
  SceneCard: object;
  /** Among the GM's buttons on the scene's card. */
  SceneButtons: object;
  /** Below the scene's card. */
  Scene: object;
  /** Buttons that add opposition. */
  AddFoe: object;
  Prompts: object;
  /** Among the controls of a pool that is being built. */
  Builder: { actor: Actor; request: Request };
  /** Other things that a pool could be for, below the opponent and the effect. */
  Purposes: { actor: Actor };
  /** Beside the plot point spends on dice that have landed. */
  Rolled: { roll: Roll };
  /** Further ways for the GM to buy them. */
  Hitches: { hitches: Hitches };
  Status: object;
  /** Beside the name of a character or foe. */
  Tags: { actor: Actor };
  /** Among the GM's buttons on a foe. */
  Foe: { actor: Actor };
  /** In the menu of a character's XP. */
  SpendXp: { character: Character };
  /** Among the controls for editing a sheet. */
  Edit: { actor: Actor };
}

export type Part = {
  option?: string;
  /** The rest of a large option, which is fetched only at a table that uses it. */
  load?: () => Promise<Part>;
  handMade?: string[];
  /** The offers that its own controls cover: those of these moves, or those that a function picks. */
  draws?: string[] | ((offer: Control) => boolean);
  /** Who opposes a roll when no character does. */
  nobody?: string;
  /** Arguments of the plain Next scene, where another button has the rest. */
  nextScene?: object;
  /** A word for someone who is out of the story, such as “Dead”. */
  outAs?: (actor: Actor) => string | undefined;
  /** Whether someone who is on the table has no part in this session. */
  sitsOut?: (actor: Actor) => boolean;
} & {
  [Name in keyof Slots]?: ComponentType<Slots[Name]>;
};

export const parts: Part[] = [];

const fetched = signal<Part[]>([]);

function inForce(part: Part): boolean {
  if (part.option && !optionOn(part.option)) return false;
  if (part.load && !fetched.value.includes(part)) {
    // If it cannot be fetched, its offers get plain buttons.
    const fill = (rest: Part) => (fetched.value = [...fetched.value, Object.assign(part, rest)]);
    part.load().then(fill, () => fill({ draws: [] }));
  }
  return true;
}

export const isDrawnByAPart = (offer: Control) =>
  parts.filter(inForce).some(({ draws = [] }) => (Array.isArray(draws) ? draws.includes(offer.move) : draws(offer)));

export const setting = <Name extends "nobody" | "nextScene">(name: Name) => parts.find((part) => part[name])?.[name];

export const outAs = (actor: Actor) =>
  parts.flatMap((part) => (inForce(part) && part.outAs?.(actor)) || [])[0] ?? (actor.taken_out ? "Taken out" : "");

/** The order still names someone who left play during their turn, until it is handed on. */
export const hasTheTurn = (actor: Actor) =>
  cortex.one("action-order")?.current === actor.id &&
  !actor.offstage &&
  !outAs(actor) &&
  !parts.some((part) => inForce(part) && part.sitsOut?.(actor));

export function Slot<Name extends keyof Slots>({ name, ...props }: { name: Name } & Slots[Name]) {
  return parts.map((part, place) => {
    const Filling = part[name] as ComponentType<object> | undefined;
    return inForce(part) && Filling && <Filling key={place} {...props} />;
  });
}
