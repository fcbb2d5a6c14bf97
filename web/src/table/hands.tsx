// A game's typed way into the table: its pieces, its moves and its packs.
import { MoveForm } from "../forms/MoveForm";
import { knownEntries, packEntries } from "../games/common/game_data/packs";
import type { Root } from "../generated/common";
import { openDialog } from "../ui/Dialog";
import { type Control, controlsFor, type Match } from "./offers";
import { attempt, send } from "./outbox";
import { usePreview } from "./preview";
import { ofKind, pieces } from "./state";

type Key<T> = keyof T & string;

export function handsFor<G extends { pieces: object; moves: object; packs: object }>() {
  type P = G["pieces"];
  type M = G["moves"];
  return {
    all: <K extends Key<P>>(kind: K) => ofKind(kind) as P[K][],
    /** Undefined while it is hidden from this seat. */
    one: <K extends Key<P>>(kind: K) => pieces.value.get(kind) as P[K] | undefined,
    get: <K extends Key<P>>(kind: K, id: string | null | undefined) => {
      const piece = pieces.value.get(id ?? "");
      return (piece?.kind === kind ? piece : undefined) as P[K] | undefined;
    },
    pack: <K extends Key<G["packs"]>>(pack: K) => packEntries(pack) as G["packs"][K][],
    /** It finds one that the table has struck too, since a character may still carry that. */
    entry: <K extends Key<G["packs"]>>(pack: K, name: string | null | undefined) =>
      knownEntries(pack).find((entry) => entry.name === name) as G["packs"][K] | undefined,
    /** Makes a move, shows any refusal, and says whether it was made. */
    move: <K extends Key<M>>(name: K, args: M[K], faces?: number[]) => attempt(name, args as object, faces),
    /** The offers of that move which the rules allow now. */
    offers: <K extends Key<M>>(name: K, match?: Match<M[K]>) =>
      controlsFor(name, match).filter((each) => !each.reason) as Control<K, M[K] & object>[],
    /** The one to make a button of: the usual one, else any that is allowed, else one that says why it is not. */
    offer: <K extends Key<M>>(name: K, match?: Match<M[K]>) => {
      const found = controlsFor(name, match) as Control<K, M[K] & object>[];
      return found.find((each) => each.usual && !each.reason) ?? found.at(0);
    },
    /** Makes a move and throws any refusal, for a form to show. */
    send: <K extends Key<M>>(name: K, args: M[K], faces?: number[]) => send(name, args as object, faces),
    /** Opens a move's generated form. `fixed` arguments are not asked for; `initial` ones are filled in. */
    ask: <K extends Key<M>>(name: K, fixed: Partial<M[K]> = {}, initial: Partial<M[K]> = {}) =>
      openDialog(<MoveForm name={name} fixed={fixed} initial={initial} />),
    usePreview: <K extends Key<M>>(name: K, args: M[K] | null) => usePreview(name, args as object | null),
  };
}

export const common = handsFor<Root>();
