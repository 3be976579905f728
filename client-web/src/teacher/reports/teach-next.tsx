import type { VNode } from "preact";
import { type Game, games } from "../../protocol/games";
import { Refusal } from "../../protocol/refusal";
import type { Http } from "../../protocol/types";
import { Button, LinkButton, Problem } from "../../ui/controls";
import { useTask } from "../../ui/hooks";
import { Bar } from "../../ui/table";
import { request } from "../api";
import { Section } from "../class/section";
import { goTo, lessonLink, paperLink } from "../routes";
import { subjects } from "./findings";
import { useFirstFew } from "../../ui/first-few";
import { nameOfNarrowing, narrowingOf } from "./occasions";
import { describeTally, percentWrong, shareWrong } from "./tally";

type Weak = Http.Report["weakest"][number];

const weakShownFirst = 6;

const isWord = ({ skill }: Weak): boolean => skill.startsWith("meaning:");

function headingOver(weak: Weak[], game: string): string {
  const subject = subjects().find((each) => each.game === game);
  if (subject) return subject.title;
  if (weak.every(isWord)) return "Words";
  return weak.some(isWord) ? "Words and single forms" : "Single forms";
}

/** Starts the game if it can start now. If not, the lesson's page has it ready. */
async function practise(report: Http.Report, game: string): Promise<void> {
  const { code } = await request("post", "/classes/{class}/lessons", { path: { class: report.class.id } });
  const plan = { game, ...narrowingOf(report) };
  try {
    await request("post", "/lessons/{code}/activity", { path: { code }, body: { ...plan, weak_forms: true } });
    goTo(lessonLink(code));
  } catch (error) {
    if (!(error instanceof Refusal && ["no_players", "already_started"].includes(error.code))) throw error;
    goTo(lessonLink(code, plan));
  }
}

interface Props {
  report: Http.Report;
  /** Whether the class can have a lesson. */
  canPractise: boolean;
}

function WeakSkills({ report, canPractise, game: { id, title } }: Props & { game: Game }): VNode | null {
  const task = useTask();
  const weak = report.weakest.filter(({ game }) => game === id);
  const [shown, showAll] = useFirstFew(weak, weakShownFirst);
  if (weak.length === 0) return null;
  const offersGame = canPractise && !report.pupil;
  return (
    <div class="stack" data-game={id}>
      <h3 class="eyebrow">{headingOver(weak, id)}</h3>
      <ol class="weak-forms">
        {shown.map((each) => (
          <li key={each.skill}>
            <p>
              {isWord(each) ? <b lang="la">{each.name}</b> : <b class="topic">{each.name}</b>}{" "}
              <small>{describeTally(each)}</small>
            </p>{" "}
            <strong>{percentWrong(each)}</strong>
            <Bar share={shareWrong(each)} />
          </li>
        ))}
      </ol>
      {(offersGame || showAll) && (
        <div class="actions">
          {offersGame && (
            <Button
              look="main"
              icon="play"
              unavailable={task.isBusy}
              onClick={() => task.run(() => practise(report, id))}
            >
              Practise these in {title}
            </Button>
          )}
          {showAll}
        </div>
      )}
      <Problem refusal={task.refusal} />
    </div>
  );
}

export function TeachNext({ report, canPractise }: Props): VNode {
  const lately = report.homework.length > 0 ? "the latest lessons, homework and practice" : "the last five lessons";
  const period = nameOfNarrowing(report) ?? lately;
  const hasWeak = report.weakest.length > 0;
  const paper = paperLink({ classId: report.class.id, weakForms: true, ...narrowingOf(report) });
  return (
    <Section
      title="What to teach next"
      about={
        hasWeak && `The words and forms behind the most mistakes and hints for their tries in ${period}, weakest first.`
      }
      actions={hasWeak && !report.pupil && <LinkButton href={paper}>Print a test on these</LinkButton>}
      class="crowned"
    >
      {hasWeak ? (
        <div class="halves">
          {games.map((game) => (
            <WeakSkills key={game.id} report={report} canPractise={canPractise} game={game} />
          ))}
        </div>
      ) : (
        <p class="empty">No word or form has caused a mistake or needed a hint.</p>
      )}
    </Section>
  );
}
