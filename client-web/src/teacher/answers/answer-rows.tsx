import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Http } from "../../protocol/types";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/controls";
import { classes, count } from "../../ui/format";
import { useTask } from "../../ui/hooks";
import { useShell } from "../../ui/shell";
import { useSteadyRows } from "./steady-rows";
import type { Answers } from "./use-answers";

type Wrong = Http.TypedAnswers["wrong"][number];

const rowsShownFirst = 10;

const keyOf = ({ kind, skill, text }: Http.Ruling): string => JSON.stringify([kind, skill, text]);

interface RowProps {
  answer: Http.Ruling & { prompt: string };
  verb: string;
  /** Once there is nothing left to do, the button says this. */
  done?: string;
  act: () => Promise<unknown>;
  children?: ComponentChildren;
}

function AnswerRow({ answer: { kind, text, prompt }, verb, done, act, children }: RowProps): VNode {
  const shell = useShell();
  const task = useTask();
  const press = (): void => task.run(() => act().catch((error: unknown) => shell.report(error)));
  return (
    <li class={classes(done && "settled")}>
      <p class="typed">
        <b>
          <bdi lang={kind === "latin" ? "la" : undefined}>{text}</bdi>
        </b>{" "}
        <span class="soft">for</span> <bdi lang={kind === "meaning" ? "la" : undefined}>{prompt}</bdi>
      </p>
      {children}
      <Button label={`${done ?? verb} “${text}” for ${prompt}`} unavailable={!!done || task.isBusy} onClick={press}>
        {done ?? verb}
      </Button>
    </li>
  );
}

function Rows({ label, rows }: { label: string; rows: VNode[] }): VNode {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <>
      <ul class="answer-rows" aria-label={label}>
        {rows.slice(0, showsAll ? undefined : rowsShownFirst)}
      </ul>
      {rows.length > rowsShownFirst && (
        <div class="actions">
          <Button look="quiet" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? "Show fewer" : `Show all ${rows.length}`}
          </Button>
        </div>
      )}
    </>
  );
}

interface Props {
  answers: Answers;
  value: Http.TypedAnswers;
}

export function WrongRows({ answers, value, onMended }: Props & { onMended?: () => void }): VNode {
  const accept = async (answer: Wrong): Promise<void> => {
    const mended = await answers.accept(answer);
    announce(`Accepted. ${count(mended, "mark was", "marks were")} mended.`);
    onMended?.();
  };
  // The teacher may have accepted it elsewhere, in another spelling.
  const isAccepted = (answer: Wrong): boolean =>
    value.accepted.some(({ kind, skill }) => kind === answer.kind && skill === answer.skill);
  const rows = useSteadyRows(value.wrong, keyOf).map(({ key, item, isGone }) => (
    <AnswerRow
      key={key}
      answer={item}
      verb="Accept"
      done={isGone ? (isAccepted(item) ? "Accepted" : "Gone") : undefined}
      act={() => accept(item)}
    >
      <small class="expected">
        Expected: <bdi lang={item.kind === "latin" ? "la" : undefined}>{item.expected}</bdi>
        {item.taken_for && (
          <>
            {" · "}Taken for <bdi>{item.taken_for}</bdi>
          </>
        )}
      </small>
      <span class="how-many">{count(item.pupils, "pupil", "pupils")}</span>
    </AnswerRow>
  ));
  return rows.length > 0 ? (
    <Rows label="Answers that were marked wrong" rows={rows} />
  ) : (
    <p class="soft">No typed answer is marked wrong.</p>
  );
}

export function AcceptedRows({ answers, value }: Props): VNode {
  const withdraw = async (id: number): Promise<void> => {
    await answers.withdraw(id);
    announce("Withdrawn. Later games will mark it wrong.");
  };
  const rows = useSteadyRows(value.accepted, ({ id }) => String(id)).map(({ key, item, isGone }) => (
    <AnswerRow
      key={key}
      answer={item}
      verb="Withdraw"
      done={isGone ? "Withdrawn" : undefined}
      act={() => withdraw(item.id)}
    />
  ));
  return (
    <>
      <p class="soft">If you withdraw one, later games mark it wrong again. Marks that have been given stay.</p>
      <Rows label="Accepted answers" rows={rows} />
    </>
  );
}
