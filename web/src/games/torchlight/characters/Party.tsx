import { useSignal } from "@preact/signals";
import type { Character } from "../../../generated/torchlight";
import { isGm, seat } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { AddCharacter } from "../../common/characters/AddCharacter";
import { PartyHeading } from "../../common/characters/PartyHeading";
import { openQuestion, torchlight } from "../hands";
import { Making, NewCharacter } from "../making/Making";
import { Sheet } from "./Sheet";

export function Party() {
  const everyone = torchlight.all("character");
  const mine = everyone.filter((each) => each.owner === seat.value && !each.dead);
  const others = everyone.filter((each) => !mine.includes(each)).toSorted((a, b) => Number(a.dead) - Number(b.dead));
  const first = !isGm.value && !mine.length;
  const add = (
    <AddCharacter first={first}>
      <NewCharacter />
    </AddCharacter>
  );
  return (
    <>
      {first && add}
      {mine.map((character, place) => (
        <Member key={character.id} character={character} folded={place > 0} />
      ))}
      <PartyHeading
        empty={!others.length}
        invitation="No characters yet. Tap Invite above: players make their own once they are seated."
      />
      {others.map((character) => (
        <Member key={character.id} character={character} folded />
      ))}
      {!first && (isGm.value || mine.every((each) => each.in_play)) && add}
    </>
  );
}

function Member({ character, folded }: { character: Character; folded: boolean }) {
  const helping = useSignal(false);
  if (character.in_play) return <Sheet character={character} folded={folded} />;
  if (character.owner === seat.value || openQuestion(character) || helping.value)
    return <Making character={character} />;
  return (
    <div class="card">
      <p class="help">
        {character.name} is in the making, at the {character.step} step.
      </p>
      {isGm.value && (
        <Button look="small" onClick={() => (helping.value = true)}>
          Choose for them
        </Button>
      )}
    </div>
  );
}
