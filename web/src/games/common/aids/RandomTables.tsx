import { common } from "../../../table/hands";
import { isGm } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { openDialog } from "../../../ui/Dialog";
import { StandIn } from "../../../ui/StandIn";
import { grouped } from "../../../words";
import { PackUpload } from "../game_data/PackUpload";

export function RandomTables() {
  if (!isGm.value) return null;
  const tables = grouped(common.pack("random tables"), (row) => row.table);
  return (
    <section class="stack" aria-label="Random tables">
      <header class="section-head">
        <h2>Random tables</h2>
        <Button look="small" prefix="Random tables:" onClick={() => openDialog(<PackUpload to="random tables" />)}>
          Upload…
        </Button>
      </header>
      <ul class="list">
        {tables.map(([table, rows]) => (
          <li key={table}>
            <span class="grow">
              {table} <StandIn of={rows[0]} />
            </span>
            <Button look="small" icon="secret" prefix={table} onClick={() => common.move("table.roll", { table })}>
              Roll
            </Button>
            <Button
              look="quiet"
              icon="more"
              label={`Roll ${table} openly or with real dice`}
              onClick={() => common.ask("table.roll", { table }, { secret: false })}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
