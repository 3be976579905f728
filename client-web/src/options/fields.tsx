import { Fragment, type VNode } from "preact";
import type { Game } from "../games/game";
import type { LevelStore } from "../games/parimpar/levels";
import { Refusal } from "../protocol/refusal";
import type { Option } from "./option";

export type Values = Record<string, unknown>;

export const settled = (game: Game, values: Values): Values => ({ ...(game.settleOptions?.(values) ?? values) });

/** The server names an option by its key, and the player knows it by its label. */
export function inWordsOfForm(options: Pick<Option, "key" | "label">[], refusal?: Refusal): Refusal | undefined {
  const [, key, problem = ""] = /^The option "(\w+)" (.*)/s.exec(refusal?.message ?? "") ?? [];
  const label = options.find((option) => option.key === key)?.label;
  if (!refusal || !label) return refusal;
  // Ticking none is the only way in which a form can send a wrong list of choices.
  const isEmptyChoice = problem.startsWith("must be a list of one or more");
  return new Refusal(refusal.code, isEmptyChoice ? `Tick at least one under “${label}”.` : `“${label}” ${problem}`);
}

interface Props {
  options: Option[];
  levels: LevelStore;
  values: Values;
  change: (update: (values: Values) => Values) => void;
}

export function Fields({ options, levels, values, change }: Props): VNode {
  const form = { values, set: (key: string, value: unknown): void => change((old) => ({ ...old, [key]: value })) };
  const field = ({ key, draw }: Option): VNode => (
    <Fragment key={key}>{draw({ levels, form, value: values[key], set: (value) => form.set(key, value) })}</Fragment>
  );
  return (
    <>
      {options.filter(({ isRare }) => !isRare).map(field)}
      <details>
        <summary>More options</summary>
        <div class="stack">{options.filter(({ isRare }) => isRare).map(field)}</div>
      </details>
    </>
  );
}
