// Markdown, drawn from the tree that the server makes for this seat. No tag or address comes from its author.

import { useSignal } from "@preact/signals";
import { type ComponentChildren, createElement } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { messageOf, persistently } from "../../../api";
import { MoveForm } from "../../../forms/MoveForm";
import type { DrawnText, Node, Piece } from "../../../generated/api";
import { tableApi } from "../../../table/connection";
import { common } from "../../../table/hands";
import { tab } from "../../../table/layout";
import { controls, isGm, labelOf, ofKind, pieces } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { Dialog, openDialog, useDialog } from "../../../ui/Dialog";
import { Problem } from "../../../ui/Form";
import { toast } from "../../../ui/Toast";
import { useLoad } from "../../../ui/useLoad";
import { versionOf } from "../../../words";
import { nameOf, Picture } from "../pictures/Picture";
import { Showing } from "../pictures/Showing";
import { place } from "./place";

const PLAIN = /^(p|em|strong|s|ul|li|thead|tbody|tr|th|td|blockquote|code|pre|br|hr)$/;
const LINKABLE = ["note", "prepared-note", "prepared-scene", "image", "picture-name", "character", "house-entries"];

type Page = Piece & { adventure?: string };

function useDrawn(piece: Piece) {
  // A link may come to lead somewhere, or stop doing so. A character changes with every roll, but seldom its name.
  const others = LINKABLE.flatMap(ofKind).map((each) => (each.kind === "character" ? labelOf(each) : versionOf(each)));
  const load = () => persistently(() => tableApi<Partial<DrawnText>>(`/texts/${piece.id}`));
  const loaded = useLoad(`${versionOf(piece)} ${others}`, async () => ({ ...(await load()), id: piece.id }));
  return loaded.value && loaded.value.id !== piece.id ? {} : loaded;
}

interface Props {
  of: Page;
  /** With a scene's opening, and with what links here. */
  whole?: boolean;
  /** One to scroll to. */
  heading?: string;
}

export function Text({ of, whole, heading }: Props) {
  const { value, error }: { value?: Partial<DrawnText>; error?: string } = useDrawn(of);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => scrollTo(box.current, heading), [heading, !value]);
  const { text = [], read_aloud = [], linked_from = [] } = value ?? {};
  return (
    <div class="prose" ref={box}>
      <Problem text={error} />
      {whole && read_aloud.length > 0 && <div class="box">{drawn(read_aloud, of, true)}</div>}
      {drawn(text, of)}
      {(whole || of.kind === "note") && linked_from.length > 0 && (
        <p class="help">
          Linked from{" "}
          {linked_from.map(({ id, title }, index) => [
            index > 0 && ", ",
            <Tap key={id} onClick={() => follow(id)}>
              {title}
            </Tap>,
          ])}
          .
        </p>
      )}
    </div>
  );
}

function scrollTo(within: Element | null | undefined, heading?: string): void {
  const slug = (text?: string | null) => text?.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const headings = [...(within?.querySelectorAll("[role=heading]") ?? [])];
  if (heading) headings.find((each) => slug(each.textContent) === slug(heading))?.scrollIntoView();
}

const Tap = ({ children, ...rest }: { onClick: () => unknown; children: ComponentChildren; look?: string }) => (
  <Button {...rest} look={`in-text ${rest.look ?? ""}`}>
    {children}
  </Button>
);

function drawn(nodes: Partial<Node>[], source: Page, isOpening = false): ComponentChildren {
  return nodes.map(({ tag = "", text = "", children = [], to = "" }) => {
    const inner = children.length ? drawn(children, source, isOpening) : text;
    if (PLAIN.test(tag)) return createElement(tag, null, inner || undefined);
    if (/^h[1-6]$/.test(tag)) return createElement("p", { role: "heading", "aria-level": 4, class: tag }, inner);
    switch (tag) {
      case "soft":
        return " ";
      case "ol":
        return <ol start={Number(to) || undefined}>{inner}</ol>;
      case "table":
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
        return <table tabIndex={0}>{inner}</table>;
      case "callout":
        return <div class="callout">{inner}</div>;
      case "title":
        return <p class="h5">{inner}</p>;
      case "box":
        return (
          <div class="box">
            {inner}
            {source.kind === "prepared-scene" && !isOpening && <ReadAloud scene={source.id} box={Number(to)} />}
          </div>
        );
      case "a":
        return (
          <a href={to} target="_blank" rel="noreferrer">
            {inner}
          </a>
        );
      case "link":
        return <Tap onClick={() => follow(to, source)}>{text}</Tap>;
      case "foe":
        return (
          <Tap look="acts" onClick={() => placeFoe(to)}>
            {text}
          </Tap>
        );
      case "dice":
        return <Dice dice={to} text={text} secret={!source.audience.players} />;
      case "img":
        return <Embedded id={to} text={text} isPrepared={!!source.adventure} />;
      default:
        return inner;
    }
  });
}

