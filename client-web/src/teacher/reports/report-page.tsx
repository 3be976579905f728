import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Http } from "../../protocol/types";
import { dayOf } from "../../screens/top-ten";
import { type Choices, Select } from "../../ui/choices";
import { Await, Button } from "../../ui/controls";
import { useChange, useLoaded } from "../../ui/hooks";
import { useShell } from "../../ui/shell";
import { request } from "../api";
import { byName, type ClassProps } from "../class/managed-class";
import { classLink, type ClassRoute, goTo } from "../routes";
import { momentOf } from "./dates";
import { Downloads, type ReportQuery } from "./downloads";
import { ReportBody } from "./report-body";

const liveRefreshMs = 10_000;

/** Newest first. The numbers are those of the downloads. */
const lessonChoices = (lessons: Http.Report["lessons"]): Choices<number | undefined> => [
  [undefined, "All lessons"],
  ...lessons.map(({ id, number, started_at }) => [id, `Lesson ${number}: ${momentOf(started_at)}`] as const).reverse(),
];

export function ReportPage({ schoolClass, ...route }: ClassProps & ClassRoute): VNode {
  const { path, name, pupils } = schoolClass;
  const { lesson, pupil } = route;
  const shell = useShell();
  const query = { lesson, pupil };
  const search = JSON.stringify(query);
  const getReport = (narrowing: ReportQuery): Promise<Http.Report> =>
    request("get", "/classes/{class}/report", { path, query: narrowing });
  const [mendings, setMendings] = useState(0);
  const loaded = useLoaded(
    `${search} ${mendings}`,
    () => getReport(query),
    schoolClass.lesson ? liveRefreshMs : undefined,
  );
  // A pupil's report lists only the lessons that they were at.
  const lessons = useLoaded("", () => getReport({})).value?.lessons ?? [];
  useChange(search, () => scrollTo(0, 0));

  const choices = lessonChoices(lessons);
  const startedAt = lessons.find(({ id }) => id === lesson)?.started_at;
  const names = [name, pupils.find(({ id }) => id === pupil)?.name, startedAt && dayOf(startedAt)];
  return (
    <div class="stack report">
      <div class="report-bar">
        <Select
          label="Lessons"
          choices={choices}
          value={lesson}
          onChange={(chosen) => goTo(classLink({ ...route, lesson: chosen }))}
        />
        <Select<string | undefined>
          label="Pupils"
          choices={[[undefined, "The whole class"], ...byName(pupils).map(({ id, name }) => [id, name] as const)]}
          value={pupil}
          onChange={(chosen) => goTo(classLink({ ...route, pupil: chosen }))}
        />
        <div class="actions">
          <Button onClick={() => print()}>Print</Button>
          <Button
            onClick={() =>
              shell.open((close) => <Downloads classId={schoolClass.id} query={query} names={names} close={close} />)
            }
          >
            Download
          </Button>
        </div>
      </div>
      <Await loaded={loaded}>
        {(report) => (
          <>
            <h2 class="report-title">
              <bdi>{report.pupil?.name ?? "The whole class"}</bdi>{" "}
              <small>{choices.find(([id]) => id === (report.lesson ?? undefined))?.[1]}</small>
            </h2>
            <ReportBody report={report} onMended={() => setMendings((before) => before + 1)} />
          </>
        )}
      </Await>
    </div>
  );
}
