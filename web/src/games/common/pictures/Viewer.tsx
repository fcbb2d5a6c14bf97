// A picture as large as the screen allows. Pinch, scroll or use the buttons to zoom, and drag to look about.
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { isGm, pieces } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { Dialog, useDialog } from "../../../ui/Dialog";
import { type AnyPicture, nameOf, usePicture } from "./Picture";
import { Showing } from "./Showing";

const MOST = 8;
const STEP = 1.5;

export function Viewer({ id }: { id: string }) {
  const picture = pieces.value.get(id) as AnyPicture | undefined;
  const { close } = useDialog();
  useEffect(() => (picture ? undefined : close()), [!picture]);
  if (!picture) return null;
  const isMine = isGm.value && picture.kind === "image";
  return (
    <Dialog title={isMine ? nameOf(picture) : "Picture"} look="viewer">
      <Zoomed picture={picture} />
      {isMine && <Showing image={picture} />}
    </Dialog>
  );
}

interface Point {
  x: number;
  y: number;
}

function Zoomed({ picture }: { picture: AnyPicture }) {
  const view = useSignal({ x: 0, y: 0, scale: 1 });
  const frame = useRef<HTMLDivElement>(null);
  const fingers = useRef(new Map<number, Point>());
  const { x, y, scale } = view.value;
  const address = usePicture(picture, scale > 1.2 ? picture.width : innerWidth).value;

  /** What lay under `from` ends up under `to`. Both are measured from the frame's middle. */
  const move = (from: Point, to: Point, factor: number) => {
    const [was, box] = [view.value, frame.current?.getBoundingClientRect() ?? new DOMRect()];
    const next = Math.min(MOST, Math.max(1, was.scale * factor));
    const along = (axis: "x" | "y", length: number) => {
      const slack = (length * (next - 1)) / 2;
      return Math.min(slack, Math.max(-slack, to[axis] - ((from[axis] - was[axis]) * next) / was.scale));
    };
    view.value = { x: along("x", box.width), y: along("y", box.height), scale: next };
  };
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const box = frame.current?.getBoundingClientRect() ?? new DOMRect();
    return { x: clientX - box.x - box.width / 2, y: clientY - box.y - box.height / 2 };
  };
  const grip = () => {
    const [one, other = one] = [...fingers.current.values()] as [Point, Point?];
    return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, span: Math.hypot(one.x - other.x, one.y - other.y) };
  };
  const drag = (event: PointerEvent) => {
    if (!fingers.current.has(event.pointerId)) return;
    const before = grip();
    fingers.current.set(event.pointerId, pointOf(event));
    const after = grip();
    move(before, after, before.span ? after.span / before.span : 1);
  };
  const lift = (event: PointerEvent) => fingers.current.delete(event.pointerId);
  const middle = { x: 0, y: 0 };
  const onKeyDown = (event: KeyboardEvent) => {
    const way = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
    if (way) move(middle, { x: (way[0] ?? 0) * 60, y: (way[1] ?? 0) * 60 }, 1);
  };
  return (
    <div class="zoomed">
      <div
        ref={frame}
        class="frame"
        role="img"
        aria-label="The picture. The arrow keys move about in it."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: what can be dragged must be reachable by keyboard
        tabIndex={0}
        onKeyDown={onKeyDown}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          fingers.current.set(event.pointerId, pointOf(event));
        }}
        onPointerMove={drag}
        onPointerUp={lift}
        onPointerCancel={lift}
        onDblClick={(event) => move(pointOf(event), pointOf(event), scale > 1 ? 0 : 3)}
        onWheel={(event) => {
          event.preventDefault();
          move(pointOf(event), pointOf(event), 1.002 ** -event.deltaY);
        }}
      >
        {address && (
          <img
            alt=""
            src={address}
            draggable={false}
            style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}
          />
        )}
      </div>
      <div class="row">
        <Button icon="minus" label="Zoom out" repeats onClick={() => move(middle, middle, 1 / STEP)} />
        <Button icon="plus" label="Zoom in" repeats onClick={() => move(middle, middle, STEP)} />
      </div>
    </div>
  );
}
