import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { withLabel } from "../../options/plain-field";
import { type Game, gameCalled } from "../../protocol/games";
import { SomeOf } from "../../ui/choices";
import { Button, Problem } from "../../ui/controls";
import { count } from "../../ui/format";
import { usePageClass } from "../../ui/hooks";
import type { ClassProps } from "../class/managed-class";
import { Section } from "../class/section";
import { paperLink, type PaperRoute } from "../routes";
import { usePaperDraft } from "./paper-draft";
import { optionsOnPaper, PaperForm } from "./paper-form";
import { KeySheet, TestSheet } from "./sheets";

const sheets = [
  ["A", "Version A"],
  ["B", "Version B"],
  ["key", "Answer key"],
] as const;

function PaperEditor({ schoolClass, game, ...route }: ClassProps & PaperRoute & { game: Game }): VNode {
  const draft = usePaperDraft(route);
  usePageClass("prints-paper");
  const { paper, refusal } = draft;
  const [printed, setPrinted] = useState<string[]>(sheets.map(([sheet]) => sheet));
  const questions = paper?.versions[0]?.questions.length ?? 0;
  return (
    <div class="paper-page" data-game={game.id}>
      <Section title="A test on paper" about="Verba’s questions, in two orders and with an answer key.">
        <PaperForm schoolClass={schoolClass} game={game} draft={draft} />
      </Section>
      <div class="stack paper-preview">
        <div class="card paper-bar">
          <SomeOf<string> label="What to print" choices={sheets} values={printed} onChange={setPrinted} />
          <div class="actions">
            <Button onClick={draft.dealAgain}>Other questions</Button>
            <Button look="main" unavailable={!draft.isReady || printed.length === 0} onClick={() => print()}>
              Print
            </Button>
          </div>
          <p class="soft" role="status">
            {paper && [`The test has ${count(questions, "question", "questions")}.`, ...paper.adjustments].join(" ")}
          </p>
        </div>
        <Problem refusal={withLabel(optionsOnPaper(game), draft.options, refusal)} />
        {!paper && !refusal && <p class="empty">Loading…</p>}
        {paper?.versions
          .filter(({ name }) => printed.includes(name))
          .map((version) => (
            <TestSheet key={version.name} paper={paper} version={version} />
          ))}
        {paper && printed.includes("key") && <KeySheet paper={paper} />}
      </div>
    </div>
  );
}

/** A link to another test starts afresh. */
export function PaperPage(props: ClassProps & PaperRoute): VNode {
  const game = gameCalled("verba");
  return game ? (
    <PaperEditor key={paperLink(props)} {...props} game={game} />
  ) : (
    <p class="empty">This server has no Verba.</p>
  );
}
