import type { VNode } from "preact";
import { LinkButton, Problem } from "../../ui/controls";
import { count } from "../../ui/format";
import { UnprintedCards } from "../cards/card-sheet";
import { CardsPage } from "../cards/cards-page";
import { HomeworkPage } from "../homework/homework-page";
import { Gradebook } from "../gradebook/gradebook";
import { LessonButtons } from "../lesson-buttons";
import { PaperPage } from "../paper/paper-page";
import { ReportPage } from "../reports/report-page";
import { classLink, type ClassRoute, deskLink, type ClassTab, classTabs, homeworkTabs } from "../routes";
import { SyllabusSummary } from "../syllabus/summary";
import { SyllabusPage } from "../syllabus/syllabus-page";
import { ClassTopTens } from "./class-top-tens";
import { type ClassProps, useManagedClass } from "./managed-class";
import { Pupils } from "./pupils";
import { Settings } from "./settings";
import { Words } from "./words";

const pages: Record<ClassTab, [label: string, page: (props: ClassProps & ClassRoute) => VNode]> = {
  pupils: ["Pupils", Pupils],
  syllabus: ["Syllabus", SyllabusPage],
  homework: ["Assignments", HomeworkPage],
  gradebook: ["Gradebook", Gradebook],
  cards: ["Cards", CardsPage],
  reports: ["Reports", ReportPage],
  paper: ["Paper", PaperPage],
  words: ["Words", Words],
  "top-tens": ["Top tens", ClassTopTens],
  settings: ["Settings", Settings],
};

const isAboutHomework = (tab: ClassTab): boolean => homeworkTabs.some((each) => each === tab);

function ClassTabs({ classId, tab }: ClassRoute): VNode {
  const linkTo = (
    each: ClassTab,
    label = pages[each][0],
    current: "page" | boolean = each === tab && "page",
  ): VNode => (
    <a key={each} href={classLink({ classId, tab: each })} aria-current={current}>
      {label}
    </a>
  );
  return (
    <>
      <nav class="tabs" aria-label="This class">
        {classTabs.map((each) =>
          each === "homework" ? linkTo(each, "Homework", isAboutHomework(tab)) : !isAboutHomework(each) && linkTo(each),
        )}
      </nav>
      {isAboutHomework(tab) && (
        <nav class="tabs inner" aria-label="Homework">
          {homeworkTabs.map((each) => linkTo(each))}
        </nav>
      )}
    </>
  );
}

export function ClassPage(route: ClassRoute): VNode {
  const { classId, tab } = route;
  const { schoolClass, refusal } = useManagedClass(classId, tab);
  const [, Page] = pages[tab];
  const sumsUpSyllabus = schoolClass?.syllabus_warning ? tab !== "syllabus" : tab === "pupils";
  return (
    <div class="stack class-page">
      <div class="class-head">
        <h1>
          <bdi>{schoolClass?.name ?? "Class"}</bdi>
        </h1>
        {schoolClass && (
          <>
            <p class="soft on-wide">{count(schoolClass.pupils.length, "pupil", "pupils")}</p>
            <div class="actions">
              {schoolClass.archived ? <p class="note">Archived</p> : <LessonButtons schoolClass={schoolClass} />}
            </div>
          </>
        )}
      </div>
      <Problem refusal={refusal} />
      {schoolClass ? (
        <>
          <ClassTabs {...route} />
          {sumsUpSyllabus && <SyllabusSummary schoolClass={schoolClass} />}
          {tab !== "cards" && <UnprintedCards schoolClass={schoolClass} />}
          <Page schoolClass={schoolClass} {...route} />
        </>
      ) : (
        <p class="empty">{refusal ? <LinkButton href={deskLink}>See your classes</LinkButton> : "Loading…"}</p>
      )}
    </div>
  );
}
