import { messageOf } from "../../../api";
import { Button } from "../../../ui/Button";
import { openDialog } from "../../../ui/Dialog";
import { toast } from "../../../ui/Toast";
import { asPlayer, NewCharacter as Choices } from "../../cortex/characters/NewCharacter";
import { torchlite } from "../hands";

// These are used once for a character, so a table's first load goes without them.
const open = (form: "QuickCreation" | "GuidedCreation") =>
  import("./creation").then(
    ({ [form]: Form }) => openDialog(<Form />),
    (error) => toast(messageOf(error)),
  );

export function NewCharacter({ first }: { first: boolean }) {
  return (
    <Choices
      first={first}
      ready={torchlite.pack("ready characters")}
      take={(name) => torchlite.move("character.ready", { name })}
    >
      <Button onClick={() => open("QuickCreation")}>Quick creation</Button>
      <Button onClick={() => open("GuidedCreation")}>Guided creation</Button>
      <Button onClick={() => torchlite.ask("character.random", asPlayer())}>Roll at random</Button>
      <Button onClick={() => torchlite.ask("character.element")}>Roll one element</Button>
    </Choices>
  );
}
