// Choices that wait for someone: a dodge, armour dice, a braced strike or a save.
import type { ComponentChildren } from "preact";
import { isGm, isMyJob } from "../../table/state";
import { Button } from "../../ui/Button";
import { fighterById, torchlight } from "./hands";
import { Roller } from "./Roller";

interface Waiting {
  id: string;
  target: string;
  text: string;
  /** What the GM's skipping it comes to. */
  skip: string;
  answer: ComponentChildren;
}

export function waiting(): Waiting[] {
  const name = (id: string) => fighterById(id)?.name;
  return [
    ...torchlight.all("dodge").map(({ id, target, deed }) => ({
      id,
      target,
      text: `${deed}. Dodge, and give up this round’s move?`,
      skip: "Let it land",
      answer: (
        <Roller move="dodge" args={{ hit: id }} label="Dodge">
          <Button onClick={() => torchlight.move("dodge", { hit: id, dodge: false })}>Take the hit</Button>
        </Roller>
      ),
    })),
    ...torchlight.all("wound").map(({ id, target, damage }) => ({
      id,
      target,
      text: `${name(target)} rolls armour against ${damage} damage.`,
      skip: "Roll for them",
      answer: <Roller move="answer" args={{ awaited: id }} label="Roll armour" />,
    })),
    ...torchlight.all("counter").map(({ id, target }) => ({
      id,
      target,
      text: `${name(target)} is charged, and strikes first.`,
      skip: "Roll for them",
      answer: <Roller move="answer" args={{ awaited: id }} label="Strike" />,
    })),
    ...torchlight.all("resistance").map(({ id, target, spell }) => ({
      id,
      target,
      text: `${name(target)} saves against ${spell.name}.`,
      skip: "Roll for them",
      answer: <Roller move="answer" args={{ awaited: id }} label="Roll the save" />,
    })),
  ];
}

export function Prompts() {
  return waiting().map(({ id, target, text, skip, answer }) => {
    const mine = isMyJob(fighterById(target));
    if (!mine && !isGm.value) return null;
    return (
      <section key={id} class="prompt" aria-label="A choice">
        <p>{text}</p>
        {mine ? (
          answer
        ) : (
          <details>
            <summary>Answer for them</summary>
            {answer}
            <Button look="small" onClick={() => torchlight.move("discard", { piece: id })}>
              {skip}
            </Button>
          </details>
        )}
      </section>
    );
  });
}
