import { signal } from "@preact/signals";
import type { Character, Foe, Root } from "../../generated/torchlight";
import { handsFor } from "../../table/hands";
import { controls, isGm, latest, seat } from "../../table/state";

export const torchlight = handsFor<Root>();

export type Moves = Root["moves"];
export type Fighter = Character | Foe;

export const isFinished = (character: Character) => !character.todo.naming;
/** Starting gear is bought with starting gold, whichever way the table treats wealth. */
export const countsCoins = (character?: Character) =>
  torchlight.one("wealth")?.way === "coins" || (!!character && !isFinished(character));
export const party = () => torchlight.all("character").filter(isFinished);
export const cast = (): Fighter[] => [...party(), ...torchlight.all("foe").filter((foe) => foe.audience.players)];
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
const chosen = signal<{ fighter: string; during: string } | null>(null);

const thisTurn = () => `${torchlight.one("fight")?.round} ${torchlight.one("fight")?.current}`;

export function actAs(fighter: Fighter, deed?: Deed): void {
  chosen.value = { fighter: fighter.id, during: thisTurn() };
  latest.value = null;
  plan.value = deed ? { fighter: fighter.id, deed } : null;
}

/** Whom the tray acts for: the one picked during this turn, else whoever has the turn, else this seat's own. */
export function actor(): Fighter | undefined {
  const picked = chosen.value?.during === thisTurn() ? fighterById(chosen.value.fighter) : undefined;
  const isOwn = ({ owner }: Character) => owner === seat.value || (isGm.value && !owner);
  const own = party().find((character) => isOwn(character) && !character.dead);
  return [picked, hasTheTurn(), own].find((fighter) => fighter && controls(fighter));
}
