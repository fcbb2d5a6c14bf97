import { isGm, seat } from "../../../table/state";
import { PartyHeading } from "../../common/characters/PartyHeading";
import { cortex, heroes, rollsFor } from "../hands";
import { outAs, Slot } from "../parts";
import { Sheet } from "./Sheet";

export function Party() {
  const mine = cortex
    .all("character")
    .filter((character) => character.owner === seat.value)
    .sort((one, other) => Number(rollsFor(other.id)) - Number(rollsFor(one.id)));
  const others = heroes().filter((hero) => !mine.includes(hero));
  // A new character is not among the offers for a moment, so it takes a game's word to say that one is gone.
  const first = !isGm.value && mine.every((each) => outAs(each) && !rollsFor(each.id));
  return (
    <>
      {first && <Slot name="NewCharacter" first />}
      {mine.map((character, place) => (
        <Sheet key={`${character.id} ${place}`} character={character} folded={place > 0} />
      ))}
      <PartyHeading
        empty={!others.length}
        invitation="No characters yet. Tap Invite above: players pick or make their own once they are seated."
      />
      {others.map((character) => (
        <Sheet key={character.id} character={character} folded />
      ))}
      {!first && <Slot name="NewCharacter" first={false} />}
    </>
  );
}
