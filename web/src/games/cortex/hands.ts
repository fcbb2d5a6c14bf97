import type { Character, Root, Sfx, Trait } from "../../generated/cortex";
import { handsFor } from "../../table/hands";
import { controlsFor, offered } from "../../table/offers";
import { controls, isGm, pieces, seat } from "../../table/state";

export const cortex = handsFor<Root>();

export type Size = Trait["size"];
export const SIZES: Size[] = [4, 6, 8, 10, 12];

/** What characters have in common with each game's own kinds of foe. */
export type Actor = Pick<
  Character,
  | "id"
  | "audience"
  | "name"
  | "owner"
  | "side"
  | "is_plural"
  | "traits"
  | "taken_out"
  | "offstage"
  | "usual_traits"
  | "sfx"
  | "resting"
  | "spent"
  | "lingering"
> &
  Partial<Pick<Character, "own_sets" | "gmc">> & {
    kind: string;
  };

export const actorById = (id: string | null | undefined) => pieces.value.get(id ?? "") as Actor | undefined;
export const actors = () => [...pieces.value.values()].filter((piece) => "usual_traits" in piece) as unknown as Actor[];
/** A verb as it follows the name of this actor, who may be a mob. */
export const verbFor = (id: string | null | undefined, one: string, many: string) =>
  actorById(id)?.is_plural ? many : one;
export const whose = (name = "") => (/[^isu]s$/.test(name) ? `${name}’` : `${name}’s`);
export const inSight = () => actors().filter((actor) => actor.audience.players);
export const heroes = () => cortex.all("character").filter((character) => !character.gmc);

/** The table's, and any that this actor brought from another table. */
export const traitSets = (actor?: Actor) => [...(cortex.one("cortex-rules")?.sets ?? []), ...(actor?.own_sets ?? [])];
export const stressKinds = () => cortex.one("cortex-rules")?.stress_kinds ?? [];
/** Those on the sheet, the house rules that bind this actor, and those that everyone has. */
export function sfxOf(actor: Actor): Sfx[] {
  const { common_sfx = [], house_sfx = [] } = cortex.one("cortex-rules") ?? {};
  const all = [
    ...actor.sfx,
    ...house_sfx.filter(({ binds }) => binds === "everyone" || binds === actor.side),
    ...common_sfx,
  ];
  return all.filter((sfx) => all.find(({ name }) => name === sfx.name) === sfx);
}
export const afflicts = (trait: Trait) => ["complication", "stress", "trauma"].includes(trait.set);
export const isAsset = (trait: Trait) => trait.set === "asset" || trait.set === "signature";

/** The server lists a roll for each one whom this seat may roll for. */
export const rollsFor = (actor: string | null | undefined) =>
  !!actor && controlsFor("act", { actor }).length + controlsFor("react", { actor }).length > 0;

/** The server names everyone in play as a roller or as an opponent. */
export const isInPlay = ({ id }: { id: string }) =>
  rollsFor(id) || controlsFor("act", { args: { against: id } }).length > 0;

const questions = (prompt: string) =>
  [...offered.value.waiting, ...offered.value.optional].filter((line) => line.prompt === prompt);

export const isAsking = (prompt: string) => questions(prompt).length > 0;

/** A player who is marked as away may still answer. */
export const asksMe = (prompt: string) =>
  questions(prompt).some(
    (line) => line.seat === seat.value || (!isGm.value && !!line.actor && controls(actorById(line.actor))),
  );
