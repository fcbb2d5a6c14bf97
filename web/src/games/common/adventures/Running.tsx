// Beside the live scene: the GM's own text for it, and the scenes that come next.
import { useSignal } from "@preact/signals";
import type { PreparedScene } from "../../../generated/common";
import { common } from "../../../table/hands";
import { pieces } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { openDialog } from "../../../ui/Dialog";
import { Check, Select } from "../../../ui/fields";
import { adventures, isPlaying, scenesOf, toTheLiveScene, wasPlayed } from "./pages";
import { place } from "./place";
import { Linked, Text } from "./Text";

const NEXT = 2;

export function Running() {
  const [picked, showsAll, isFolded, foesFollow] = [
    useSignal(""),
    useSignal(false),
    useSignal(false),
    useSignal(false),
  ];
  const running = common.one("running");
  const now = common.get("prepared-scene", running?.scene);
  const last = now ?? common.get("prepared-scene", running?.played.at(-1));
  const choices = adventures().filter((each) => each.scenes.length);
  const adventure = choices.find(({ id }) => id === (picked.value || last?.adventure)) ?? choices.at(-1);
  const scenes = adventure ? scenesOf(adventure) : [];
  const from = scenes.findIndex(({ id }) => id === last?.id) + 1;
  const next = [...scenes.slice(from), ...scenes.slice(0, from)].filter((each) => !wasPlayed(each)).slice(0, NEXT);
  const hasFoesInSight = running?.foes.some((id) => pieces.value.get(id)?.audience.players);
  const play = async (scene: string) => {
    if (await common.move("scene.play", { scene, keep_foes: !!hasFoesInSight && foesFollow.value })) {
      showsAll.value = foesFollow.value = false;
      toTheLiveScene();
    }
  };
  const hasSomethingOut =
    now ||
    running?.waiting.length ||
    common.all("read-aloud").length ||
    common.all("image").some((each) => each.on_show);
  const putAway = (
    <Button look="quiet small" onClick={() => common.move("scene.close", {})}>
      Put away
    </Button>
  );
  if (!adventure) return hasSomethingOut ? <div class="row end">{putAway}</div> : null;
  return (
    <section class="card running" aria-label="Your adventure" tabIndex={-1}>
      <header>
        <h3>{now?.title ?? adventure.name}</h3>
        <span class="tag secret">Only you</span>
        {now && (
          <Button
            look="quiet"
            icon="edit"
            label={`Open ${now.title} in Prep`}
            onClick={() => (place.value = { adventure: now.adventure, page: now.id })}
          />
        )}
        <Button
          look="quiet"
          icon="open"
          label="Your text and scenes"
          expanded={!isFolded.value}
          onClick={() => (isFolded.value = !isFolded.value)}
        />
      </header>
      {!isFolded.value && (
        <>
          {now?.text && (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
            <div key={now.id} class="own-text" tabIndex={0}>
              <Text of={now} />
            </div>
          )}
          {showsAll.value && choices.length > 1 && (
            <Select
              label="Adventure"
              choices={choices.map(({ id, name }) => ({ value: id, name }))}
              value={adventure.id}
              onChange={(id) => (picked.value = id)}
            />
          )}
          <ul class="list">
            {(showsAll.value ? scenes : next).map((scene) => (
              <SceneRow key={scene.id} scene={scene} onPlay={() => play(scene.id)} />
            ))}
          </ul>
          {hasFoesInSight && (
            <Check
              label="This scene’s foes follow the party"
              value={foesFollow.value}
              onChange={(on) => (foesFollow.value = on)}
            />
          )}
          <div class="row">
            <Button look="quiet small" expanded={showsAll.value} onClick={() => (showsAll.value = !showsAll.value)}>
              {showsAll.value
                ? "Only the next scenes"
                : `All scenes (${scenes.filter(wasPlayed).length} of ${scenes.length} played)`}
            </Button>
            {!!hasSomethingOut && putAway}
          </div>
        </>
      )}
    </section>
  );
}

function SceneRow({ scene, onPlay }: { scene: PreparedScene; onPlay: () => unknown }) {
  const { id, title } = scene;
  return (
    <li>
      <span class="grow">
        <Button look="in-text" onClick={() => openDialog(<Linked id={id} />)}>
          {title}
        </Button>{" "}
        {wasPlayed(scene) && (
          <span class={isPlaying(scene) ? "tag hot" : "tag"}>{isPlaying(scene) ? "Now" : "Played"}</span>
        )}
      </span>
      {!isPlaying(scene) && (
        <Button look="small" label={`Play ${title}`} onClick={onPlay}>
          Play
        </Button>
      )}
    </li>
  );
}
