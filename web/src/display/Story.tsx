// The scene as the room sees it, or the recap while a session opens.
import { effect, signal } from "@preact/signals";
import { Text } from "../games/common/adventures/Stage";
import { usePicture } from "../games/common/pictures/Picture";
import type { EntryView } from "../generated/api";
import type { Image, Note } from "../generated/common";
import { common } from "../table/hands";
import { journal, latest } from "../table/state";
import { Fitted } from "./Fitted";
import { sinceTheRoll } from "./LatestRoll";

/** The entries that stand, newest first. */
const lately = () => journal.value.filter((entry) => !entry.undone).reverse();

const lastShown = signal("");
effect(() => {
  const shown = latest.value?.put.find((piece) => piece.kind === "image" && (piece as Image).on_show);
  if (shown) lastShown.value = shown.id;
});

const playsOn = ({ move, dice }: EntryView) => dice.length > 0 || /^(scene|image|area)\./.test(move);

const handsOut = ({ move, seat }: EntryView) =>
  ["page.show", "note.reveal", "setting.export"].includes(move) || (move === "note.add" && seat === "gm");

/** It stays up until the next roll, scene, picture, session or handout, or until it is put away. */
function handout() {
  const last = lately().find((each) => handsOut(each) || playsOn(each) || each.move === "session.start");
  return last && common.all("note").find((note) => note.handed_out === last.seq);
}

/** Whether dice have been rolled since anything was read aloud or handed out. */
export const isStale = () =>
  sinceTheRoll.value.length > 0 &&
  !handout() &&
  !sinceTheRoll.value.some(({ move }) => /^scene\.(play|read)/.test(move));

/** It stays up from the start of a session until the first roll, scene or picture. */
function openingRecap() {
  const opens = lately().find((entry) => entry.move === "session.start" || playsOn(entry))?.move === "session.start";
  const last = common.all("past-session").sort((one, other) => other.number - one.number)[0];
  return opens && last?.followed ? common.all("note").find((note) => note.session === last.number) : undefined;
}

function Illustration({ image }: { image: Image }) {
  const { value } = usePicture(image, innerWidth * 0.7);
  return <div class="tv-picture">{value && <img alt="What the GM is showing" src={value} />}</div>;
}

export function Story({ title, withoutText }: { title?: string; withoutText: boolean }) {
  const note = handout();
  if (note) return <Handout key={note.id} note={note} />;
  const recap = openingRecap();
  const texts = recap ? [recap] : withoutText ? [] : common.all("read-aloud");
  const pictures = recap ? [] : common.all("image").filter((image) => image.on_show);
  const image = pictures.find(({ id }) => id === lastShown.value) ?? pictures.at(-1);
  return (
    <section class="tv-story" aria-label={recap ? "Previously" : "Scene"}>
      <h2>{recap ? `Previously: ${recap.title}` : title || "At the table"}</h2>
      <div class="tv-spread">
        {texts.length > 0 && (
          <Fitted key={texts.at(-1)?.id} look="tv-text" largest={1.2}>
            <fieldset disabled>
              {texts.map((each) => (
                <Text key={each.id} of={each} />
              ))}
            </fieldset>
          </Fitted>
        )}
        {image && <Illustration key={image.id} image={image} />}
        {!texts.length && !image && !withoutText && <Chronicle />}
      </div>
    </section>
  );
}

function Handout({ note }: { note: Note }) {
  const shown = common.all("image").find(({ id }) => note.text.includes(`.webp#${id}`));
  return (
    <section class="tv-story" aria-label="Handout">
      <h2>{note.title || "A handout"}</h2>
      <div class="tv-spread">
        <Fitted look="tv-text" largest={1.2}>
          <fieldset disabled>
            <Text of={note} />
          </fieldset>
        </Fitted>
        {shown && <Illustration key={shown.id} image={shown} />}
      </div>
    </section>
  );
}

/** A scene that has no text or picture shows what has just happened. */
function Chronicle() {
  const lines = lately().flatMap((entry) => entry.lines.filter(({ tone }) => tone !== "speech").reverse());
  return (
    <Fitted look="tv-text tv-chronicle">
      {lines
        .slice(0, 6)
        .reverse()
        .map((line, place) => (
          <p key={place}>{line.text}</p>
        ))}
    </Fitted>
  );
}
