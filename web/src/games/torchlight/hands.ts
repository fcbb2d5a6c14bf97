import { signal } from "@preact/signals";
import type { Character, Foe, Root } from "../../generated/torchlight";
import { handsFor } from "../../table/hands";
import { offered } from "../../table/offers";
import { latest, seat } from "../../table/state";

export const torchlight = handsFor<Root>();

export type Moves = Root["moves"];
export type Fighter = Character | Foe;

export const showsPurses = () => torchlight.one("wealth")?.way === "coins";
export const party = () => torchlight.all("character").filter((each) => each.in_play);
export const fighters = (): Fighter[] => [...torchlight.all("character"), ...torchlight.all("foe")];
export const byName = (fighters: Fighter[]) => fighters.map(({ id, name }) => ({ value: id, name }));
export const fighterById = (id: string | null | undefined): Fighter | undefined =>
  torchlight.get("character", id) ?? torchlight.get("foe", id);
export const hasTheTurn = () => fighterById(torchlight.one("fight")?.current);

export type Deed =
  | { kind: "attack"; target?: string }
  | { kind: "check"; task?: string }
  | { kind: "cast"; spell?: string; scroll?: boolean }
  | { kind: "first_aid" }
  | { kind: "move" | "surprise" | "initiative" };

/** The roll being built in the tray. */
export const plan = signal<{ fighter: string; deed: Deed } | null>(null);
export const dropPlan = () => {
  plan.value = null;
};
const chosen = signal<{ fighter: string; during: string } | null>(null);

const thisTurn = () => `${torchlight.one("fight")?.round} ${torchlight.one("fight")?.current}`;

export function actAs(fighter: Fighter, deed?: Deed): void {
  chosen.value = { fighter: fighter.id, during: thisTurn() };
  latest.value = null;
  plan.value = deed ? { fighter: fighter.id, deed } : null;
}

/** Everyone this seat can act for is offered a check. */
export const actors = () => torchlight.offers("check").flatMap(({ actor }) => fighterById(actor) ?? []);
export const canActAs = (id: string | null | undefined) => actors().some((each) => each.id === id);

/** Whom the tray acts for: the one picked during this turn, else whoever has the turn, else this seat's own. */
export function actor(): Fighter | undefined {
  const picked = chosen.value?.during === thisTurn() ? chosen.value.fighter : undefined;
  const own = torchlight.offers("check").find(({ usual }) => usual);
  return fighterById([picked, torchlight.offer("turn.end")?.actor, own?.actor].find(canActAs));
}

/** The question about this character that is open to this seat, and that play does not wait for. */
export const openQuestion = ({ id }: Fighter) =>
  offered.value.optional.find((line) => line.actor === id && line.seat === seat.value && !line.prompt);
