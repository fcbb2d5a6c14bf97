// Choices that follow a roll. None of them holds play up.
import { useSignal } from "@preact/signals";
import type { Blow, Failure, Hitches, Opportunities } from "../../generated/torchlite";
import { isGm, isReplaced } from "../../table/state";
import { Button } from "../../ui/Button";
import { closeDialog, Dialog, openDialog } from "../../ui/Dialog";
import { Die } from "../../ui/Die";
import { Form } from "../../ui/Form";
import { Check, Group, TextField } from "../../ui/fields";
import { counted } from "../../words";
import { Help } from "../cortex/Help";
import { actorById, afflicts, heroes, isAsset, myCharacters, stressKinds } from "../cortex/hands";
import { isInStory, Slot } from "../cortex/parts";
import { torchlite } from "./hands";

export function Prompts() {
  const hero =
    !isGm.value &&
    myCharacters().find((character) => !character.gmc && isInStory(character) && character.plot_points > 0);
  const opportunities = torchlite.all("opportunities");
  return (
    <>
      {isGm.value && torchlite.all("hitches").map((hitches) => <HitchPrompt key={hitches.id} hitches={hitches} />)}
      {isGm.value && torchlite.all("failure").map((failure) => <FailurePrompt key={failure.id} failure={failure} />)}
      {torchlite.all("blow").map((blow) => (
        <BlowPrompt key={blow.id} blow={blow} />
      ))}
      {hero && opportunities[0] && (
        <div class="row">
          <span class="grow">
            The GM rolled {counted(opportunities.flatMap((each) => each.sizes).length, "opportunity", "opportunities")}.
          </span>
          <Button
            look="small"
            onClick={() => opportunities[0] && openDialog(<Seize opportunities={opportunities[0]} actor={hero.id} />)}
          >
            Seize… <small>1 PP</small>
          </Button>
        </div>
      )}
    </>
  );
}

const Skip = ({ piece, children }: { piece: string; children: string }) => (
  <Button look="quiet small" onClick={() => torchlite.move("discard", { piece })}>
    {children}
  </Button>
);

function HitchPrompt({ hitches }: { hitches: Hitches }) {
  return (
    <div class="prompt">
      <div class="row">
        <span class="grow">
          <strong>{hitches.name}</strong> rolled {counted(hitches.sizes.length, "hitch", "hitches")}.
        </span>
        <Skip piece={hitches.id}>Let it pass</Skip>
        <Slot name="Hitches" hitches={hitches} />
        <Button
          look={isReplaced("hitch.buy") ? "small" : "small primary"}
          onClick={() => openDialog(<BuyHitch hitches={hitches} />)}
        >
          {isReplaced("hitch.buy") ? "Complication…" : "Buy…"}
        </Button>
      </div>
      <Help move={isReplaced("hitch.buy") ? "bane.buy" : "hitch.buy"} />
    </div>
  );
}

function BuyHitch({ hitches }: { hitches: Hitches }) {
  const name = useSignal("");
  const exploit = useSignal(false);
  const challenge = torchlite.get("challenge", hitches.opponent);
  const held =
    actorById(hitches.actor)
      ?.traits.filter(afflicts)
      .map((trait) => trait.name) ?? [];
  const buy = () =>
    torchlite.send(exploit.value ? "hitch.exploit" : isReplaced("hitch.buy") ? "bane.complicate" : "hitch.buy", {
      hitches: hitches.id,
      complication: name.value,
    });
  return (
    <Dialog
      title={`Buy ${hitches.name}’s hitch`}
      help="They earn a plot point, and take a complication or one of theirs gets worse."
    >
      <Form submit="Buy the hitch" onSubmit={() => buy().then(closeDialog)}>
        <TextField label="Complication" required value={name.value} onChange={(text) => (name.value = text)} />
        <div class="row">
          {[...new Set([...held, ...stressKinds()])].map((each) => (
            <Button key={each} look="chip" pressed={name.value === each} onClick={() => (name.value = each)}>
              {each}
            </Button>
          ))}
        </div>
        {challenge && (
          <Check
            label={`Pay with a die from ${challenge.name}`}
            help={`No plot point is paid, and the complication is the hitched d${hitches.sizes[0]}.`}
            value={exploit.value}
            onChange={(on) => (exploit.value = on)}
          />
        )}
      </Form>
    </Dialog>
  );
}

function FailurePrompt({ failure }: { failure: Failure }) {
  const harder = useSignal(false);
  const inflict = (stress: string) =>
    torchlite.move("failure.stress", { failure: failure.id, stress, use_effect: harder.value });
  return (
    <div class="prompt">
      <div class="row">
        <span class="grow">
          <strong>{failure.name}</strong> failed. Which stress?
        </span>
        {failure.effect && (
          <Button look="chip" pressed={harder.value} onClick={() => (harder.value = !harder.value)}>
            Use the d{failure.effect} effect
          </Button>
        )}
        <Skip piece={failure.id}>None</Skip>
      </div>
      <div class="row">
        {stressKinds().map((kind) => (
          <Button key={kind} look={kind === failure.usual ? "small primary" : "small"} onClick={() => inflict(kind)}>
            {kind}
          </Button>
        ))}
      </div>
    </div>
  );
}

function BlowPrompt({ blow }: { blow: Blow }) {
  const challenge = torchlite.get("challenge", blow.challenge);
  return (
    <div class="prompt">
      <div class="row">
        <span class="grow">
          Which die of <strong>{challenge?.name}</strong> does the d{blow.effect} effect hit?
        </span>
        {[...new Set(challenge?.dice)].map((die) => (
          <Button
            key={die}
            look="die-button"
            prefix="Hit a"
            onClick={() => torchlite.move("challenge.strike", { blow: blow.id, die })}
          >
            <Die size={die} look={die === blow.usual ? "lit" : ""} />
          </Button>
        ))}
      </div>
      <Help move="challenge.strike" />
    </div>
  );
}

function Seize({ opportunities, actor }: { opportunities: Opportunities; actor: string }) {
  const seize = async (of: string, trait: string) =>
    (await torchlite.move("opportunity.seize", { opportunities: opportunities.id, actor, trait, of })) && closeDialog();
  return (
    <Dialog
      title="Seize an opportunity"
      help="Spend a plot point to step an asset up, or a complication or stress down."
    >
      <div class="stack">
        {heroes()
          .toSorted((one, other) => Number(other.id === actor) - Number(one.id === actor))
          .map((hero) => (
            <Group key={hero.id} label={hero.name}>
              <div class="traits">
                {[...hero.traits.filter(afflicts), ...hero.traits.filter(isAsset)].map((trait) => (
                  <Button
                    key={trait.name}
                    look={afflicts(trait) ? "trait harmful" : "trait"}
                    onClick={() => seize(hero.id, trait.name)}
                  >
                    <Die size={trait.size} />
                    {trait.name}
                  </Button>
                ))}
              </div>
            </Group>
          ))}
      </div>
    </Dialog>
  );
}
