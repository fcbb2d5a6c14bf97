import { useLayoutEffect } from "preact/hooks";
import { isGm, seat } from "../../../table/state";
import { PartyHeading } from "../../common/characters/PartyHeading";
import { Animal } from "../animals/Animal";
import { heroes, tb } from "../hands";
import { NewCharacter } from "./NewCharacter";
import { Sheet } from "./Sheet";

export function Party() {
  const isMine = (piece: { owner: string | null }) => piece.owner === seat.value;
  const [all, animals] = [heroes(), tb.all("companion")];
  const dead = tb.all("character").filter((hero) => hero.is_dead);
  const [mine, others] = [all.filter(isMine), all.filter((hero) => !isMine(hero))];
  const [played, spare] = [others.filter((hero) => hero.owner), others.filter((hero) => !hero.owner)];
  const first = !isGm.value && !mine.length;
  // The list of adventurers is long, and whatever takes its place is read from the top.
  useLayoutEffect(() => {
    if (!isGm.value) document.querySelector(".sheet-panel")?.scrollTo(0, 0);
  }, [mine[0]?.id]);
  return (
    <>
      {first && dead.some(isMine) && (
        <p class="tb-bad">{dead.filter(isMine).at(-1)?.name} is dead. Their sheet is at the end of the party.</p>
      )}
      {first && <NewCharacter first />}
      {mine.map((hero, place) => (
        <Sheet key={hero.id} hero={hero} folded={place > 0} />
      ))}
      {animals.filter(isMine).map((animal) => (
        <Animal key={animal.id} animal={animal} />
      ))}
      <PartyHeading
        empty={!others.length && !dead.length}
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
      {dead.map((hero) => (
        <Sheet key={hero.id} hero={hero} folded />
      ))}
      {!first && <NewCharacter first={false} />}
    </>
  );
}
