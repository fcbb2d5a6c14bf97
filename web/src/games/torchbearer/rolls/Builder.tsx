// The roll being built: what can be added, each die's reason, and the exact chance.
import { useSignal } from "@preact/signals";
import type { Preview } from "../../../generated/api";
import type { Character, Root, Test } from "../../../generated/torchbearer";
import { Button } from "../../../ui/Button";
import { Problem } from "../../../ui/Form";
import { AdviceTable, Chances, changeFrom, ExactChances, TotalsChart } from "../../../ui/Odds";
import { FaceInputs, RealDiceSwitch, useRealDice } from "../../../ui/RealDice";
import { toggled } from "../../../words";
import { RuleTicks } from "../../common/house_rules/RuleTicks";
import { creatureById, tb } from "../hands";
import { Chip, Stepper } from "../parts";

type Plan = NonNullable<Root["moves"]["test.roll"]["plan"]>;
type Planning = { test: Test; hero: Character; plan: Plan; set: (change: Partial<Plan>) => void; preview?: Preview };

const USES = { benefit: "helps", hinder: "−1D for a check", "aid opponent": "+2D to them, for 2 checks" } as const;

const WITHOUT_A_CHIP = ["Persona", "A helper", "Fate for sixes"];

export const titleOf = (test: Test) => `${test.actor ? test.skill : ""} ${test.aim}`.trim();

function Switch({
  plan,
  set,
  name,
  children,
  preview,
}: Pick<Planning, "plan" | "set" | "preview"> & { name: keyof Plan; children: string }) {
  return (
    <Chip on={!!plan[name]} hint={changeFrom(preview, children)} onClick={() => set({ [name]: !plan[name] })}>
      {children}
    </Chip>
  );
}

function Usual(props: Planning) {
  const { test, hero, plan, set, preview } = props;
  const skill = plan.skill ?? test.skill;
  const lacking = ![...hero.abilities, ...hero.trained].some((each) => each.name === skill);
  const uses = (Object.keys(USES) as (keyof typeof USES)[]).filter((use) => test.versus || use !== "aid opponent");
  return (
    <>
      {test.other_skills.map((other) => (
        <Chip
          key={other}
          on={skill === other}
          onClick={() => set({ skill: skill === other ? null : other, use_nature: false })}
        >
          Roll {other}
        </Chip>
      ))}
      {hero.traits.map(({ name }) => (
        <Chip
          key={name}
          on={plan.trait === name}
          hint={changeFrom(preview, name)}
          onClick={() => set({ trait: plan.trait === name ? null : name, trait_use: "benefit" })}
        >
          {name}
        </Chip>
      ))}
      {plan.trait &&
        uses.map((use) => (
          <Chip key={use} on={(plan.trait_use ?? "benefit") === use} onClick={() => set({ trait_use: use })}>
            {USES[use]}
          </Chip>
        ))}
      {hero.persona > 0 && (
        <>
          <Stepper
            label="Persona"
            max={hero.persona_for_a_roll}
            value={plan.persona ?? 0}
            onChange={(persona) => set({ persona })}
          />
          {(plan.tap_nature || changeFrom(preview, "Tap Nature")) && (
            <Switch {...props} name="tap_nature">
              Tap Nature
            </Switch>
          )}
        </>
      )}
      {lacking && (
        <Switch {...props} name="use_nature">
          Roll Nature instead
        </Switch>
      )}
      {(plan.tap_nature || plan.use_nature || skill === "Nature") && (
        <Switch {...props} name="within_nature">
          {`It is ${hero.descriptors.join(" or ")}`}
        </Switch>
      )}
      {test.takes_cash &&
        hero.items
          .filter((item) => item.cash)
          .map(({ id, name, cash }) => (
            <Chip key={id} on={!!plan.cash?.includes(id)} onClick={() => set({ cash: toggled(plan.cash ?? [], id) })}>
              {name} +{cash}D
            </Chip>
          ))}
    </>
  );
}

function Kit(props: Planning) {
  const { hero, plan, set } = props;
  const stock = hero.items.filter((item) => hero.supplies.includes(item.id));
  return (
    <div class="row">
      <Switch {...props} name="supplies">
        Supplies
      </Switch>
      {stock.map(({ id, name }) => (
        <Chip key={id} on={plan.supply === id} onClick={() => set({ supply: plan.supply === id ? null : id })}>
          Use up {name.toLowerCase()}
        </Chip>
      ))}
      <Switch {...props} name="no_tools">
        No tools
      </Switch>
    </div>
  );
}

