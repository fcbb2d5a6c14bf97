import { useSignal } from "@preact/signals";
import type { Rumor } from "../../../generated/common";
import { common } from "../../../table/hands";
import { gameUi } from "../../../table/layout";
import { Secret } from "../../../table/Secret";
import { controls, isGm, seatName } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { Dialog, openDialog, useDialog } from "../../../ui/Dialog";
import { Form } from "../../../ui/Form";
import { Check, Group } from "../../../ui/fields";
import { grouped, toggled } from "../../../words";
import { PackUpload } from "../game_data/PackUpload";

export function Rumors() {
  const rumors = common.all("rumor");
  if (!rumors.length && !isGm.value) return null;
  return (
    <section class="stack" aria-label="Rumors">
      <header class="section-head">
        <h2>Rumors</h2>
        {isGm.value && (
          <Button look="small" prefix="Rumors:" onClick={() => openDialog(<Deal />)}>
            Deal…
          </Button>
        )}
      </header>
      {!rumors.length && <p class="help">Deal each player a secret card from an adventure’s deck.</p>}
      {rumors.map((rumor) => (
        <RumorCard key={rumor.id} rumor={rumor} />
      ))}
    </section>
  );
}

function RumorCard({ rumor }: { rumor: Rumor }) {
  const Uses = gameUi.value?.RumorUses;
  // A dealt card does not tell its deck, and two decks may hold the same words.
  const cards = isGm.value ? common.pack("rumors").filter((card) => card.text === rumor.text) : [];
  const truth = cards.map((card) => (cards[1] ? `In ${card.deck}: ${card.truth || "–"}` : card.truth)).join(" · ");
  return (
    <article class="card note">
      <header>
        <h3>{seatName(rumor.owner) ?? "Someone"} has heard</h3>
        <Secret audience={rumor.audience} />
      </header>
      <p class="written">{rumor.text}</p>
      {truth && <small>For you alone: {truth}</small>}
      {controls(rumor) && (
        <div class="row">
          {Uses && <Uses rumor={rumor.id} />}
          {!rumor.audience.players && (
            <Button look="small" onClick={() => common.move("rumor.share", { rumor: rumor.id })}>
              Share
            </Button>
          )}
          <Button look="small" onClick={() => common.move("rumor.discard", { rumor: rumor.id })}>
            Discard
          </Button>
        </div>
      )}
    </article>
  );
}

export const rumorDecks = () => grouped(common.pack("rumors"), (card) => card.deck);

function Deal() {
  const { close } = useDialog();
  const players = common.all("seat").filter((seat) => seat.id !== "gm");
  const dealt = new Set(common.one("dealt-rumors")?.names);
  const decks = useSignal(
    rumorDecks()
      .slice(-1)
      .map(([deck]) => deck),
  );
  const to = useSignal(players.filter((seat) => !seat.away).map((seat) => seat.id));
  const deal = async () => {
    if (!decks.value.length) throw new Error("Choose a deck.");
    if (players.length && !to.value.length) throw new Error("Choose someone to deal to.");
    await common.send("rumor.deal", { decks: decks.value as [string], to: to.value });
    close();
  };
  return (
    <Dialog title="Deal rumors" help="Each player gets one card, in secret. For town, mix several decks.">
      <Form submit="Deal" onSubmit={deal}>
        <ul class="list">
          {rumorDecks().map(([deck, cards]) => {
            const left = cards.filter((card) => !dealt.has(card.name)).length;
            return (
              <li key={deck}>
                <div class="grow">
                  <Check
                    label={deck}
                    help={`${left} of ${cards.length} left${cards[0]?.stand_in ? ". Stand-in" : ""}`}
                    value={decks.value.includes(deck)}
                    onChange={() => (decks.value = toggled(decks.value, deck))}
                  />
                </div>
                {left < cards.length && (
                  <Button look="small" prefix={deck} onClick={() => common.move("rumor.gather", { deck })}>
                    Gather
                  </Button>
                )}
              </li>
            );
          })}
        </ul>
        <div class="row">
          <Button look="small" icon="plus" onClick={() => common.ask("rumor.add", {}, { deck: decks.value[0] })}>
            Write a rumor
          </Button>
          <Button look="small" onClick={() => openDialog(<PackUpload to="rumors" />)}>
            Upload a deck…
          </Button>
        </div>
        <Group label="To" help={players.length ? "" : "No player has joined yet."}>
          <div class="row">
            {players.map(({ id, name }) => (
              <Button
                key={id}
                look="chip"
                pressed={to.value.includes(id)}
                onClick={() => (to.value = toggled(to.value, id))}
              >
                {name}
              </Button>
            ))}
          </div>
        </Group>
      </Form>
    </Dialog>
  );
}
