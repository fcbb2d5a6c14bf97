import { OfferButton } from "../../../table/OfferButton";
import { Button } from "../../../ui/Button";
import { building, change, draft, rollOffer } from "../../cortex/dice/draft";
import { Help } from "../../cortex/Help";
import { type Actor, actorById, verbFor, whose } from "../../cortex/hands";
import type { Part } from "../../cortex/parts";
import { due, torchlite } from "../hands";

function Purposes({ actor }: { actor: Actor }) {
  const against = actorById(draft.value.against);
  const args = against && { actor: actor.id, against: against.id };
  // Any pool will do to learn whether these two may have a contest.
  const trial = torchlite.usePreview("contest.start", args ? { ...args, pool: { extra: "d4" } } : null);
  if (!against || !args || trial.error) return null;
  const purpose = {
    title: `Contest with ${against.name}`,
    move: "contest.start",
    args,
    text: { argument: "complication", label: "the loser’s complication", value: "Outdone" },
  };
  return (
    <Button look="chip" onClick={() => change({ purpose })}>
      As a contest
    </Button>
  );
}

function Prompts() {
  return due("contest.roll").map((answer) => {
    if (draft.value.purpose?.move === "contest.roll" && building()?.id === answer.actor) return null;
    const standing = torchlite.get("contest", answer.prompt)?.standing;
    return (
      <div key={answer.prompt} class="prompt">
        <div class="row">
          <span class="grow">
            <strong>{actorById(answer.actor)?.name}</strong>{" "}
            {standing
              ? `must beat ${whose(standing.name)} ${standing.total}.`
              : `${verbFor(answer.actor, "opens", "open")} the contest.`}
          </span>
          <OfferButton offer={torchlite.offer("contest.give_in", { prompt: answer.prompt })} look="small" />
          <OfferButton offer={answer} look="small primary" onClick={() => rollOffer(answer, "Contest")} />
        </div>
        <Help move="contest.give_in" />
      </div>
    );
  });
}

export const contests: Part = {
  option: "contests",
  Purposes,
  Prompts,
  draws: ({ move }) => move.startsWith("contest."),
  handMade: ["contest.start", "contest.roll"],
};
