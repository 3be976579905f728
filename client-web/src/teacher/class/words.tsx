import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LevelField } from "../../options/level-field";
import { type Game, gamesTaking } from "../../protocol/games";
import { Button } from "../../ui/controls";
import { confirmation } from "../../ui/dialog";
import { count } from "../../ui/format";
import { useShell } from "../../ui/shell";
import { titlesOf } from "../activity-title";
import { request } from "../api";
import { levelsOfClass } from "../class-levels";
import { useListDraft } from "../lists/draft";
import { ListForm } from "../lists/list-form";
import { ListRows } from "../lists/list-rows";
import type { ClassProps } from "./managed-class";
import { Section } from "./section";

function Marks({ schoolClass }: ClassProps): VNode {
  const shell = useShell();
  const games = gamesTaking("target_lists");
  const marks = schoolClass.marks.filter(({ used }) => used > 0);
  const clear = (which: string, length?: number): void =>
    shell.open(
      confirmation("Clear the marks", `${titlesOf(games)} can then give this class ${which} again.`, () =>
        shell.attempt(() =>
          schoolClass.change(() =>
            request("delete", "/classes/{class}/marks", { path: schoolClass.path, query: { length } }),
          ),
        ),
      ),
    );
  return (
    <Section
      title="Used target words"
      about={`${titlesOf(games)} marks each word that this class has had, so that it gets new ones first.`}
      game={games[0]?.id}
    >
      {marks.length === 0 && <p class="empty">No word is marked as used.</p>}
      <ul class="item-rows">
        {marks.map(({ length, used }) => (
          <li key={length}>
            <div>
              <b>{length} letters</b>
              <small>{count(used, "word", "words")} used</small>
            </div>
            <Button
              look="quiet"
              label={`Clear the words of ${length} letters`}
              onClick={() => clear(`its used words of ${length} letters`, length)}
            >
              Clear
            </Button>
          </li>
        ))}
      </ul>
      {marks.length > 1 && (
        <div class="actions">
          <Button onClick={() => clear("any of its used words")}>Clear all</Button>
        </div>
      )}
    </Section>
  );
}

function Levels({ classId, game }: { classId: string; game: Game }): VNode {
  const [level, setLevel] = useState<unknown>();
  const option = game.options.find(({ source }) => source === "levels");
  return (
    <Section
      title={`${game.title} levels`}
      about="A level says which tenses, moods and voices are dealt. Make one that fits what this class has learnt."
      game={game.id}
    >
      {option && (
        <LevelField game={game.id} option={option} value={level} set={setLevel} levels={levelsOfClass(classId)} />
      )}
    </Section>
  );
}

export function Words({ schoolClass }: ClassProps): VNode {
  const [draft, setDraft] = useListDraft(schoolClass.id);
  const page = {
    lists: schoolClass.library,
    classes: [schoolClass],
    caseOrder: schoolClass.case_order,
    reload: schoolClass.reload,
  };
  if (draft) return <ListForm page={page} draft={draft} setDraft={setDraft} />;
  return (
    <div class="halves">
      <div class="stack">
        <ListRows page={page} kind="vocabularies" edit={setDraft} />
        {gamesTaking("levels").map((game) => (
          <Levels key={game.id} classId={schoolClass.id} game={game} />
        ))}
      </div>
      <div class="stack">
        <ListRows page={page} kind="target_lists" edit={setDraft} />
        <Marks schoolClass={schoolClass} />
      </div>
    </div>
  );
}
