import { controls, isGm } from "../../table/state";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { FreeRoll } from "../common/table/FreeRoll";
import { ConflictPrompts } from "./conflicts/ConflictPrompts";
import { heroes, tb, theConflict } from "./hands";
import { OmenPrompt, SetbackPrompt } from "./rolls/Setbacks";
import { isMine, TestPrompt } from "./rolls/Tests";

export function Tray() {
  const [conflict, tests, omens] = [theConflict(), tb.all("test"), tb.all("omen")];
  const setbacks = isGm.value
    ? tb.all("setback").filter((each) => !omens.some((omen) => omen.setback === each.id))
    : [];
  const idle = !conflict && !tests.length && !omens.length && !setbacks.length;
  return (
    <>
      {omens.map((omen) => (
        <OmenPrompt key={omen.id} omen={omen} />
      ))}
      {setbacks.map((setback) => (
        <SetbackPrompt key={setback.id} setback={setback} />
      ))}
      {conflict && <ConflictPrompts conflict={conflict} />}
      {tests
        .toSorted((one, other) => Number(isMine(one)) - Number(isMine(other)))
        .map((test) => (
          <TestPrompt key={test.id} test={test} />
        ))}
      {idle && (
        <div class="row">
          <span class="help grow">
            {heroes().some(controls) ? "Tap a skill on a sheet to test it." : "Tests start from an adventurer’s sheet."}
          </span>
          <Button look="small" icon="dice" onClick={() => openDialog(<FreeRoll />)}>
            Any dice
          </Button>
        </div>
      )}
    </>
  );
}