export const placeFoe = (name: string) => openDialog(<MoveForm name="foe.place" initial={{ name }} />);

function ReadAloud({ scene, box }: { scene: string; box: number }) {
  const isRead = common.one("running")?.scene === scene && common.all("read-aloud").some((each) => each.box === box);
  return (
    <Button look="small" disabled={isRead} onClick={() => common.move("scene.read", { scene, box })}>
      {isRead ? "Read to the players" : "Read aloud"}
    </Button>
  );
}

/** The result stays beside the dice, since the journal may be out of sight. */
function Dice({ dice, text, secret }: { dice: string; text: string; secret: boolean }) {
  const result = useSignal("");
  const roll = () =>
    common.send("roll", { dice, secret }).then(
      ({ lines }) => (result.value = lines[0]?.text.split(": ").at(-1)?.replace(/\.$/, "") ?? ""),
      (error) => toast(messageOf(error)),
    );
  return (
    <>
      <Tap look="acts" onClick={roll}>
        {text}
      </Tap>
      {result.value && <output class="tag hot">{result.value}</output>}
    </>
  );
}

function Embedded({ id, text, isPrepared }: { id: string; text: string; isPrepared: boolean }) {
  const image = common.get("image", id);
  if (!image) return null;
  return (
    <span class="embedded">
      <Picture picture={image} label={text || (isGm.value ? nameOf(image) : "A picture")} />
      {isPrepared && <Showing image={image} />}
    </span>
  );
}

/** `target` is an id, and after a # a heading. */
function follow(target: string, source?: Page): void {
  const [id = "", heading] = target.split("#");
  const piece: Page | undefined = pieces.value.get(id);
  if (piece?.adventure && place.value) place.value = { adventure: piece.adventure, page: id, heading };
  else if (piece && id === source?.id) scrollTo(document.activeElement?.closest(".prose"), heading);
  else if (piece) openDialog(<Linked id={id} heading={heading} />);
}

export function Linked({ id, heading }: { id: string; heading?: string }) {
  const { close } = useDialog();
  const piece: (Page & { owner?: string | null }) | undefined = pieces.value.get(id);
  if (!piece) return <Dialog title="Gone">It is no longer at the table.</Dialog>;
  const name = labelOf(piece);
  const go = (there: () => void) => () => {
    close();
    there();
  };
  const toTheCard = () => {
    place.value = null;
    const card = [...document.querySelectorAll("article")].find((each) => each.ariaLabel === name);
    tab.value = card?.closest(".scene-panel") ? "scene" : "sheet";
    setTimeout(() => card?.scrollIntoView());
  };
  return (
    <Dialog title={name} look={piece.adventure ? "wide" : ""}>
      <div class="stack">
        <div class="row">
          {piece.adventure && (
            <Button look="small" onClick={go(() => (place.value = { adventure: piece.adventure, page: id }))}>
              Open in Prep
            </Button>
          )}
          {piece.kind === "prepared-scene" && (
            <Button look="small" onClick={async () => (await common.move("scene.play", { scene: id })) && close()}>
              Play this scene
            </Button>
          )}
          {piece.kind === "prepared-note" && (
            <Button look="small" onClick={() => common.ask("page.show", { page: id })}>
              Hand out…
            </Button>
          )}
          {!piece.adventure && piece.kind !== "note" && (
            <Button look="small" onClick={go(toTheCard)}>
              {controls(piece) ? "Go to their sheet" : "Find them at the table"}
            </Button>
          )}
        </div>
        <Text of={piece} whole heading={heading} />
      </div>
    </Dialog>
  );
}
