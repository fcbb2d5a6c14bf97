import type { Root } from "../../generated/torg";
import { catalog } from "../../table/state";
import { Button } from "../../ui/Button";
import { torg } from "./hands";

type Moves = Root["moves"];

/** Opens a move's form, and says first what the move does and costs. */
export function MoveTile<K extends keyof Moves>(props: { move: K; fixed?: Partial<Moves[K]>; children: string }) {
  return (
    <Button look="tile" onClick={() => torg.ask(props.move, props.fixed)}>
      <strong>{props.children}</strong>
      <small>{catalog.value?.moves.find((each) => each.name === props.move)?.help}</small>
    </Button>
  );
}
