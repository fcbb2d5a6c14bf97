// The top of the Scene panel: what has been read aloud and shown, and for the GM the scene's own text.

import { common } from "../../../table/hands";
import { isNarrow } from "../../../table/layout";
import { isGm } from "../../../table/state";
import { later } from "../../../ui/later";
import { onShow } from "../pictures/OnShow";
import { Picture } from "../pictures/Picture";

export const Text = later(async () => (await import("./Text")).Text);
const Running = later(async () => (await import("./Running")).Running);

const isPrepared = () => isGm.value && common.all("adventure").some((each) => each.scenes.length);

/** On a laptop the GM's lies over the journal, and so beside the live scene. */
export const hasAGuideBeside = () => !isNarrow.value && isPrepared();

export function Stage() {
  const read = common.all("read-aloud");
  const isInAText = ({ id }: { id: string }) => read.some(({ text }) => text.includes(`.webp#${id}]]`));
  const pictures = onShow().filter((image) => !isInAText(image));
  const isOut = read.length + pictures.length > 0;
  return (
    <>
      {isOut && (
        <details key={`${read.at(-1)?.id} ${pictures.length}`} class="on-stage" open>
          <summary class="help">{isGm.value ? "What the players have been told and shown" : "From the GM"}</summary>
          <div class="stack" {...(isGm.value && { tabIndex: 0, "data-scrolls": true })}>
            {read.map((each) => (
              <div key={each.id} class="box">
                <Text of={each} />
              </div>
            ))}
            {pictures.map((image) => (
              <Picture key={image.id} picture={image} label="The picture on show" />
            ))}
          </div>
        </details>
      )}
      {isGm.value && (isOut || isPrepared()) && <Running />}
    </>
  );
}
