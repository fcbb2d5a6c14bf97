import type { Character, Upset } from "../../../generated/torchlite";
import { OfferButton } from "../../../table/OfferButton";
import { Button } from "../../../ui/Button";
import { openDialog } from "../../../ui/Dialog";
import { Die } from "../../../ui/Die";
import { listed, toggled } from "../../../words";
import { change, draft, rollWith } from "../../cortex/dice/draft";
import { Help } from "../../cortex/Help";
import { type Actor, actorById, verbFor, whose } from "../../cortex/hands";
import type { Part } from "../../cortex/parts";
import { ForWhom } from "../ForWhom";
import { due, torchlite } from "../hands";
import { UpsetStakes } from "./UpsetStakes";

const names = (ids: string[]) => listed(ids.flatMap((id) => actorById(id)?.name ?? []));
const contests = (upset: string, actor?: string) =>
  torchlite.offers("upset.contest", { actor, args: { upsets: [upset] } });
const givingIn = (upset: string, actor?: string) => torchlite.offers("upset.give_in", { actor, args: { upset } });
const contested = () => (draft.value.purpose?.args as { upsets?: string[] } | undefined)?.upsets ?? [];

/** Tapping Contest on several upsets contests them at once. */
function contest({ args }: ReturnType<typeof contests>[number]): void {
  const actor = actorById(args.actor);
  const standing = draft.value.actor === args.actor ? contested().filter((id) => torchlite.get("upset", id)) : [];
  const upsets = args.upsets.reduce((chosen, id) => toggled(chosen, id), standing);
  const text = { argument: "aim", label: "what you do instead", value: draft.value.purpose?.text?.value ?? "" };
  const purpose = { title: "Contest", move: "upset.contest", args: { actor: args.actor, upsets }, text };
  if (actor && upsets.length) rollWith(actor, args.pool, purpose);
  else change({ open: false, purpose: null });
}

function Card({ upset }: { upset: Upset }) {
  const { id, name } = upset;
  const aim = torchlite.offer("upset.aim", { args: { upset: id } });
  const removed = names(upset.removes);
  const stakes = [removed && `remove ${removed}`, upset.disables && `end ${upset.disables}`].filter(Boolean);
  return (
    <article class="card" aria-label={name}>
      <header>
        <div>
          <h3>{name}</h3>
          <small>
            {whose(actorById(upset.actor)?.name)} looming upset, aimed at{" "}
            {upset.open_to_all ? "everyone" : names(upset.eligible) || "nobody"}.{" "}
            {stakes.length > 0 && <strong>It would {stakes.join(", and ")}. </strong>}
            {upset.gave_in.length > 0 && `Gave in: ${names(upset.gave_in)}.`}{" "}
            {upset.last_chance.length > 0 && `Last chance for ${names(upset.last_chance)}.`}{" "}
            {contested().includes(id) &&
              `${actorById(draft.value.actor)?.name} ${verbFor(draft.value.actor, "is", "are")} about to contest it.`}
          </small>
        </div>
        <span class="token">
          {upset.total} <Die size={upset.effect} look="effect" />
        </span>
      </header>
      <div class="row">
        <ForWhom
          offers={() => givingIn(id)}
          question="Who gives in?"
          help={`They accept “${name}”. The first time, that earns a plot point.`}
          take={({ args }) => torchlite.move("upset.give_in", args)}
        >
          Give in
        </ForWhom>
        <ForWhom offers={() => contests(id)} question="Who contests it?" take={contest}>
          Contest
        </ForWhom>
        <OfferButton
          offer={aim}
          look="small"
          onClick={({ args }) => openDialog(<UpsetStakes upset={upset} now={args} />)}
        >
          Aim…
        </OfferButton>
        <OfferButton offer={torchlite.offer("upset.resolve", { args: { upset: id } })} look="small" />
      </div>
      {givingIn(id).length > 0 && <Help move="upset.give_in" />}
    </article>
  );
}

function Prompts() {
  return (
    <>
      {due("upset.let_be").map((letBe) => {
        const { actor, upset } = letBe.args;
        const { name, total, removes, paid } = torchlite.get("upset", upset) ?? {};
        return (
          <div key={upset + actor} class="prompt">
            <p>
              Last chance for {actorById(actor)?.name}: <strong>{name}</strong>, at {total}.{" "}
              {removes?.includes(actor) && "It would remove them from the scene."}
            </p>
            <div class="row">
              <OfferButton offer={givingIn(upset, actor)[0]} look="small">
                Give in {!paid?.includes(actor) && <small>+1 PP</small>}
              </OfferButton>
              <OfferButton offer={contests(upset, actor)[0]} look="small" onClick={contest}>
                Contest
              </OfferButton>
              <OfferButton offer={letBe} look="small primary" />
            </div>
          </div>
        );
      })}
      {due("upset.fallout").map(({ args: { fallout, name } }) => {
        const { actor, size } = torchlite.get("fallout", fallout) ?? {};
        return (
          <div key={fallout} class="prompt">
            <Button look="small primary" onClick={() => torchlite.ask("upset.fallout", { fallout }, { name })}>
              Name {whose(actorById(actor)?.name)} d{size} complication
            </Button>
          </div>
        );
      })}
    </>
  );
}

function Purposes({ actor }: { actor: Actor }) {
  const text = { argument: "aim", label: "what you are changing", value: "" };
  return (
    <OfferButton
      offer={torchlite.offers("upset.loom", { actor: actor.id })[0]}
      look="chip"
      onClick={() => change({ purpose: { title: "Upset", move: "upset.loom", args: { actor: actor.id }, text } })}
    >
      As an upset
    </OfferButton>
  );
}

function Sheet({ character: { id: actor, gmc } }: { character: Character }) {
  const removal = torchlite.all("removal").find((each) => each.actor === actor);
  if (!removal || gmc) return null;
  return (
    <div class="row">
      <span class="grow help">Removed by “{removal.by}”, until the scene ends.</span>
      <OfferButton offer={torchlite.offer("actor.enter", { actor })} look="small" />
    </div>
  );
}

/** During a last chance the waiting line names the upset already. */
const looms = () => torchlite.all("upset").some((upset) => !upset.last_chance.length);

export const upsets: Part = {
  Scene: () => torchlite.all("upset").map((upset) => <Card key={upset.id} upset={upset} />),
  Status: () => (looms() ? <strong>An upset looms</strong> : null),
  Prompts,
  Purposes,
  Sheet,
};
