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
        <h2>The software</h2>
        <p>
          Our code is under the MIT licence. This page also carries Preact and the Alegreya typefaces, under{" "}
          <a href="/static/licences.txt">their own licences</a>.
        </p>
      </section>
    </Front>
  );
}
