import type { ComponentChildren } from "preact";
import { Icon } from "../ui/Icon";

/** The frame of every page that is not a table. */
export function Front({ title, lead, children }: { title: string; lead?: string; children?: ComponentChildren }) {
  return (
    <div class="front">
      <header>
        <a href="/" class="flame" aria-label="Rushlight’s start page">
          <Icon name="flame" />
        </a>
        <h1>{title}</h1>
        {lead && <p>{lead}</p>}
      </header>
      <main class="stack">{children}</main>
      <footer>
        An unofficial aid. The games belong to their authors. <a href="/credits">Credits</a>
      </footer>
    </div>
  );
}
