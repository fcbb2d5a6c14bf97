import type { Character } from "../../../generated/torchlite";
import { controls, isGm } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { cortex, fallsToMe } from "../../cortex/hands";
import type { Part } from "../../cortex/parts";
import { torchlite } from "../hands";

const sessionIsOver = () => !cortex.one("session")?.running;

function Sheet({ character }: { character: Character }) {
  if (!controls(character) || character.gmc) return null;
  const actor = character.id;
  const hasDrives = character.traits.some((trait) => trait.tags.includes("drive"));
  const buttons: [string, boolean, () => void][] = [
    ["Choose two drives", !hasDrives, () => torchlite.ask("drives.choose", { actor })],
    ["Question one", hasDrives, () => torchlite.ask("drives.question", { actor })],
    ["Temporary drive", true, () => torchlite.ask("drives.temporary", isGm.value ? { actor } : { actor, free: false })],
    ["Shift", hasDrives && sessionIsOver(), () => torchlite.ask("drives.shift", { actor })],
    ["Buy one", sessionIsOver(), () => torchlite.ask("drives.buy", { actor })],
    ["Form", isGm.value, () => torchlite.ask("drives.form", {}, { form: torchlite.one("drives")?.form })],
  ];
  return (
    <section class="trait-set">
      <h4>Changing drives</h4>
      <div class="row">
        {buttons.map(
          ([name, shown, open]) =>
            shown && (
              <Button key={name} look="small" onClick={open}>
                {name}
              </Button>
            ),
        )}
      </div>
    </section>
  );
}

function Prompts() {
  return torchlite.all("question").map(
    (question) =>
      sessionIsOver() &&
      fallsToMe(question.actor) && (
        <div key={question.id} class="prompt">
          <div class="row">
            <span class="grow">
              “{question.was}” became “{question.name}”.
            </span>
            <Button look="small primary" onClick={() => torchlite.ask("drives.answer", { question: question.id })}>
              Decide what stays…
            </Button>
          </div>
        </div>
      ),
  );
}

export const drives: Part = { option: "drives", Sheet, Prompts };
