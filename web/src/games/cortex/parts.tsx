// Places in the Cortex screens that a game, or one of its options, fills in.
import type { ComponentType } from "preact";
import type { Character, Hitches, Roll } from "../../generated/cortex";
import { optionOn } from "../../table/state";
import type { Actor } from "./hands";

interface Slots {
  /** Ways to get a character. */
  NewCharacter: { first: boolean };
  /** Below a character's traits. */
  Sheet: { character: Character };
  /** Inside the scene's card. */
  SceneCard: object;
  /** Below the scene's card. */
  Scene: object;
  /** Buttons that add opposition. */
  AddFoe: object;
  Prompts: object;
  /** Among the controls of a pool that is being built. */
  Builder: { actor: Actor };
  /** Beside the plot point spends on dice that have landed. */
  Rolled: { roll: Roll };
  /** Further ways for the GM to buy them. */
  Hitches: { hitches: Hitches };
  Status: object;
}

export type Part = { option?: string; handMade?: string[] } & { [Name in keyof Slots]?: ComponentType<Slots[Name]> };

export const parts: Part[] = [];

export function Slot<Name extends keyof Slots>({ name, ...props }: { name: Name } & Slots[Name]) {
  return parts.map((part, place) => {
    const Filling = part[name] as ComponentType<object> | undefined;
    return Filling && (!part.option || optionOn(part.option)) && <Filling key={place} {...props} />;
  });
}
