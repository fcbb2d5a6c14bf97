import { Front } from "./Front";

export function Credits() {
  return (
    <Front
      title="Credits"
      lead="Rushlight is an unofficial aid. No author or publisher of these games has endorsed it."
    >
      <section class="card prose">
        <h2>The games</h2>
        <p>
          Each game belongs to its authors. Rushlight uses their rules, names and numbers, and none of their text. You
          will want the books to play.
        </p>
        <p>
          <strong>TorchLite</strong> is by Jeremy Forbing, Lynn Jones and Miriam Robern, on the Cortex Lite rules.
        </p>
        <p>
          <strong>Torchbearer</strong> is by Thor Olavsrud and Luke Crane. The house rules are from a fan’s posts, which
          name no author.
        </p>
        <p>
          <strong>Torchlight</strong> is by a GM whom its one known text does not name.
        </p>
        <p>
          <strong>Torg on Marvel Heroic</strong> is a fan conversion, whose text names no author. Its revised axioms are
          by Jasyn Jones and Jim Ogle. Torg and Marvel Heroic Roleplaying belong to their publishers.
        </p>
        <h2>The software</h2>
        <p>
          Our code is under the MIT licence. This page also carries Preact and the Alegreya typefaces, under{" "}
          <a href="/static/licences.txt">their own licences</a>.
        </p>
      </section>
    </Front>
  );
}
