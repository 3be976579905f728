import type { ComponentChild, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Http } from "../../protocol/types";
import { OneOf } from "../../ui/choices";
import { Scroller } from "../../ui/controls";
import { number } from "../../ui/format";
import { Bar, type Column, Table } from "../../ui/table";
import { byName } from "../class/managed-class";
import { Section } from "../class/section";
import { classLink } from "../routes";
import { narrowingOf } from "./occasions";
import { percentRight, percentWrong, shareWrong, timeForAnAnswer } from "./tally";

type Totals = Http.Report["pupils"][number];

/** A pupil's name, which leads to their report on the same work. */
export function PupilLink({ report, id, name }: { report: Http.Report; id: string; name: string }): VNode {
  return (
    <a href={classLink({ classId: report.class.id, tab: "reports", ...narrowingOf(report), pupil: id })}>
      <bdi>{name}</bdi>
    </a>
  );
}

interface Props<Pupil> {
  report: Http.Report;
  title: string;
  about: string;
  pupils: Pupil[];
  /** The orders besides that by name, each with the figure that puts a pupil first. */
  orders: Record<string, (pupil: Pupil) => number>;
  /** Those after the name. */
  columns: Column[];
  cellsOf: (pupil: Pupil) => ComponentChild[];
}

function PupilTable<Pupil extends Totals>(props: Props<Pupil>): VNode {
  const { report, title, about, pupils, orders, columns, cellsOf } = props;
  const [order, setOrder] = useState("By name");
  const figureOf = orders[order] ?? (() => 0);
  const rows = byName(pupils)
    .sort((one, other) => figureOf(other) - figureOf(one))
    .map((pupil) => ({
      key: pupil.id,
      cells: [<PupilLink report={report} id={pupil.id} name={pupil.name} />, ...cellsOf(pupil)],
    }));
  const choices = ["By name", ...Object.keys(orders)].map((each) => [each, each] as const);
  return (
    <Section
      title={title}
      about={about}
      actions={<OneOf label="Order" choices={choices} value={order} onChange={setOrder} />}
      class="pupil-totals"
    >
      <Scroller label={`${title}: the table`}>
        <Table label={title} columns={[["Pupil"], ...columns]} rows={rows} />
      </Scroller>
    </Section>
  );
}

function Share({ text, share }: { text: string; share: number }): VNode {
  return (
    <span class="share">
      <b>{text}</b>
      <Bar share={share} />
    </span>
  );
}

const figures = (...headings: string[]): Column[] => headings.map((heading) => [heading, "figure"]);

export function PupilMatches({ report }: { report: Http.Report }): VNode {
  return (
    <PupilTable
      report={report}
      title={report.totals.answers ? "Matches, pupil by pupil" : "Pupil by pupil"}
      about="“Overlooked” counts the times a pupil said “no more matches” when there was one."
      pupils={report.pupils}
      orders={{ "Most wrong": shareWrong, "Most hints": ({ hints }) => hints }}
      columns={[["Share wrong"], ...figures("Wrong", "Right", "Hints", "Overlooked", "Games")]}
      cellsOf={(pupil) => [
        <Share text={percentWrong(pupil)} share={shareWrong(pupil)} />,
        ...[pupil.wrong, pupil.right, pupil.hints, pupil.missed, pupil.games].map(number),
      ]}
    />
  );
}

/** There is no order by time, since a slow pupil is not a weak one. */
export function PupilAnswers({ report }: { report: Http.Report }): VNode {
  return (
    <PupilTable
      report={report}
      title="Answers, pupil by pupil"
      about="Only first tries count. The time is the median for one answer, and has no part in the accuracy."
      pupils={report.pupils}
      orders={{ "Lowest accuracy": ({ answers }) => (answers ? shareWrong(answers) : -1) }}
      columns={[["Accuracy"], ...figures("Time", "Right", "Wrong")]}
      cellsOf={({ answers }) =>
        answers
          ? [
              <Share text={percentRight(answers)} share={1 - shareWrong(answers)} />,
              timeForAnAnswer(answers),
              number(answers.right),
              number(answers.wrong),
            ]
          : ["–", "–", "0", "0"]
      }
    />
  );
}
