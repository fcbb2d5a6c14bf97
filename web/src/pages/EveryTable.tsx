import { signal, useSignal } from "@preact/signals";
import { messageOf } from "../api";
import { SharedLink } from "../games/common/table/Seats";
import type { Deleted, DeletedTable, GameInfo, HostSecret, Shelf, Shelved } from "../generated/api";
import { forgetSeat, seatsAt } from "../saved";
import { Button } from "../ui/Button";
import { Dialog, openDialog, useDialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { TextField } from "../ui/fields";
import { toast } from "../ui/Toast";
import { asHost, deletedTables, look, replaceSecret, shelf } from "./hosting";

/** These stay in sight until the page is left, since they say where the backups are. */
const deleted = signal<(Deleted & { name: string })[]>([]);
const news = signal("");

const day = (at: string) => new Date(at).toLocaleDateString(undefined, { dateStyle: "medium" });
const complain = (error: unknown) => toast(messageOf(error));

function lastSession({ session, last_played }: Shelved): string {
  if (!session) return "Its journal cannot be read";
  if (!session.has_ended) return `Session ${session.number}, ${day(session.at)}`;
  const since = last_played && day(last_played) !== day(session.at) ? `, last used ${day(last_played)}` : "";
  return `Session ${session.number} ended ${day(session.at)}${since}`;
}

async function open({ id }: Shelved): Promise<void> {
  const { token } = await asHost<{ token: string }>(`/tables/${id}/open`);
  location.assign(`/t/${id}#${token}`);
}

export function EveryTable({ tables, games }: { tables: Shelved[]; games: GameInfo[] }) {
  const archived = tables.filter((table) => table.archived);
  const gameName = (game: string | null) => games.find(({ id }) => id === game)?.name ?? game ?? "";
  const list = (some: Shelved[]) => (
    <ul class="list">
      {some.map((table) => (
        <Row key={table.id} table={table} game={gameName(table.game)} />
      ))}
    </ul>
  );
  if (!tables.length && !deletedTables.value.length && !deleted.value.length && !news.value) return null;
  return (
    <section class="card shelf" aria-label="Every table">
      <h2>Every table</h2>
      <div role="status">
        {news.value && <p class="news">{news.value}</p>}
        {deleted.value.map(({ name, backup, way_back }) => (
          <p key={backup} class="news">
            <strong>{name}</strong> is deleted. Its backup is on the server’s computer, at <code>{backup}</code>{" "}
            {way_back}
          </p>
        ))}
      </div>
      {list(tables.filter((table) => !table.archived))}
      {!!archived.length && (
        <details>
          <summary>Archived ({archived.length})</summary>
          {list(archived)}
        </details>
      )}
      {!!deletedTables.value.length && (
        <details>
          <summary>Deleted ({deletedTables.value.length})</summary>
          <ul class="list">
            {deletedTables.value.map((table) => (
              <DeletedRow key={table.file} table={table} game={gameName(table.game)} />
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}

function DeletedRow({ table: { file, name, at }, game }: { table: DeletedTable; game: string }) {
  const bringBack = async () => {
    const made = await asHost<{ table: string }>("/deleted/bring-back", { file }, true);
    await look();
    deleted.value = deleted.value.filter(({ backup }) => !backup.endsWith(file));
    news.value = `${shelf.value?.find(({ id }) => id === made.table)?.name} is back. Its players need its new invitation.`;
    document.querySelector(".shelf")?.scrollIntoView();
  };
  return (
    <li>
      <div class="grow">
        <strong>{name ?? file}</strong>
        <small>
          {game && `${game} · `}deleted {day(at)}
        </small>
        {!name && (
          <small>
            {file.endsWith(".json")
              ? "This backup cannot be read."
              : "This backup is the whole database, which “rushlight restore” takes."}
          </small>
        )}
      </div>
      {name && (
        <Button look="small" label={`Bring back ${name}`} onClick={() => bringBack().catch(complain)}>
          Bring back
        </Button>
      )}
    </li>
  );
}

function Row({ table, game }: { table: Shelved; game: string }) {
  return (
    <li>
      <div class="grow">
        <strong>{table.name}</strong>
        <small>
          {game} · {table.players.join(", ") || "no players yet"}
        </small>
        <small>
          {lastSession(table)}
          {table.origin_at && ` · ${table.origin} ${day(table.origin_at)}`}
        </small>
      </div>
      <Button look="small" label={`Open ${table.name} as its GM`} onClick={() => open(table).catch(complain)}>
        Open
      </Button>
      <Button
        look="quiet"
        icon="more"
        label={`More for ${table.name}`}
        onClick={() => openDialog(<LookAfter table={table} />)}
      />
    </li>
  );
}

function LookAfter({ table }: { table: Shelved }) {
  const { close, next } = useDialog();
  const path = `/tables/${table.id}`;
  const copy = async () => {
    const made = await asHost<{ table: string }>(`${path}/copy`, {}, true);
    await look();
    close();
    news.value = `The copy is called ${shelf.value?.find(({ id }) => id === made.table)?.name}.`;
  };
  const archive = async () => {
    shelf.value = (await asHost<Shelf>(`${path}/archive`, { archived: !table.archived })).tables;
    close();
  };
  return (
    <Dialog title={table.name}>
      <div class="tiles">
        <Button look="tile" onClick={() => next(<Rename table={table} />)}>
          <strong>Rename</strong>
          <small>Everyone at the table sees the new name.</small>
        </Button>
        <Button look="tile" onClick={() => copy().catch(complain)}>
          <strong>Copy</strong>
          <small>All of it, with new links.</small>
        </Button>
        <Button look="tile" onClick={() => archive().catch(complain)}>
          <strong>{table.archived ? "Bring back" : "Archive"}</strong>
          <small>{table.archived ? "List it with the others again." : "List it apart. Its links still work."}</small>
        </Button>
        <Button look="tile" onClick={() => next(<Delete table={table} />)}>
          <strong>Delete</strong>
          <small>A backup is made first.</small>
        </Button>
      </div>
    </Dialog>
  );
}

function Rename({ table }: { table: Shelved }) {
  const { close } = useDialog();
  const name = useSignal(table.name);
  const rename = async () => {
    shelf.value = (await asHost<Shelf>(`/tables/${table.id}/rename`, { name: name.value })).tables;
    close();
  };
  return (
    <Dialog title="Rename the table">
      <Form submit="Rename" onSubmit={rename}>
        <TextField label="Name" required value={name.value} onChange={(text) => (name.value = text)} />
      </Form>
    </Dialog>
  );
}

function Delete({ table }: { table: Shelved }) {
  const { close } = useDialog();
  const remove = async () => {
    const done = await asHost<Deleted>(`/tables/${table.id}/delete`, {}, true);
    for (const { token } of seatsAt(table.id)) forgetSeat(token);
    news.value = "";
    deleted.value = [...deleted.value, { ...done, name: table.name }];
    close();
    await look().catch(complain);
    document.querySelector(".shelf")?.scrollIntoView();
  };
  return (
    <Dialog
      title={`Delete ${table.name}?`}
      help="It is backed up first, and can be brought back from “Deleted”. Anyone at the table is shut out, and its links stop working."
    >
      <Form submit="Back it up and delete it" onSubmit={remove} actions={<Button onClick={close}>Keep it</Button>} />
    </Dialog>
  );
}

export function HostLink() {
  const { next } = useDialog();
  const replace = async () => next(<NewHostLink link={await replaceSecret()} />);
  return (
    <Dialog
      title="Replace the host’s link?"
      help="Do this if someone else has seen it. Other browsers stop being the host, and tables opened from this list must be opened again. Players’ links and the GM’s other links go on working."
    >
      <Form submit="Replace the link" onSubmit={replace} />
    </Dialog>
  );
}

function NewHostLink({ link }: { link: HostSecret }) {
  return (
    <Dialog title="The host’s new link" help="This browser has it already. Whoever holds it can open every table.">
      <div class="stack">
        <SharedLink link={link} />
        <p>
          The GM’s other links still work, such as those from “Use another device too”. If a stranger may have been at a
          table, open it and give the GM a fresh link under Menu → Seats.
        </p>
      </div>
    </Dialog>
  );
}
