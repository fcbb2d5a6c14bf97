import type { JournalIndex as Index } from "../../../generated/api";
import { tableApi } from "../../../table/connection";
import { Button } from "../../../ui/Button";
import { Dialog, useDialog } from "../../../ui/Dialog";
import { Problem } from "../../../ui/Form";
import { useLoad } from "../../../ui/useLoad";
import { excerpt, openAt } from "./excerpt";

export const dayOf = (at: string) => new Date(at).toLocaleDateString(undefined, { dateStyle: "medium" });

export function JournalIndex() {
  const { close } = useDialog();
  const { value, error } = useLoad("once", () => tableApi<Index>("/journal/index"));
  const go = (seq: number) => {
    close();
    openAt(seq, excerpt.value?.filter);
  };
  return (
    <Dialog title="Sessions and scenes" look="journal-index">
      <Problem text={error ?? ""} />
      {!(value || error) && <p class="help">Looking…</p>}
      {value?.sessions.toReversed().map(({ number, title, first, at, has_ended, scenes }) => (
        <div key={number} class="menu">
          <Button look="tile" onClick={() => go(first)}>
            <strong>{/^Session \d/.test(title) ? title : `Session ${number}${title && `: ${title}`}`}</strong>
            <small>{has_ended ? dayOf(at) : `${dayOf(at)}, not yet ended`}</small>
          </Button>
          {scenes.map((scene) => (
            <Button key={scene.seq} look="scene-mark" onClick={() => go(scene.seq)}>
              {scene.title}
            </Button>
          ))}
        </div>
      ))}
    </Dialog>
  );
}
