// An adventure's foes, rumors and random tables. They are entries of the table's packs, which the adventure lists.
import type { ComponentChildren } from "preact";
import type { Adventure } from "../../../generated/common";
import { common } from "../../../table/hands";
import { Button } from "../../../ui/Button";
import { openDialog } from "../../../ui/Dialog";
import { named, Select } from "../../../ui/fields";
import { counted, grouped } from "../../../words";
import { usePrepInfo } from "../adventures/PageEditor";
import { scenesOf } from "../adventures/pages";
import { placeFoe } from "../adventures/Text";
import { PackEntryForm } from "./PackList";
import { type PackEntry, packEntries } from "./packs";

const TABLES = "random tables";

export function GameData({ adventure }: { adventure: Adventure }) {
  const bestiary = usePrepInfo()?.bestiary;
  const waiting = Object.entries(adventure.held);
  return (
    <div class="stack">
      {bestiary && <Foes adventure={adventure} pack={bestiary} />}
      <Rumors adventure={adventure} />
      <Tables adventure={adventure} />
      {waiting.length > 0 && (
        <Part title="Not yet in force">
          <p class="help">Players can read these, so they wait until you play one of its scenes.</p>
          {waiting.map(([pack, entries]) => (
            <p key={pack}>
              For the {pack}: {entries.map((entry) => entry.name).join(", ")}.
            </p>
          ))}
          <Button onClick={() => common.move("adventure.enforce", { adventure: adventure.id })}>
            Put them in force now
          </Button>
        </Part>
      )}
    </div>
  );
}

function Part({ title, onAdd, children }: { title: string; onAdd?: () => void; children: ComponentChildren }) {
  return (
    <section class="card" aria-label={title}>
      <header>
        <h3>{title}</h3>
        {onAdd && (
          <Button look="small" icon="plus" prefix={`${title}:`} onClick={onAdd}>
            New
          </Button>
        )}
      </header>
      {children}
    </section>
  );
}

const include = (adventure: Adventure, pack: string, names: string[], included = true) =>
  common.move("adventure.include", { adventure: adventure.id, pack, names, included });

function write(adventure: Adventure, pack: string, given: { entry?: PackEntry; like?: PackEntry; initial?: object }) {
  openDialog(<PackEntryForm pack={pack} {...given} adventure={adventure.id} />);
}

function Row(props: { adventure: Adventure; pack: string; entry: PackEntry; children: ComponentChildren }) {
  const { adventure, pack, entry, children } = props;
  const { name } = entry;
  return (
    <li>
      <span class="grow">{children}</span>
      <Button look="quiet" icon="edit" label={`Edit ${name}`} onClick={() => write(adventure, pack, { entry })} />
      <Button
        look="quiet"
        icon="close"
        label={`Delete ${name}`}
        onClick={() => common.move("pack.drop", { pack, name })}
      />
    </li>
  );
}

function Foes({ adventure, pack }: { adventure: Adventure; pack: string }) {
  const inScenes = new Set(scenesOf(adventure).flatMap(({ foes }) => foes.map(({ name }) => name)));
  const isOurs = ({ name }: PackEntry) => inScenes.has(name) || !!adventure.entries[pack]?.includes(name);
  const others = packEntries(pack).flatMap((entry) => (isOurs(entry) ? [] : entry.name));
  return (
    <Part title="Foes" onAdd={() => write(adventure, pack, {})}>
      <ul class="list">
        {packEntries(pack)
          .filter(isOurs)
          .map((entry) => {
            const { name } = entry;
            return (
              <li key={name}>
                <span class="grow">{name}</span>
                <Button look="small" prefix={`${name}:`} onClick={() => placeFoe(name)}>
                  Place…
                </Button>
                <Button
                  look="quiet"
                  icon="edit"
                  label={`Edit ${name}`}
                  onClick={() => write(adventure, pack, { entry })}
                />
                <Button
                  look="quiet"
                  icon="copy"
                  label={`Copy ${name}`}
                  onClick={() => write(adventure, pack, { like: entry })}
                />
                {!inScenes.has(name) && (
                  <Button
                    look="quiet"
                    icon="close"
                    label={`Take ${name} off this list`}
                    onClick={() => include(adventure, pack, [name], false)}
                  />
                )}
              </li>
            );
          })}
      </ul>
      <Select
        label="Add one from the bestiary"
        choices={named(others.toSorted())}
        value=""
        onChange={(name) => include(adventure, pack, [name])}
      />
    </Part>
  );
}

function Rumors({ adventure }: { adventure: Adventure }) {
  const listed = common.pack("rumors").filter(({ name }) => adventure.entries.rumors?.includes(name));
  const decks = new Set([adventure.name, ...listed.map(({ deck }) => deck)]);
  const cards = common.pack("rumors").filter(({ deck }) => decks.has(deck));
  return (
    <Part
      title="Rumors"
      onAdd={() => write(adventure, "rumors", { initial: { deck: cards[0]?.deck ?? adventure.name } })}
    >
      {!cards.length && <p class="help">Write some, and deal them to the players from the Notes panel.</p>}
      <ul class="list">
        {cards.map((card) => (
          <Row key={card.name} adventure={adventure} pack="rumors" entry={card}>
            {card.text} <small>{card.truth}</small>
          </Row>
        ))}
      </ul>
    </Part>
  );
}

function Tables({ adventure }: { adventure: Adventure }) {
  const all = grouped(common.pack(TABLES), (row) => row.table);
  const isOurs = ([table]: (typeof all)[number]) =>
    !!adventure.entries[TABLES]?.some((name) => name.startsWith(`${table}: `));
  const others = all
    .filter((each) => !isOurs(each))
    .map(([table, rows]) => ({ name: table, value: rows[0]?.name ?? "" }));
  return (
    <Part title="Random tables" onAdd={() => write(adventure, TABLES, {})}>
      {all.filter(isOurs).map(([table, rows]) => (
        <details key={table}>
          <summary>
            {table} <small>{counted(rows.length, "row")}</small>
          </summary>
          <ul class="list">
            {rows.map((row) => (
              <Row key={row.name} adventure={adventure} pack={TABLES} entry={row}>
                <strong>{row.roll}</strong> {row.text}
              </Row>
            ))}
          </ul>
          <div class="row">
            <Button
              look="small"
              icon="plus"
              prefix={`${table}:`}
              onClick={() => write(adventure, TABLES, { initial: { table } })}
            >
              Row
            </Button>
            <Button look="small" icon="secret" prefix={`${table}:`} onClick={() => common.ask("table.roll", { table })}>
              Roll…
            </Button>
          </div>
        </details>
      ))}
      {others.length > 0 && (
        <Select
          label="Add one of the table’s"
          choices={others}
          value=""
          onChange={(name) => include(adventure, TABLES, [name])}
        />
      )}
    </Part>
  );
}
