import { Button } from "../../../ui/Button";
import { tb } from "../hands";

export function RumorUses({ rumor }: { rumor: string }) {
  const card = tb.get("rumor", rumor);
  const hero = tb.offers("rumor.adopt", { args: { rumor } })[0]?.actor;
  if (!hero) return null;
  return (["belief", "goal"] as const).map((becomes) => (
    <Button
      key={becomes}
      look="small"
      onClick={() => tb.ask("rumor.adopt", { rumor, becomes }, { hero, wording: card?.text })}
    >
      Make it a {becomes === "goal" ? "Goal" : "Belief"}…
    </Button>
  ));
}
