import { isGm, seat } from "../../../table/state";
import { PartyHeading } from "../../common/characters/PartyHeading";
import { Animal } from "../animals/Animal";
import { tb } from "../hands";
import { NewCharacter } from "./NewCharacter";
import { Sheet } from "./Sheet";

export function Party() {
  const isMine = (piece: { owner: string | null }) => piece.owner === seat.value;
  const [all, animals] = [tb.all("character"), tb.all("companion")];
  const [mine, others] = [all.filter(isMine), all.filter((hero) => !isMine(hero))];
  const [played, spare] = [others.filter((hero) => hero.owner), others.filter((hero) => !hero.owner)];
  const first = !isGm.value && !mine.length;
  return (
    <>
      {first && <NewCharacter first />}
      {mine.map((hero, place) => (
        <Sheet key={hero.id} hero={hero} folded={place > 0} />
      ))}
      {animals.filter(isMine).map((animal) => (
        <Animal key={animal.id} animal={animal} />
      ))}
      <PartyHeading
        empty={!others.length}
        invitation="No adventurers yet. Tap Invite above: players pick or make their own once they are seated."
      />
      {[...played, ...spare].map((hero) => (
        <Sheet key={`${hero.id} ${hero.owner}`} hero={hero} folded={!isGm.value || hero !== spare[0]} />
      ))}
      {animals
        .filter((animal) => !isMine(animal))
        .map((animal) => (
          <Animal key={animal.id} animal={animal} />
        ))}
      {!first && <NewCharacter first={false} />}
    </>
  );
}
