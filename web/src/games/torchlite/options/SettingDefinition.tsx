import { download, messageOf } from "../../../api";
import type { Preview } from "../../../generated/api";
import type { Board, Element } from "../../../generated/torchlite";
import { tableApi } from "../../../table/connection";
import { isGm, seat, seatName } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { Check } from "../../../ui/fields";
import { toast } from "../../../ui/Toast";
import { capitalised } from "../../../words";
import type { Part } from "../../cortex/parts";
import { torchlite } from "../hands";

const mayMove = (board: Board) => isGm.value || !board.turn || board.turn === seat.value;
const nameOf = (id: string | null) => torchlite.get("element", id)?.name;

const exportMarkdown = () =>
  tableApi<Preview>("/previews", { move: "setting.export" }).then(
    (preview) => download("setting.md", preview.working[0] ?? ""),
    (error) => toast(messageOf(error)),
  );

function Card({ element, board }: { element: Element; board: Board }) {
  const facts = [capitalised(element.role || element.type), element.mood, seatName(element.by)];
  return (
    <li class={element.featured ? "featured" : ""}>
      <strong>
        {element.name} {element.featured && <span class="tag hot">★ Featured</span>}
      </strong>
      <small>
        {[...facts, element.redefines && `redefines ${nameOf(element.redefines)}`].filter(Boolean).join(" · ")}
      </small>
      <span class="written">{element.text}</span>
      {board.step === "feature" && mayMove(board) && !element.featured && (
        <Button
          look="small"
          label={`Feature ${element.name}`}
          onClick={() => torchlite.move("setting.feature", { element: element.id })}
        >
          Feature
        </Button>
      )}
    </li>
  );
}

function Checklist({ board }: { board: Board }) {
  const conditions = torchlite.usePreview("setting.phase_three", {}).value;
  return (
    <section class="trait-set">
      <h4>Phase two ends when</h4>
      <ul>
        {conditions?.working.map((condition) => (
          <li key={condition} class={conditions.choices.includes(condition) ? "line success" : ""}>
            {conditions.choices.includes(condition) ? "✓" : "○"} {capitalised(condition)}
          </li>
        ))}
      </ul>
      {isGm.value ? (
        <Button look="small" onClick={() => torchlite.move("setting.phase_three", {})}>
          Go on to phase three
        </Button>
      ) : (
        <Check
          label="My character could come from these cultures"
          value={board.comfortable.includes(seat.value)}
          onChange={(comfortable) => torchlite.move("setting.comfort", { comfortable })}
        />
      )}
    </section>
  );
}

function Scene() {
  const board = torchlite.one("setting-board");
  if (!board) return null;
  const done = board.step === "done";
  return (
    <article class="card" aria-label="The setting">
      <header>
        <h3>The setting{!done && `: phase ${board.phase}`}</h3>
        <Button look="small" onClick={exportMarkdown}>
          Save as Markdown
        </Button>
      </header>
      <details open={!done}>
        <summary>Cards and connections</summary>
        <ul class="setting-cards">
          {torchlite.all("element").map((element) => (
            <Card key={element.id} element={element} board={board} />
          ))}
        </ul>
        <ul class="list">
          {torchlite.all("connection").map(({ id, one, other, text }) => (
            <li key={id}>
              <span>
                <strong>
                  {nameOf(one)} — {nameOf(other)}:
                </strong>{" "}
                {text}
              </span>
            </li>
          ))}
        </ul>
      </details>
      {board.phase === 2 && <Checklist board={board} />}
    </article>
  );
}

function NextPlayer() {
  return (torchlite.usePreview("setting.pass", {}).value?.choices ?? []).map((to) => (
    <Button key={to} look="small" onClick={() => torchlite.move("setting.pass", { to })}>
      {seatName(to)} goes next
    </Button>
  ));
}

function Turn({ board }: { board: Board }) {
  const [one, other] = torchlite.all("element");
  const first = torchlite.all("connection").length ? {} : { one: one?.id, other: other?.id };
  const main = (name: string, open: () => void) => (
    <Button look="small primary" onClick={open}>
      {name}
    </Button>
  );
  switch (board.step) {
    case "first age":
      return main("Define the first Age", () => torchlite.ask("setting.first_age"));
    case "ill omen":
      return main("Define the Ill Omen", () => torchlite.ask("setting.ill_omen"));
    case "connect":
      return main("Connect two elements", () => torchlite.ask("setting.connect", {}, first));
    case "define":
      return (
        <>
          {main(`Define ${board.rolled ? `the ${board.rolled}` : "an element"}`, () =>
            torchlite.ask("setting.define", board.rolled ? { type: board.rolled } : {}),
          )}
          {!board.rolled && (
            <Button look="small" onClick={() => torchlite.ask("setting.roll_type")}>
              Roll its type
            </Button>
          )}
        </>
      );
    case "current age":
      return main("Define the current Age", () => torchlite.ask("setting.current_age"));
    case "choose":
      return <NextPlayer />;
    default:
      return <span class="grow">Choose a card to feature, on the setting’s board.</span>;
  }
}

function Prompts() {
  const board = torchlite.one("setting-board");
  if (!board || board.step === "done" || !mayMove(board)) return null;
  const forAnother = board.turn && board.turn !== seat.value;
  return (
    <div class={forAnother ? "" : "prompt"}>
      <div class="row">
        {forAnother && <span class="help">For {seatName(board.turn)}:</span>}
        <Turn board={board} />
        {forAnother && board.step !== "choose" && (
          <Button look="quiet small" onClick={() => torchlite.move("setting.skip", {})}>
            Skip
          </Button>
        )}
      </div>
    </div>
  );
}

function Status() {
  const board = torchlite.one("setting-board");
  if (!board?.turn || board.step === "done") return null;
  return <strong>Setting: {board.turn === seat.value ? "your" : `${seatName(board.turn)}’s`} turn</strong>;
}

export const settingDefinition: Part = { option: "setting-definition", Scene, Prompts, Status };
