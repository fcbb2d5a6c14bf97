import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { messageOf } from "../api";
import { StarButton } from "../games/common/campaign/stars";
import { excerpt, makeWayFor, showEarlier, showLater } from "../games/common/search/excerpt";
import { JournalBar } from "../games/common/search/JournalBar";
import { FreeRoll } from "../games/common/table/FreeRoll";
import type { EntryView, Line } from "../generated/api";
import { Button } from "../ui/Button";
import { Dialog, openDialog, useDialog } from "../ui/Dialog";
import { RolledDice } from "../ui/Die";
import { Form } from "../ui/Form";
import { Icon } from "../ui/Icon";
import { toast } from "../ui/Toast";
import { tableApi } from "./connection";
import { common } from "./hands";
import { Secret } from "./Secret";
import { isGm, journal, seatName } from "./state";

export function Journal() {
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const part = excerpt.value;
  const entries = part?.entries ?? journal.value;
  const lastTop = useRef(0);
  const follow = () => {
    if (following.current) scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  };
  useLayoutEffect(() => {
    const marked = scroller.current?.querySelector<HTMLElement>("[aria-current]");
    following.current = !marked;
    fromTheEnd.current = null;
    marked?.focus({ preventScroll: true });
    marked?.scrollIntoView({ block: marked.offsetHeight < (scroller.current?.clientHeight ?? 0) ? "center" : "start" });
  }, [part?.visit]);
  useLayoutEffect(follow, [entries.at(-1), part?.visit]);
  // Earlier entries go in above those that are being read, which stay where they are.
  const fromTheEnd = useRef<number | null>(null);
  useLayoutEffect(() => {
    if (fromTheEnd.current !== null) scroller.current?.scrollTo(0, scroller.current.scrollHeight - fromTheEnd.current);
    fromTheEnd.current = null;
  }, [entries[0]?.seq]);
  // A prompt in the tray takes room from the journal, and on a phone it has none until its tab is chosen.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, []);
  const later = () => {
    following.current = false;
    return showLater();
  };
  const earlier = async () => {
    fromTheEnd.current = scroller.current && scroller.current.scrollHeight - scroller.current.scrollTop;
    if (part) return showEarlier();
    try {
      const page = await tableApi<{ entries: EntryView[] }>(`/journal?before=${entries[0]?.seq}`);
      if (journal.value[0] === entries[0]) journal.value = [...page.entries, ...journal.value];
    } catch (error) {
      toast(messageOf(error));
    }
  };
  return (
    <section class="journal" aria-label="Journal">
      <JournalBar />
      <div
        ref={scroller}
        class="entries"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
        tabIndex={0}
        onScroll={({ currentTarget: box }) => {
          if (!box.clientHeight) return;
          const atTheEnd = box.scrollHeight - box.scrollTop - box.clientHeight < 80;
          following.current = !part?.hasLater && (atTheEnd || (following.current && box.scrollTop >= lastTop.current));
          lastTop.current = box.scrollTop;
        }}
      >
        {(part ? part.hasEarlier : (entries[0]?.seq ?? 1) > 1) && (
          <Button look="quiet small" onClick={earlier}>
            Show earlier entries
          </Button>
        )}
        <ol>
          {entries.map((entry) => (
            <Entry key={entry.seq} entry={entry} isMarked={entry.seq === part?.marked} />
          ))}
        </ol>
        {part && !entries.length && <p class="help">The journal has no such entry yet.</p>}
        {part?.hasLater && (
          <Button look="quiet small" onClick={later}>
            Show later entries
          </Button>
        )}
      </div>
      <Composer />
    </section>
  );
}

function Entry({ entry, isMarked }: { entry: EntryView; isMarked: boolean }) {
  const story = entry.lines.map((line, place) => <StoryLine key={place} line={line} speaker={entry.seat} />);
  return (
    <li aria-current={isMarked || undefined} tabIndex={isMarked ? -1 : undefined}>
      <div class="lines">
        {entry.undone ? <del>{story}</del> : story}
        {entry.dice.some((die) => die.source === "typed") && <span class="tag">Real dice, typed in</span>}
        {entry.undone && <span class="tag">Undone</span>}
      </div>
      {!entry.undone && <StarButton entry={entry} />}
      {entry.can_undo && !entry.undone && (
        <Button
          look="quiet small"
          icon="undo"
          label={`Undo: ${entry.lines[0]?.text.slice(0, 80)}`}
          onClick={() => openDialog(<TakeBack entry={entry} />)}
        />
      )}
    </li>
  );
}

export function StoryLine({ line, speaker }: { line: Line; speaker: string | null }) {
  return (
    <p class={`line ${line.tone}`}>
      {line.tone === "speech" && <b>{seatName(speaker) ?? line.speaker ?? "A former player"}: </b>}
      {line.text || <i>A message that was taken back.</i>} <Secret audience={line.audience} />
      {line.dice.length > 0 && <RolledDice dice={line.dice} />}
    </p>
  );
}

export function TakeBack({ entry }: { entry: EntryView }) {
  const { close } = useDialog();
  const rewind = async () => (await common.move("rewind", { entry: entry.seq - 1 })) && close();
  return (
    <Dialog title="Undo this move?" help="It stays in the journal, struck through.">
      <Form
        submit="Undo"
        onSubmit={() => common.send("undo", { entry: entry.seq }).then(close)}
        actions={isGm.value && <Button onClick={rewind}>Rewind this and all after it</Button>}
      >
        <blockquote>
          {entry.lines.map((line, place) => (
            <StoryLine key={place} line={line} speaker={entry.seat} />
          ))}
        </blockquote>
      </Form>
    </Dialog>
  );
}

function Composer() {
  const text = useSignal("");
  const say = async (event: Event) => {
    event.preventDefault();
    const said = text.value.trim();
    if (!said) return;
    text.value = "";
    const dice = /^\/r(?:oll)? (.+)/.exec(said)?.[1];
    makeWayFor(dice ? "only=rolls" : "only=story");
    await (dice ? common.send("roll", { dice }) : common.send("say", { text: said })).catch((error) => {
      if (error.code === "cancelled") return;
      toast(messageOf(error));
      text.value = `${said} ${text.value}`.trim();
    });
  };
  return (
    <form class="composer" onSubmit={say}>
      <Button look="quiet" icon="dice" label="Roll any dice" onClick={() => openDialog(<FreeRoll />)} />
      <input
        type="text"
        aria-label="Say something"
        placeholder="Say something, or /roll 2d6"
        autocomplete="off"
        value={text.value}
        onInput={(event) => (text.value = event.currentTarget.value)}
      />
      <button type="submit" class="quiet icon-only" aria-label="Send">
        <Icon name="send" />
      </button>
    </form>
  );
}
