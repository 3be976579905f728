import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Http } from "../../protocol/types";
import { Select } from "../../ui/choices";
import { Await, Button } from "../../ui/controls";
import { useChange, useLoaded } from "../../ui/hooks";
import { useShell } from "../../ui/shell";
import { request } from "../api";
import { byName, type ClassProps } from "../class/managed-class";
import { classLink, type ClassRoute, goTo } from "../routes";
import { Downloads, type ReportQuery } from "./downloads";
import { keyOf, nameOfNarrowing, narrowingOf, type Occasion, occasionsIn } from "./occasions";
import { ReportBody } from "./report-body";

const liveRefreshMs = 10_000;

export function ReportPage({ schoolClass, ...route }: ClassProps & ClassRoute): VNode {
  const { path, name, pupils } = schoolClass;
  const { lesson, assignment, pupil } = route;
  const shell = useShell();
  const query = { lesson, assignment, pupil };
  const search = JSON.stringify(query);
  // A report is slow to make, so the choices come from the one that is shown. But a pupil's lists only their lessons.
  const [whole, setWhole] = useState<Http.Report>();
  const getReport = async (narrowing: ReportQuery): Promise<Http.Report> => {
    const report = await request("get", "/classes/{class}/report", { path, query: narrowing });
    if (!report.pupil) setWhole(report);
    return report;
  };
  const [mendings, setMendings] = useState(0);
  const loaded = useLoaded(
    `${search} ${mendings}`,
    () => getReport(query),
    schoolClass.lesson ? liveRefreshMs : undefined,
  );
  const lacksChoices = !whole && (pupil !== undefined || loaded.refusal !== undefined);
  useLoaded(String(lacksChoices), async () => lacksChoices && getReport({}));
  useChange(search, () => scrollTo(0, 0));

  const occasions = whole ? occasionsIn(whole).reverse() : [];
  const occasionOf = (key: string): Occasion | undefined => occasions.find((each) => keyOf(each.narrowing) === key);
  const hasHomework = occasions.some(({ kind }) => kind !== "lesson");
  const everything = hasHomework ? "All lessons, homework and practice" : "All lessons";
  const choose = (key: string): void =>
    goTo(classLink({ classId: route.classId, tab: "reports", pupil, ...occasionOf(key)?.narrowing }));
  const names = [name, pupils.find(({ id }) => id === pupil)?.name, occasionOf(keyOf(route))?.shortName];
  return (
    <div class="stack report">
      <div class="report-bar">
        <Select
          label={hasHomework ? "Lessons and homework" : "Lessons"}
          choices={[[keyOf({}), everything], ...occasions.map((each) => [keyOf(each.narrowing), each.label] as const)]}
          value={keyOf(route)}
          onChange={choose}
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
              <small>{nameOfNarrowing(report) ? occasionOf(keyOf(narrowingOf(report)))?.label : everything}</small>
            </h2>
            <ReportBody
              report={report}
              isArchived={schoolClass.archived}
              onMended={() => setMendings((before) => before + 1)}
            />
          </>
        )}
      </Await>
    </div>
  );
}
