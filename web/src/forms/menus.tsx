// The way to a rare move from the piece that it acts on. The other way is search.
import type { MoveInfo, Piece } from "../generated/api";
import { saveAs } from "../table/files";
import { gameUi } from "../table/layout";
import { controls, isGm, labelOf } from "../table/state";
import { Button } from "../ui/Button";
import { Dialog, openDialog } from "../ui/Dialog";
import { later } from "../ui/later";
import { MoveForm, movesInForce } from "./MoveForm";
import { Override } from "./Override";
import { resolved, type Schema } from "./schema";

const ChoosePortrait = later(async () => (await import("../games/common/pictures/Choosing")).ChoosePortrait);
const History = later(async () => (await import("../games/common/campaign/History")).History);

const HAND_MADE = [
  ...["star", "recap.redraft", "undo", "rewind", "table.option", "character.import", "character.upload"],
  ...["wealth.choose", "coins.give", "coins.pay", "coins.split", "purchase.add", "purchase.mission", "purchase.make"],
  ...["pack.put", "pack.drop", "pack.upload", "pack.restore", "rumor.deal", "rumor.gather", "table.roll"],
  ...["rule.write", "rule.propose", "rule.decide", "rule.drop", "rule.use", "rule.answer", "rule.end", "rule.refill"],
  ...["luggage.decide", "portrait.upload", "portrait.set", "image.upload", "image.edit", "scene.read", "scene.mark"],
  ...[
    "adventure.upload",
    "paste.add",
    "adventure.add",
    "adventure.move",
    "adventure.include",
    "adventure.write",
    "page.add",
    "page.edit",
    "page.move",
  ],
];

export const formMoves = () =>
  movesInForce.value.filter((move) => !HAND_MADE.includes(move.name) && !gameUi.value?.handMade.includes(move.name));

function MoveButton({ move, open }: { move: MoveInfo; open: () => void }) {
  return (
    <Button look="tile" onClick={open}>
      <strong data-move={move.name}>{move.title}</strong>
      <small>{move.help}</small>
    </Button>
  );
}

/** The argument of a move that this piece could be: its first piece, if the kinds agree. */
function argumentFor(move: MoveInfo, piece: Piece): string | undefined {
  const root = move.schema as Schema;
  for (const [name, field] of Object.entries(root.properties ?? {})) {
    const pick = resolved(field, root)["x-pick"];
    if (!pick?.kinds) continue;
    const fits = pick.kinds.includes(piece.kind) && (!pick.own || controls(piece as { owner?: string }));
    return fits ? name : undefined;
  }
}

export function PieceMenu({ piece }: { piece: Piece }) {
  const moves = formMoves().flatMap((move) => {
    const argument = argumentFor(move, piece);
    return argument && (gameUi.value?.suitsMenu?.(move.name, piece) ?? true) ? [{ move, argument }] : [];
  });
  const hasSheet = piece.kind === "character";
  const portraying = movesInForce.value.find((move) => move.name === "portrait.set");
  if (!moves.length && !isGm.value && !hasSheet) return null;
  const form = (move: MoveInfo, argument: string) =>
    move.name === "override" ? (
      <Override piece={piece} />
    ) : (
      <MoveForm name={move.name} fixed={{ [argument]: piece.id }} />
    );
  const menu = (
    <Dialog title={labelOf(piece)}>
      <div class="menu">
        {moves.map(({ move, argument }) => (
          <MoveButton key={move.name} move={move} open={() => openDialog(form(move, argument))} />
        ))}
        {portraying && argumentFor(portraying, piece) && (
          <Button look="tile" onClick={() => openDialog(<ChoosePortrait holder={piece} />)}>
            <strong>Portrait</strong>
            <small>It shows on the screen and on the printed sheet.</small>
          </Button>
        )}
        {hasSheet && (
          <Button look="tile" onClick={() => openDialog(<History id={piece.id} name={labelOf(piece)} />)}>
            <strong>History</strong>
            <small>How they have grown, session by session.</small>
          </Button>
        )}
        {hasSheet && (
          <Button look="tile" onClick={() => saveAs(`${labelOf(piece)}.json`, `/characters/${piece.id}`)}>
            <strong>Save as a file</strong>
            <small>Any table of this game can bring it in.</small>
          </Button>
        )}
      </div>
    </Dialog>
  );
  return <Button look="quiet" icon="more" label={`More for ${labelOf(piece)}`} onClick={() => openDialog(menu)} />;
}
