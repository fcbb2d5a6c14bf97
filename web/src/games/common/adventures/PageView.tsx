// One scene or note, to read or to edit.
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Adventure } from "../../../generated/common";
import { tryAFight } from "../../../simulation/open";
import { common } from "../../../table/hands";
import { tab } from "../../../table/layout";
import { Button } from "../../../ui/Button";
import { Dialog, openDialog, useDialog } from "../../../ui/Dialog";
import { NumberField, Select } from "../../../ui/fields";
import { type Draft, hasADraft, keepDraft, PageEditor, usePrepInfo } from "./PageEditor";
import { adventures, isPlaying, type Page, staged, toTheLiveScene, wasPlayed } from "./pages";
import { place } from "./place";
import { Text } from "./Text";

export function PageView({ adventure, page }: { adventure: Adventure; page: Page }) {
  const isScene = page.kind === "prepared-scene";
  const isEditing = useSignal(hasADraft(page) || (page.edition === 1 && !page.text && !(isScene && page.read_aloud)));
  const thrownAway = useSignal<Draft | undefined>(undefined);
  const title = useRef<HTMLHeadingElement>(null);
  const settings = usePrepInfo()?.settings;
  // The button that led here may be gone, and the keyboard must not start again from the top.
  useEffect(() => {
    if (document.activeElement === document.body) title.current?.focus({ preventScroll: true });
  }, [isEditing.value]);
  const done = (draft?: Draft) => {
    thrownAway.value = draft;
    isEditing.value = false;
  };
  if (isEditing.value) return <PageEditor adventure={adventure} page={page} onDone={done} />;
  const bringBack = () => {
    if (thrownAway.value) keepDraft(page, thrownAway.value);
    isEditing.value = true;
  };
  const play = async () => {
    if (!(await common.move("scene.play", { scene: page.id, again: isPlaying(page) }))) return;
    place.value = null;
    tab.value = "scene";
    toTheLiveScene();
  };
  return (
    <article class="stack" aria-label={page.title}>
      <header class="section-head">
        <h2 ref={title} tabIndex={-1}>
          {page.title}
        </h2>
        <Button look="small" icon="edit" onClick={() => (isEditing.value = true)}>
          Edit
        </Button>
        {isScene ? (
          <Button look="small primary" onClick={play}>
            {isPlaying(page) ? "Play again" : "Play"}
          </Button>
        ) : (
          <Button look="small" onClick={() => common.ask("page.show", { page: page.id })}>
            Hand out…
          </Button>
        )}
        <Button
          look="quiet"
          icon="more"
          label={`More for ${page.title}`}
          onClick={() => openDialog(<More page={page} />)}
        />
      </header>
      {thrownAway.value && (
        <p class="banner" role="status">
          <span class="grow">Your changes were thrown away.</span>
          <Button look="small" onClick={bringBack}>
            Bring them back
          </Button>
        </p>
      )}
      {isScene && staged(page) && (
        <div class="row">
          <p class="help grow">{staged(page, settings)}</p>
          <Button look="small" icon="chart" onClick={() => tryAFight({ scene: page.id })}>
            Try this fight
          </Button>
        </div>
      )}
      <Text of={page} whole heading={place.value?.heading} />
    </article>
  );
}

function More({ page }: { page: Page }) {
  const { close } = useDialog();
  const adventure = common.get("adventure", page.adventure);
  const order = (page.kind === "prepared-scene" ? adventure?.scenes : adventure?.notes) ?? [];
  const number = order.indexOf(page.id) + 1;
  const typed = useSignal<number | undefined>(undefined);
  const move = (to: number) => common.move("page.move", { page: page.id, to });
  const copy = (to?: string) => common.move("page.copy", { page: page.id, to }).then(close);
  const others = adventures().flatMap(({ id, name }) => (id === page.adventure ? [] : { value: id, name }));
  return (
    <Dialog title={page.title} help={`It is number ${number} of ${order.length}.`}>
      <div class="stack">
        <div class="row">
          <Button disabled={number < 2} onClick={() => move(number - 1)}>
            Move up
          </Button>
          <Button disabled={number === order.length} onClick={() => move(number + 1)}>
            Move down
          </Button>
        </div>
        {order.length > 5 && (
          <div class="item">
            <NumberField
              label="Or move it to number"
              min={1}
              max={order.length}
              value={typed.value}
              onChange={(to) => (typed.value = to)}
            />
            <Button disabled={!typed.value} onClick={() => move(typed.value ?? 1)}>
              Move
            </Button>
          </div>
        )}
        <div class="menu">
          <Button onClick={() => copy()}>Make a copy</Button>
          {page.kind === "prepared-scene" && (
            <Button onClick={() => common.move("scene.mark", { scene: page.id, played: !wasPlayed(page) }).then(close)}>
              {wasPlayed(page) ? "Mark as still to come" : "Mark as played"}
            </Button>
          )}
          <Button onClick={() => common.move("page.remove", { page: page.id }).then(close)}>Delete {page.title}</Button>
        </div>
        {others.length > 0 && <Select label="Copy to another adventure" choices={others} value="" onChange={copy} />}
      </div>
    </Dialog>
  );
}