/** Without whatever the adventurer has lost since it was chosen. */
const affordable = (plan: Plan, hero: Character): Plan => {
  const carried = (id?: string | null) => hero.items.some((item) => item.id === id);
  return {
    ...plan,
    trait: hero.traits.some(({ name }) => name === plan.trait) ? plan.trait : null,
    supply: carried(plan.supply) ? plan.supply : null,
    cash: plan.cash?.filter(carried),
    persona: Math.min(plan.persona ?? 0, hero.persona_for_a_roll),
    tap_nature: plan.tap_nature && hero.persona > 0,
  };
};

export function Builder({ test }: { test: Test }) {
  const draft = useSignal<Plan>({});
  const more = useSignal(false);
  const using = useSignal<string[]>([]);
  const actor = creatureById(test.actor);
  const chosen = { ...tb.offer("test.roll", { prompt: test.id })?.args.plan, ...draft.value };
  const plan = actor?.kind === "character" ? affordable(chosen, actor) : chosen;
  const set = (change: Partial<Plan>) => (draft.value = { ...draft.value, ...change });
  const args = { test: test.id, plan, using: using.value };
  const preview = tb.usePreview("test.roll", args);
  const planning = actor?.kind === "character" ? { test, hero: actor, plan, set, preview: preview.value } : undefined;
  const elsewhere = preview.value?.advice.filter(({ name }) => WITHOUT_A_CHIP.includes(name)) ?? [];
  const [summary, ...working] = preview.value?.working ?? [];
  // More than a pass and its two lesser chances: each is an outcome of its own, as the five bonds are.
  const { success, ...lesser } = preview.value?.odds ?? {};
  const outcomes = Object.keys(lesser).length > 2 ? Object.entries(lesser) : [];
  const real = useRealDice(preview.value?.pool ?? []);
  const knacks = actor?.kind === "companion" && test.intent.purpose !== "action" ? actor.skills : [];
  return (
    <div class="prompt">
      <div class="tb-heading">
        <p class="grow">
          <strong>{test.roller}</strong>: {titleOf(test)}{" "}
          {test.free && !test.in_conflict && <span class="tag">Free</span>}
        </p>
        {tb.offers("test.cancel", { prompt: test.id }).length > 0 && (
          <Button
            look="quiet small"
            icon="close"
            label="Call off the test"
            onClick={() => tb.move("test.cancel", { test: test.id })}
          />
        )}
      </div>
      <div class="row tb-optional">
        {planning && <Usual {...planning} />}
        {knacks.map(({ name }) => (
          <Chip key={name} on={plan.trait === name} onClick={() => set({ trait: plan.trait === name ? null : name })}>
            {name}
          </Chip>
        ))}
      </div>
      <RuleTicks choices={preview.value?.rules} value={using.value} onChange={(keys) => (using.value = keys)} />
      <ul class="tb-working" aria-label="The working">
        {summary && <li class="tb-sum">{summary}</li>}
        {working.map((line, place) => (
          <li key={place}>{line}</li>
        ))}
      </ul>
      {outcomes.length > 0 && (
        <ul class="tb-working" aria-label="The outcomes">
          {outcomes.map(([name, chance]) => (
            <li key={name}>
              {name} <strong>{chance.percent}</strong>
            </li>
          ))}
        </ul>
      )}
      {!more.value && elsewhere.length > 0 && (
        <small>What if: {elsewhere.map(({ name, change }) => `${name} ${change}`).join(" · ")}</small>
      )}
      {more.value && (
        <>
          {planning && <Kit {...planning} />}
          <div class="row">
            <Stepper
              label="Other dice"
              min={-9}
              max={9}
              value={plan.other_dice ?? 0}
              onChange={(other_dice) => set({ other_dice })}
            />
            <Stepper
              label="Other ±s"
              min={-9}
              max={9}
              value={plan.other_successes ?? 0}
              onChange={(other_successes) => set({ other_successes })}
            />
          </div>
          <div class="row tb-optional">
            {test.help.map(({ helper, name }) => (
              <Chip key={helper} onClick={() => tb.move("test.unhelp", { test: test.id, helper })}>
                Turn down {name}
              </Chip>
            ))}
          </div>
          <RealDiceSwitch />
          {preview.value && <ExactChances odds={preview.value.odds} />}
          <AdviceTable advice={preview.value?.advice ?? []} />
        </>
      )}
      <Problem text={preview.error} />
      <FaceInputs real={real} />
      <div class="row tb-roll">
        <div class="grow">
          {preview.value &&
            (test.ob === null && !test.versus ? (
              <TotalsChart preview={preview.value} />
            ) : (
              <Chances odds={outcomes.length && success ? { success } : preview.value.odds} />
            ))}
        </div>
        <Button
          look="quiet"
          icon="more"
          label="Supplies, tools and real dice"
          expanded={more.value}
          onClick={() => (more.value = !more.value)}
        />
        <Button look="primary" disabled={!!preview.error} onClick={() => tb.move("test.roll", args, real.faces())}>
          Roll
        </Button>
      </div>
    </div>
  );
}
