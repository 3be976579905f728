import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../protocol/games";
import type { Http } from "../../protocol/types";
import { SomeOf } from "../../ui/choices";
import { Button, FormEnd, TextField } from "../../ui/controls";
import { type Task, useLoaded } from "../../ui/hooks";
import { request } from "../api";
import { type Due, DueField, instantOf, usualDue } from "./due-field";
import { type GoalDraft, GoalField, goalOf } from "./goal-field";

export const longestTitle = 60;

/** All that a teacher says about homework, apart from its game. */
export interface Terms {
  due: Due;
  goal: GoalDraft;
  title: string;
  classes: string[];
}

export function useTerms(goal: GoalDraft, title = ""): [Terms, (part: Partial<Terms>) => void] {
  const [terms, setTerms] = useState<Terms>(() => ({ due: usualDue(), goal, title, classes: [] }));
  return [terms, (part) => setTerms((before) => ({ ...before, ...part }))];
}

/** The terms as the server takes them. */
export const sentTerms = (terms: Terms, usualTitle: string): Omit<Http.NewAssignment, "game"> => ({
  title: terms.title.trim() || usualTitle,
  due: instantOf(terms.due),
  goal: goalOf(terms.goal),
  classes: terms.classes,
});

/** What both dialogs that set homework are given. */
export interface SettingProps {
  schoolClass: Http.SchoolClass;
  game: Game;
  set: (assignment: Http.NewAssignment) => Promise<void>;
  close: () => void;
}

interface Props extends Pick<SettingProps, "schoolClass" | "game"> {
  terms: Terms;
  change: (part: Partial<Terms>) => void;
  /** It is used if the title is left empty. */
  usualTitle: string;
  aboutClasses: string;
}

export function TermsFields({ schoolClass, game, terms, change, usualTitle, aboutClasses }: Props): VNode {
  const desk = useLoaded("", () => request("get", "/teacher", {})).value;
  const others = desk?.classes.filter(({ id, archived }) => id !== schoolClass.id && !archived) ?? [];
  return (
    <div class="stack">
      <DueField due={terms.due} onChange={(due) => change({ due })} />
      <GoalField game={game} goal={terms.goal} onChange={(goal) => change({ goal })} />
      <TextField
        label="Title"
        dir="auto"
        placeholder={usualTitle}
        value={terms.title}
        onText={(title) => change({ title })}
      />
      {others.length > 0 && (
        <SomeOf
          label="Also for"
          about={aboutClasses}
          choices={others.map(({ id, name }) => [id, name])}
          values={terms.classes}
          onChange={(classes) => change({ classes })}
        />
      )}
    </div>
  );
}

export function SetButton({ refusal, isBusy }: Pick<Task, "refusal" | "isBusy">): VNode {
  return (
    <FormEnd refusal={refusal} isPinned>
      <Button look="main" icon="tick" unavailable={isBusy}>
        Set the homework
      </Button>
    </FormEnd>
  );
}
