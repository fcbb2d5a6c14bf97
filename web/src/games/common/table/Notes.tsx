import { PieceMenu } from "../../../forms/menus";
import { common } from "../../../table/hands";
import { Secret } from "../../../table/Secret";
import { controls, isGm, seatName, seenBy } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { Text } from "../adventures/Stage";

export function Notes() {
  const notes = common.all("note").filter((note) => !note.session);
  return (
    <section class="stack" aria-label="Notes">
      <header class="section-head">
        <h2>Notes and handouts</h2>
        {!isGm.value && (
          <Button look="small" icon="secret" onClick={() => common.ask("note.private")}>
            Private note
          </Button>
        )}
        <Button look="small" icon="plus" onClick={() => common.ask("note.add", {}, { secret: isGm.value })}>
          Note
        </Button>
      </header>
      {!notes.length && <p class="help">Pin up names, clues and letters here. A secret note can be revealed later.</p>}
      {notes.map((note) => (
        <article key={note.id} class="card note" data-piece={note.id}>
          <header>
            <h3>{note.title || `From ${seatName(note.owner) ?? "the GM"}`}</h3>
            <Secret audience={note.audience} />
            {controls(note) && <PieceMenu piece={note} />}
          </header>
          {note.markdown ? <Text of={note} /> : <p class="written">{note.text}</p>}
          {controls(note) && seenBy(note.audience) && (
            <Button look="small" onClick={() => common.ask("note.reveal", { note: note.id })}>
              Reveal…
            </Button>
          )}
        </article>
      ))}
    </section>
  );
}
