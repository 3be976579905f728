import type { OptionValues } from "../protocol/games";

/** These share one place in the class's row of tabs. */
export const homeworkTabs = ["homework", "gradebook", "cards"] as const;
export const classTabs = [
  "pupils",
  "syllabus",
  ...homeworkTabs,
  "reports",
  "paper",
  "words",
  "top-tens",
  "settings",
] as const;
export type ClassTab = (typeof classTabs)[number];

/** A test to print. With a seed among Verba's options, it is always the same one. */
export interface PaperRoute {
  classId: string;
  options?: OptionValues;
  /** Whether it asks about the weak words and forms of the `lesson` or the `assignment`, or else of the latest few. */
  weakForms?: boolean;
  lesson?: number;
  /** It also narrows a report, or is pointed out in the gradebook. */
  assignment?: number;
}

export interface ClassRoute extends PaperRoute {
  tab: ClassTab;
  /** This and the lesson narrow a report. */
  pupil?: string;
  /** The number of the school year that is shown, if it is not the present one. */
  year?: number;
  /** Whether the homework tab shows the games from which to set some. */
  setsHomework?: boolean;
}

/** A game to be dealt towards the weak forms of one lesson or assignment, or else of the latest few. */
export interface Plan {
  game: string;
  lesson?: number;
  assignment?: number;
}

export type Route =
  | { page: "desk" }
  | { page: "top-tens" }
  | { page: "library" }
  | { page: "lesson"; code: string; plan?: Plan }
  | ({ page: "class" } & ClassRoute);

export const deskLink = "#/";
export const libraryLink = "#/library";
export const publicTopTensLink = "#/top-tens";

function queryOf(fields: Record<string, string | number | undefined>): string {
  const given = Object.entries(fields).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return given.length > 0 ? `?${new URLSearchParams(given).toString()}` : "";
}

/** With a plan, the page has that game ready. */
export const lessonLink = (code: string, plan?: Plan): string =>
  `#/lesson/${code}${queryOf({ weak: plan?.game, lesson: plan?.lesson, assignment: plan?.assignment })}`;

export const classLink = ({ classId, tab, lesson, pupil, assignment, year }: ClassRoute): string =>
  `#/class/${classId}/${tab}${queryOf({ lesson, pupil, assignment, year })}`;

export const setHomeworkLink = (classId: string): string => `#/class/${classId}/homework?new`;

export function paperLink({ classId, options, weakForms, lesson, assignment }: PaperRoute): string {
  const query = queryOf({
    options: options && JSON.stringify(options),
    weak: weakForms ? "yes" : undefined,
    lesson,
    assignment,
  });
  return `#/class/${classId}/paper${query}`;
}

/** A link that was cut short has no options. */
function optionsInLink(text: string | null): OptionValues | undefined {
  try {
    return text?.startsWith("{") ? (JSON.parse(text) as OptionValues) : undefined;
  } catch {
    return undefined;
  }
}

/** What is no route leads to the desk. */
export function routeOf(hash: string): Route {
  const [path = "", search] = hash.split("?");
  const [, page, id, part] = path.split("/");
  const query = new URLSearchParams(search);
  const [lesson, assignment, year] = ["lesson", "assignment", "year"].map(
    (name) => Number(query.get(name)) || undefined,
  );
  const game = query.get("weak");
  if (page === "top-tens" || page === "library") return { page };
  if (page === "lesson" && id) return { page, code: id, plan: game ? { game, lesson, assignment } : undefined };
  if (page !== "class" || !id) return { page: "desk" };
  const tab = classTabs.find((each) => each === part) ?? "pupils";
  if (tab === "paper")
    return {
      page,
      classId: id,
      tab,
      lesson,
      assignment,
      options: optionsInLink(query.get("options")),
      weakForms: query.has("weak"),
    };
  const pupil = query.get("pupil") ?? undefined;
  return { page, classId: id, tab, lesson, pupil, assignment, year, setsHomework: query.has("new") };
}

export const goTo = (link: string): void => location.assign(link);

/** Goes on from a place that Back should not return to. */
export const goOnTo = (link: string): void => location.replace(link);
