import type { Levels } from "../../generated/torg";
import { capitalised } from "../../words";

const each = (of: Levels) =>
  Object.entries(of).map(([axiom, level]) => ({ level, text: `${capitalised(axiom)} ${level}` }));

export const levels = (limits: Levels) =>
  each(limits)
    .map(({ text }) => text)
    .join(" · ");

export const needs = (tool: Levels) =>
  `needs ${
    each(tool)
      .flatMap(({ level, text }) => (level ? text : []))
      .join(", ") || "nothing"
  }`;
