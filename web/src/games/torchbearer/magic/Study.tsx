import { useSignal } from "@preact/signals";
import { Segments } from "../../../ui/fields";
import { PriceList } from "../gear/PriceList";
import { tb } from "../hands";

export const Learn = ({ hero }: { hero: string }) => (
  <PriceList
    hero={hero}
    title="Learn a spell"
    help="Test Lore Master to learn a spell, or Theologian to learn a prayer."
    entries={tb.pack("spells")}
    menu={tb.usePreview("spell.learn", { hero })}
    price={(spell) => `Ob ${spell.learn}`}
    choose={(spell) => tb.move("spell.learn", { hero, spell })}
  />
);

export function Scribe({ hero }: { hero: string }) {
  const into = useSignal<"book" | "scroll">("book");
  return (
    <PriceList
      hero={hero}
      title="Scribe a spell"
      help="Test Scholar to write down a spell that you have learned."
      entries={tb.pack("spells")}
      menu={tb.usePreview("spell.scribe", { hero, into: into.value })}
      price={(spell) => `Ob ${into.value === "book" ? spell.scribe_book : spell.scribe_scroll}`}
      choose={(spell) => tb.move("spell.scribe", { hero, spell, into: into.value })}
    >
      <Segments<typeof into.value>
        label="Where"
        choices={[
          { value: "book", name: "In the book" },
          { value: "scroll", name: "On a scroll" },
        ]}
        value={into.value}
        onChange={(place) => (into.value = place)}
      />
    </PriceList>
  );
}
