import { useSignal } from "@preact/signals";
import { api } from "../api";
import type { Door } from "../generated/api";
import { recall, remember, savedSeats } from "../saved";
import { Form, Problem } from "../ui/Form";
import { TextField } from "../ui/fields";
import { useLoad } from "../ui/useLoad";
import { Front } from "./Front";

export function Join({ table }: { table: string }) {
  const invite = location.hash.slice(1);
  const door = useLoad(table, () => api<Door>(`/tables/${table}/door`, { body: { invite } }));
  const name = useSignal(recall("name", ""));
  const join = async () => {
    const seat = await api<{ token: string }>(`/tables/${table}/seats`, { body: { invite, name: name.value } });
    remember("name", name.value);
    location.replace(`/t/${table}#${seat.token}`);
  };
  return (
    <Front title={door.value?.name ?? "Rushlight"} lead={door.value && `You are invited to play ${door.value.game}.`}>
      {savedSeats()
        .filter((seat) => seat.table === table)
        .map((seat) => (
          <a key={seat.token} class="button primary" href={`/t/${table}#${seat.token}`}>
            Go back to your seat as {seat.seat}
          </a>
        ))}
      <Problem text={door.error} />
      {door.value?.open === false && <Problem text="The GM has closed this table to newcomers." />}
      {door.value?.open && (
        <section class="card">
          <Form submit="Take a seat" onSubmit={join}>
            <TextField
              label="Your name"
              help="Your own, not your character’s. You need no account."
              required
              value={name.value}
              onChange={(text) => (name.value = text)}
            />
          </Form>
        </section>
      )}
    </Front>
  );
}
