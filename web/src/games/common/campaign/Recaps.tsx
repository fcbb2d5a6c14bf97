import { useSignal } from "@preact/signals";
import type { Note, PastSession } from "../../../generated/common";
import { common } from "../../../table/hands";
import { Secret } from "../../../table/Secret";
import { isGm } from "../../../table/state";
import { useDraft } from "../../../table/useDraft";
import { Button } from "../../../ui/Button";
import { Dialog, openDialog, useDialog } from "../../../ui/Dialog";
import { Form } from "../../../ui/Form";
import { Group, TextField } from "../../../ui/fields";
import { toast } from "../../../ui/Toast";
import { Text } from "../adventures/Stage";
import { History } from "./History";
import { pastSessions, recapOf } from "./records";

/** `session` is the one to open, if not the latest. */
export function Recaps({ session }: { session?: number }) {
  const all = pastSessions().toReversed();
  const people = new Map(
    pastSessions().flatMap(({ deeds }) => deeds.map(({ character, name }) => [character, name] as const)),
  );
  const open = useSignal(session ?? all[0]?.number);
  return (
    <Dialog title="The story so far" look="wide recaps">
      <div class="menu">
        {all.map(({ number }, place) => [
          <Button
            key={number}
            icon="open"
            expanded={open.value === number}
            onClick={() => (open.value = open.value === number ? undefined : number)}
          >
            {recapOf(number)?.title || `Session ${number}`}
          </Button>,
          open.value === number && <Recap key="open" of={all[place] as PastSession} />,
        ])}
      </div>
      {people.size > 0 && (
        <Group label="Each character’s history">
          <div class="row">
            {[...people].map(([id, name]) => (
              <Button key={id} look="small" onClick={() => openDialog(<History id={id} name={name} />)}>
                {name}
              </Button>
            ))}
          </div>
        </Group>
      )}
    </Dialog>
  );
}

function Recap({ of }: { of: PastSession }) {
  const recap = recapOf(of.number);
  if (!recap) {
    return (
      <div class="stack recap">
        <p class="help">No recap of this session has been shared.</p>
        {of.scenes.length > 0 && <p>Its scenes: {of.scenes.join("; ")}.</p>}
      </div>
    );
  }
  return (
    <div class="stack recap">
      <Text of={recap} />
      {isGm.value && (
        <div class="row">
          <Button look="small" icon="edit" onClick={() => openDialog(<RecapEditor session={of.number} />)}>
            Edit
          </Button>
          {recap.audience.players && (
            <Button look="small" onClick={() => common.move("note.hide", { note: recap.id })}>
              Hide from the players
            </Button>
          )}
          <Secret audience={recap.audience} />
        </div>
      )}
    </div>
  );
}

export function RecapEditor({ session }: { session: number }) {
  const recap = recapOf(session);
  const help =
    "It was drafted from the stars, and from what the whole table saw. It is Markdown. Sharing it removes any callouts and comments.";
  return (
    <Dialog title={`The recap of session ${session}`} help={help} look="wide recap-editor">
      {recap ? <Writing key={recap.id} recap={recap} /> : <p>This recap is no longer at the table.</p>}
    </Dialog>
  );
}

function Writing({ recap }: { recap: Note }) {
  const { close } = useDialog();
  // Only what has been typed is kept, so that an untouched field follows the GM's other device.
  const [typed, forget] = useDraft<Partial<Pick<Note, "title" | "text">>>(`recap.${recap.id}`, {});
  const { title, text } = { ...recap, ...typed.value };
  const save = async (shared: boolean) => {
    if (title !== recap.title || text !== recap.text) await common.send("note.edit", { note: recap.id, title, text });
    if (shared && !recap.audience.players) await common.send("note.reveal", { note: recap.id });
    forget();
    close();
  };
  const redraft = async () => {
    if (await common.move("recap.redraft", { recap: recap.id })) typed.value = { title };
  };
  const keep = !recap.audience.players && (
    <>
      <Button look="quiet" onClick={redraft}>
        Replace with a fresh draft
      </Button>
      <Button onClick={() => save(false).catch((error) => toast(error.message))}>Save for later</Button>
    </>
  );
  return (
    <Form submit={recap.audience.players ? "Save" : "Share with everyone"} onSubmit={() => save(true)} actions={keep}>
      <TextField label="Title" value={title} onChange={(next) => (typed.value = { ...typed.value, title: next })} />
      <TextField
        label="Recap"
        prose
        required
        value={text}
        onChange={(next) => (typed.value = { ...typed.value, text: next })}
      />
    </Form>
  );
}
