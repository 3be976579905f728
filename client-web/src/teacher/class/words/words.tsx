import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LevelField } from "../../../games/parimpar/level-editor";
import { Button } from "../../../ui/controls";
import { confirmation } from "../../../ui/dialog";
import { count } from "../../../ui/format";
import { saveFile } from "../../../ui/save-file";
import { useShell } from "../../../ui/shell";
import { request } from "../../api";
import { levelsOfClass } from "../../class-levels";
import { type ClassProps, fileName } from "../managed-class";
import { Section } from "../section";
import { type Draft, keepDraft, keptDraft } from "./draft";
import { type KindId, kinds, type ListAnswer, listRoute } from "./kinds";
import { ListForm } from "./list-form";

// Without it, Excel shows no macrons.
const byteOrderMark = "\ufeff";

function Lists({ schoolClass, kind, edit }: ClassProps & { kind: KindId; edit: (draft: Draft) => void }): VNode {
  const shell = useShell();
  const { title, noun, about, game } = kinds[kind];
  const lists = schoolClass[kind];
  const open = (name: string, text: string): void => edit({ kind, name, text, savedName: name, savedText: text });
  const save = (name: string, text: string): void =>
    saveFile(fileName([name], "txt"), new Blob([byteOrderMark, text], { type: "text/plain;charset=utf-8" }));
  const fetchAnd = (use: typeof open, name: string): void =>
    shell.attempt(async () =>
      use(name, (await request<ListAnswer>("GET", schoolClass.path + listRoute(kind, name))).text),
    );
  const remove = (name: string): void =>
    shell.open(
      confirmation("Remove the list", `“${name}” is removed from this class. This cannot be undone.`, () =>
        shell.attempt(() => schoolClass.change("DELETE", listRoute(kind, name))),
      ),
    );
  const actions = {
    Open: (name: string) => fetchAnd(open, name),
    Download: (name: string) => fetchAnd(save, name),
    Remove: remove,
  };
  return (
    <Section title={title} about={about} game={game}>
      {lists.length === 0 && <p class="empty">None yet. The games use their built-in words.</p>}
      <ul class="item-rows">
        {lists.map(({ name, entries }) => (
          <li key={name}>
            <div>
              <b>
                <bdi>{name}</bdi>
              </b>
              <small>{count(entries, "word")}</small>
            </div>
            {Object.entries(actions).map(([text, act]) => (
              <Button key={text} look="quiet" label={`${text} ${name}`} onClick={() => act(name)}>
                {text}
              </Button>
            ))}
          </li>
        ))}
      </ul>
      <div class="actions">
        <Button onClick={() => open("", "")}>Add a {noun}</Button>
      </div>
    </Section>
  );
}

function Marks({ schoolClass }: ClassProps): VNode {
  const shell = useShell();
  const marks = schoolClass.marks.filter(({ used }) => used > 0);
  const clear = (which: string, query: string): void =>
    shell.open(
      confirmation("Clear the marks", `Target Word can then give this class ${which} again.`, () =>
        shell.attempt(() => schoolClass.change("DELETE", `/marks${query}`)),
      ),
    );
  return (
    <Section
      title="Used target words"
      about="Target Word marks each word that this class has had, so that it gets new ones first."
      game="target-word"
    >
      {marks.length === 0 && <p class="empty">No word is marked as used.</p>}
      <ul class="item-rows">
        {marks.map(({ length, used }) => (
          <li key={length}>
            <div>
              <b>{length} letters</b>
              <small>{count(used, "word")} used</small>
            </div>
            <Button
              look="quiet"
              label={`Clear the words of ${length} letters`}
              onClick={() => clear(`its used words of ${length} letters`, `?length=${length}`)}
            >
              Clear
            </Button>
          </li>
        ))}
      </ul>
      {marks.length > 1 && (
        <div class="actions">
          <Button onClick={() => clear("any of its used words", "")}>Clear all</Button>
        </div>
      )}
    </Section>
  );
}

function Levels({ classId }: { classId: string }): VNode {
  const [level, setLevel] = useState<number>();
  return (
    <Section
      title="Parimpar levels"
      about="A level says which tenses, moods and voices are dealt. Make one that fits what this class has learnt."
      game="parimpar"
    >
      <LevelField value={level} set={setLevel} levels={levelsOfClass(classId)} />
    </Section>
  );
}

export function Words({ schoolClass }: ClassProps): VNode {
  const [draft, showDraft] = useState(() => keptDraft(schoolClass.id));
  const setDraft = (next: Draft | undefined): void => {
    keepDraft(schoolClass.id, next);
    showDraft(next);
  };
  if (draft) return <ListForm schoolClass={schoolClass} draft={draft} setDraft={setDraft} />;
  return (
    <div class="halves">
      <div class="stack">
        <Lists schoolClass={schoolClass} kind="vocabularies" edit={setDraft} />
        <Levels classId={schoolClass.id} />
      </div>
      <div class="stack">
        <Lists schoolClass={schoolClass} kind="target_lists" edit={setDraft} />
        <Marks schoolClass={schoolClass} />
      </div>
    </div>
  );
}
