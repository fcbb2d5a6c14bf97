// What is in sight between two sessions, and at the start of the next.
import { useSignal } from "@preact/signals";
import { recall, remember } from "../../../saved";
import { credentials } from "../../../table/connection";
import { common } from "../../../table/hands";
import { OfferButton } from "../../../table/OfferButton";
import { controlsFor } from "../../../table/offers";
import { isGm } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { openDialog } from "../../../ui/Dialog";
import { later } from "../../../ui/later";
import { Text } from "../adventures/Stage";
import { pastSessions, recapOf } from "./records";

const Recaps = later(async () => (await import("./Recaps")).Recaps);
const RecapEditor = later(async () => (await import("./Recaps")).RecapEditor);

export function BetweenSessions() {
  const key = `recap-read.${credentials.table}`;
  const read = useSignal(recall(key, ""));
  const last = pastSessions().at(-1);
  const recap = recapOf(last?.number);
  if (!last) return null;
  if (!last.followed && isGm.value) {
    return (
      <div class="banner between-sessions">
        <span class="grow">Session {last.number} has ended.</span>
        {recap && (
          <Button
            look={recap.audience.players ? "small" : "small primary"}
            onClick={() => openDialog(<RecapEditor session={last.number} />)}
          >
            Recap…
          </Button>
        )}
        <OfferButton offer={controlsFor("session.start")[0]} look="small" />
      </div>
    );
  }
  if (!(last.followed && recap?.audience.players) || read.value === recap.id) return null;
  const dismiss = () => remember(key, (read.value = recap.id));
  return (
    <section class="previously" aria-label="Previously">
      <header class="section-head">
        <h2>Previously: {recap.title}</h2>
        <Button look="small" onClick={() => openDialog(<Recaps />)}>
          Read it all
        </Button>
        <Button look="quiet" icon="close" label="Put the recap away" onClick={dismiss} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <div tabIndex={0}>
        <Text of={recap} />
      </div>
    </section>
  );
}

export function StorySoFar() {
  const count = common.all("past-session").length;
  return count ? (
    <header class="section-head">
      <h2>The story so far</h2>
      <Button look="small" icon="journal" onClick={() => openDialog(<Recaps />)}>
        Recaps
      </Button>
    </header>
  ) : null;
}
