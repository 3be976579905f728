import type { Http, Verba } from "../../protocol/types";

export type ShownActivity = NonNullable<Http.Projection["activity"]>;
export type LedStage = NonNullable<Verba.Stage["led"]>;

export interface ShowProps {
  projection: Http.Projection;
  activity: ShownActivity;
}

/** A team with its place in the lesson's list, which gives it its colour and its sign. */
export interface Team extends Http.ProjectedTeam {
  number: number;
}

export const teamsOf = ({ teams }: Http.Projection): Team[] => teams.map((team, number) => ({ ...team, number }));

/** As with pupils, a score that shows only mistakes is kept from the class. */
export const hasScoreToShow = (team: Team): team is Team & { score: number } => team.score !== null && team.score > 0;

export const isInTheLead = (team: Team): boolean => team.rank === 1 && (team.score ?? team.done) > 0;

export const verbaStageOf = (activity: ShownActivity | null): Verba.Stage | null =>
  activity?.game === "verba" ? (activity.stage as Verba.Stage | null) : null;

export const ledStageOf = ({ activity }: Http.Projection): LedStage | null =>
  activity?.phase === "playing" ? (verbaStageOf(activity)?.led ?? null) : null;

export const hardestOf = ({ activity }: Http.Projection): Verba.Stage["hardest"] =>
  activity?.phase === "finished" ? (verbaStageOf(activity)?.hardest ?? []) : [];
