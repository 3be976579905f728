import type { VNode } from "preact";
import { gameCalled } from "../../protocol/games";
import { Refusal } from "../../protocol/refusal";
import type { Http } from "../../protocol/types";
import { Button, Problem } from "../../ui/controls";
import { useTask } from "../../ui/hooks";
import { Bar } from "../../ui/table";
import { request } from "../api";
import { Section } from "../class/section";
import { goTo, lessonLink } from "../routes";
import { type Subject, subjects } from "./findings";
import { describeTally, percentWrong, shareWrong } from "./tally";

/** Starts the game if it can start now. If not, the lesson's page has it ready. */
async function practise({ class: { id }, lesson }: Http.Report, game: string): Promise<void> {
  const { code } = await request("post", "/classes/{class}/lessons", { path: { class: id } });
  const plan = { game, lesson: lesson ?? undefined };
  try {
    await request("post", "/lessons/{code}/activity", { path: { code }, body: { ...plan, weak_forms: true } });
    goTo(lessonLink(code));
  } catch (error) {
    if (!(error instanceof Refusal && ["no_players", "already_started"].includes(error.code))) throw error;
    goTo(lessonLink(code, plan));
  }
}

function WeakForms({ report, subject: { game, title } }: { report: Http.Report; subject: Subject }): VNode | null {
  const task = useTask();
  const forms = report.weak.filter((form) => form.game === game);
  if (forms.length === 0) return null;
  return (
    <div class="stack" data-game={game}>
      <h3 class="eyebrow">{title}</h3>
      <ol class="weak-forms">
        {forms.map((form) => (
          <li key={form.cell}>
            <p>
              <b>{form.name}</b> <small>{describeTally(form)}</small>
            </p>{" "}
            <strong>{percentWrong(form)}</strong>
            <Bar share={shareWrong(form)} />
          </li>
        ))}
      </ol>
      {!report.pupil && (
        <div class="actions">
          <Button
            look="main"
            icon="play"
            unavailable={task.isBusy}
            onClick={() => task.run(() => practise(report, game))}
          >
            Practise these in {gameCalled(game)?.title}
          </Button>
        </div>
      )}
      <Problem refusal={task.refusal} />
    </div>
  );
}

export function TeachNext({ report }: { report: Http.Report }): VNode {
  const period = report.lesson === null ? "the last five lessons" : "this lesson";
  const hasWeak = report.weak.length > 0;
  return (
    <Section
      title="What to teach next"
      about={hasWeak && `The forms with the most mistakes and hints for their tries in ${period}, weakest first.`}
      class="crowned"
    >
      {hasWeak ? (
        <div class="halves">
          {subjects().map((subject) => (
            <WeakForms key={subject.game} report={report} subject={subject} />
          ))}
        </div>
      ) : (
        <p class="empty">No form has caused a mistake or needed a hint.</p>
      )}
    </Section>
  );
}
