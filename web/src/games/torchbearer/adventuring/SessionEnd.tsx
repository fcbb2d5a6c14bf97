import { useSignal } from "@preact/signals";
import type { Reward } from "../../../generated/torchbearer";
import { Dialog, useDialog } from "../../../ui/Dialog";
import { Form } from "../../../ui/Form";
import { Group } from "../../../ui/fields";
import { heroes, tb } from "../hands";
import { Chip, Stepper } from "../parts";

const HELP = "Belief, Instinct and working towards the Goal earn Fate. Achieving it, and awards, earn Persona.";

export function SessionEnd({ expect }: { expect?: string | null }) {
  const { close } = useDialog();
  const given = useSignal<Record<string, Reward>>({});
  const rewardOf = (hero: string) => given.value[hero] ?? { hero };
  const end = () => tb.send("session.end", { expect, rewards: heroes().map((hero) => rewardOf(hero.id)) }).then(close);
  return (
    <Dialog title="End the session" help={HELP}>
      <Form submit="Hand out rewards" onSubmit={end}>
        {heroes().map((hero) => {
          const reward = rewardOf(hero.id);
          const set = (change: Partial<Reward>) =>
            (given.value = { ...given.value, [hero.id]: { ...reward, ...change } });
          return (
            <Group key={hero.id} label={hero.name} help={[hero.belief, hero.instinct, hero.goal].join(" ")}>
              <div class="row">
                <Chip on={!!reward.belief} onClick={() => set({ belief: !reward.belief })}>
                  Belief
                </Chip>
                <Chip on={!!reward.instinct} onClick={() => set({ instinct: !reward.instinct })}>
                  Instinct
                </Chip>
                {(["worked towards", "achieved"] as const).map((goal) => (
                  <Chip
                    key={goal}
                    on={reward.goal === goal}
                    onClick={() => set({ goal: reward.goal === goal ? "none" : goal })}
                  >
                    Goal {goal}
                  </Chip>
                ))}
                <Stepper label="Awards" value={reward.awards ?? 0} onChange={(awards) => set({ awards })} />
              </div>
            </Group>
          );
        })}
      </Form>
    </Dialog>
  );
}
