import type { Character, Companion, Conflict, Fighter, Monster, Root } from "../../generated/torchbearer";
import { handsFor } from "../../table/hands";
import { isGm, seat } from "../../table/state";

export const tb = handsFor<Root>();

export type Creature = Character | Companion | Monster;
export type Side = Fighter["side"];
export type Action = NonNullable<Fighter["favoured"]>;

export const ACTIONS: Action[] = ["Attack", "Defend", "Feint", "Maneuver"];
export const SIDES: Side[] = ["party", "foes"];

export const creatures = (): Creature[] => [...tb.all("character"), ...tb.all("companion"), ...tb.all("monster")];
export const creatureById = (id: string | null | undefined) => creatures().find((each) => each.id === id);
export const isAlive = (creature: Creature) => !creature.is_dead;
export const heroes = () => tb.all("character").filter(isAlive);
const phase = () => tb.one("delve")?.phase ?? "adventure";
export const inTown = () => phase() === "town" || phase() === "winter";
export const theConflict = () => tb.all("conflict")[0];
export const entryOf = <T extends { name: string }>(entries: T[], name: string | null | undefined) =>
  entries.find((each) => each.name === name);

export const tacticsOf = (monster: string) => tb.all("tactics").find((each) => each.monster === monster);

/** Undefined for an adventurer, and for a monster unless this seat plays it. */
export const habitsOf = (creature: Creature) =>
  creature.kind === "monster" ? tacticsOf(creature.id) : creature.kind === "companion" ? creature : undefined;

export const members = (conflict: Conflict, side: Side) => conflict.fighters.filter((each) => each.side === side);
export const fighterById = (id: string) => theConflict()?.fighters.find((each) => each.id === id);
export const hitPoints = (conflict: Conflict, side: Side) =>
  members(conflict, side).reduce((sum, each) => sum + each.hp, 0);

/** Starts a button's words with whom it acts for, where this seat has more than one to act for. */
export const forWhom = (actor: string | null) =>
  actor && (isGm.value || creatures().filter((each) => each.owner === seat.value).length > 1)
    ? `${creatureById(actor)?.name}: `
    : "";

export const signed = (amount: number, unit: string) =>
  amount ? `${amount > 0 ? "+" : "−"}${Math.abs(amount)}${unit}` : "";

/** A weapon's rules count only while it is in hand, so a list of rules is stale once this changes. */
export const wieldedBy = (id: string) => fighterById(id)?.wields ?? "at peace";
