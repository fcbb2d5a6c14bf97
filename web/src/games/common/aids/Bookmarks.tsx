import { common } from "../../../table/hands";
import { Button } from "../../../ui/Button";

export function Bookmarks() {
  const bookmarks = common.all("bookmark").toSorted((one, other) => one.name.localeCompare(other.name));
  return (
    <section class="stack" aria-label="Bookmarks">
      <header class="section-head">
        <h2>Bookmarks</h2>
        <Button look="small" icon="plus" onClick={() => common.ask("page.note")}>
          Page
        </Button>
      </header>
      {!bookmarks.length && (
        <p class="help">Looked something up? Note its page, and the table sees it whenever that is used.</p>
      )}
      <ul class="list">
        {bookmarks.map(({ id, name, citation }) => (
          <li key={id}>
            <span class="grow">
              <b>{name}</b> {citation}
            </span>
            <Button
              look="quiet"
              icon="close"
              label={`Remove the bookmark for ${name}`}
              onClick={() => common.move("page.forget", { bookmark: id })}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
