import type { VNode } from "preact";
import { chapterTitle } from "../../options/chapters";
import type { Option } from "../../protocol/games";
import type { Http } from "../../protocol/types";
import { Check, OneOf, SomeOf } from "../../ui/choices";
import { Await, Button } from "../../ui/controls";
import { confirmation } from "../../ui/dialog";
import { count } from "../../ui/format";
import { useLoaded } from "../../ui/hooks";
import { useShell } from "../../ui/shell";
import { changeClass, request } from "../api";
import type { ClassProps } from "../class/managed-class";
import { Section } from "../class/section";
import { classLink } from "../routes";
import { GameTrials } from "./game-trials";
import { SampleTiles } from "./sample-tiles";
import { listCalled, type Syllabus, type SyllabusProps, usePreviewOf, useSavedSyllabus } from "./syllabus";
import { WordChoice } from "./word-choice";

const britishCases: unknown[] = ["nom", "voc", "acc", "gen", "dat", "abl", "loc"];

const caseOrders = [
  ["american", "American: nom gen dat acc"],
  ["british", "British: nom voc acc gen"],
] as const;

function Ticks({ field, schoolClass, syllabus, change }: SyllabusProps & { field: Option }): VNode {
  const { name, label, choices = [] } = field;
  const value = syllabus[name as keyof Syllabus];
  if (!Array.isArray(value))
    return <Check label={label} value={value === true} onChange={(on) => change({ [name]: on })} />;
  const pairs = choices.map((choice) => [choice.value, choice.label] as const);
  if (name === "cases" && schoolClass.case_order === "british") {
    pairs.sort(([one], [other]) => britishCases.indexOf(one) - britishCases.indexOf(other));
  }
  return (
    <SomeOf<unknown> label={label} choices={pairs} values={value} onChange={(ticked) => change({ [name]: ticked })} />
  );
}

/** Whether the class has a syllabus, and whether all is well with it. */
function Standing({ schoolClass, syllabus, change, isSaving }: SyllabusProps & { isSaving: boolean }): VNode {
  const shell = useShell();
  const warning = schoolClass.syllabus_warning;
  const { vocabulary, chapters } = syllabus;
  const list = listCalled(schoolClass, vocabulary ?? "");
  const remove = confirmation(
    "Remove the syllabus",
    "Latin games then deal whatever their options say. The class’s scores and reports are kept.",
    () => shell.attempt(() => schoolClass.change(() => changeClass(schoolClass.id, { syllabus: null }))),
  );
  if (!schoolClass.syllabus) {
    return (
      <div class="note offer syllabus-note">
        <p>
          <b>This class has no syllabus yet.</b> Take this start for beginners, or tick what the class has learnt.
        </p>
        <Button look="main" icon="tick" onClick={() => change({})}>
          Use this syllabus
        </Button>
      </div>
    );
  }
  return (
    <div class="note offer syllabus-note">
      <p role="status" class={warning ? "problem" : undefined}>
        {warning?.text ?? (
          <>
            <b>{isSaving ? "Saving…" : "Saved."}</b> The class’s Latin games deal only what is ticked. Any correct Latin
            still counts.
          </>
        )}
      </p>
      {warning && list && chapters.every((chapter) => list.chapters.includes(chapter)) && (
        <Button look="main" onClick={() => change({ vocabulary })}>
          Use the list as it is now
        </Button>
      )}
      <Button look="quiet" onClick={() => shell.open(remove)}>
        Remove the syllabus
      </Button>
    </div>
  );
}

function LatestWords({ preview: { syllabus, latest_words } }: { preview: Http.SyllabusPreview }): VNode | null {
  const last = syllabus?.chapters.at(-1);
  if (!last) return null;
  return (
    <p class="soft">
      <b>{chapterTitle(last)}:</b> <i lang="la">{latest_words.join(", ")}</i>
    </p>
  );
}

export function SyllabusPage({ schoolClass }: ClassProps): VNode {
  const shell = useShell();
  const { isSaving, ...edited } = useSavedSyllabus(schoolClass);
  const props = { schoolClass, ...edited };
  const fields = useLoaded("", () => request("get", "/teacher/syllabus-fields", {})).value?.fields ?? [];
  const loaded = usePreviewOf(schoolClass, edited.syllabus);
  const preview = loaded.value;
  const ticks = (...names: string[]): VNode[] =>
    names
      .flatMap((name) => fields.filter((field) => field.name === name))
      .map((field) => <Ticks key={field.name} field={field} {...props} />);
  const formsOf = (isWanted: (part: string) => boolean): Http.SampleForm[] | undefined =>
    preview?.sample.filter(({ part }) => isWanted(part));
  const orderCases = (case_order: Http.SchoolClass["case_order"]): void =>
    shell.attempt(() => schoolClass.change(() => changeClass(schoolClass.id, { case_order })));
  return (
    <>
      <Standing {...props} isSaving={isSaving} />
      <div class="syllabus">
        <div class="stack">
          <Section
            title="Words"
            actions={<a href={classLink({ classId: schoolClass.id, tab: "words" })}>Add your textbook’s list</a>}
          >
            <WordChoice {...props} />
            {preview && <LatestWords preview={preview} />}
          </Section>
          <Section title="Nouns">
            {ticks("cases")}
            <div class="side-by-side">{ticks("numbers", "declensions")}</div>
            <SampleTiles
              label="Sample of nouns"
              forms={formsOf((part) => part === "noun")}
              whenEmpty="No noun of these chapters fits the ticks."
            />
            <OneOf
              label="Order of cases"
              about="For every table and explanation."
              choices={caseOrders}
              value={schoolClass.case_order}
              onChange={orderCases}
            />
          </Section>
          <Section title="Verbs" about="The numbers above count for verbs too.">
            {ticks("tenses", "moods")}
            <div class="side-by-side">{ticks("persons", "voices")}</div>
            {ticks("conjugations", "deponents")}
            <SampleTiles
              label="Sample of verbs"
              forms={formsOf((part) => part === "verb")}
              whenEmpty="No verb of these chapters fits the ticks."
            />
          </Section>
          <Section title="Adjectives and other words" about="Adjectives follow the cases and numbers of the nouns.">
            {ticks("degrees", "adverbs", "pronouns")}
            <SampleTiles
              label="Sample of other words"
              forms={formsOf((part) => part !== "noun" && part !== "verb")}
              whenEmpty="No other word of these chapters fits the ticks."
            />
          </Section>
        </div>
        <Section
          title="Games"
          about={preview && `${count(preview.words, "word", "words")} in ${count(preview.forms, "form", "forms")}.`}
          class="syllabus-games"
        >
          {schoolClass.syllabus_warning?.stops_games ? (
            <p class="empty">Choose the words first.</p>
          ) : (
            <Await loaded={{ ...loaded, value: preview?.games }}>{(games) => <GameTrials trials={games} />}</Await>
          )}
          {preview && preview.waiting_words.length > 0 && (
            <p class="soft">
              Words such as <i lang="la">{preview.waiting_words.join(", ")}</i> wait until you tick their kind.
            </p>
          )}
        </Section>
      </div>
    </>
  );
}
