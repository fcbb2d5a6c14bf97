import { Button } from "../../../ui/Button";
import type { Part } from "../../cortex/parts";
import { torchlite } from "../hands";

const banked = (actor: string | null) => torchlite.one("hero-dice")?.banked[actor ?? ""] ?? [];

export const heroDice: Part = {
  option: "hero-dice",
  Tags: ({ actor }) =>
    banked(actor.id).map((size) => (
      <span key={size} class="tag hot">
        Hero d{size}
      </span>
    )),
  Rolled: ({ roll }) =>
    banked(roll.actor).map((size) => (
      <Button key={size} look="chip" onClick={() => torchlite.ask("hero_die.spend", { roll: roll.id, size })}>
        Hero d{size} <small>1 PP</small>
      </Button>
    )),
};
