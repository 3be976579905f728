import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Http } from "../../protocol/types";
import { OneOf } from "../../ui/choices";
import { Scroller } from "../../ui/controls";
import { number } from "../../ui/format";
import { Bar, Table } from "../../ui/table";
import { byName } from "../class/managed-class";
import { Section } from "../class/section";
import { classLink } from "../routes";
import { percentWrong, shareWrong } from "./tally";

type Totals = Http.Report["pupils"][number];

const orders = {
  "By name": () => 0,
  "Most wrong": (one: Totals, other: Totals) => shareWrong(other) - shareWrong(one),
  "Most hints": (one: Totals, other: Totals) => other.hints - one.hints,
};
type Order = keyof typeof orders;

/** A pupil's name, which leads to their report on the same lessons. */
export function PupilLink({ report, id, name }: { report: Http.Report; id: string; name: string }): VNode {
  return (
    <a href={classLink({ classId: report.class.id, tab: "reports", lesson: report.lesson ?? undefined, pupil: id })}>
      <bdi>{name}</bdi>
    </a>
  );
}

export function PupilTotals({ report }: { report: Http.Report }): VNode {
  const [order, setOrder] = useState<Order>("By name");
  const rows = byName(report.pupils)
    .sort(orders[order])
    .map((pupil) => ({
      key: pupil.id,
      cells: [
        <PupilLink report={report} id={pupil.id} name={pupil.name} />,
        <span class="share">
          <b>{percentWrong(pupil)}</b>
          <Bar share={shareWrong(pupil)} />
        </span>,
        ...[pupil.wrong, pupil.right, pupil.hints, pupil.missed, pupil.games].map(number),
      ],
    }));
  return (
    <Section
      title="Pupil by pupil"
      about="“Overlooked” counts the times a pupil said “no more matches” when there was one."
      actions={
        <OneOf
          label="Order"
          choices={(Object.keys(orders) as Order[]).map((each) => [each, each] as const)}
          value={order}
          onChange={setOrder}
        />
      }
      class="pupil-totals"
    >
      <Scroller label="The pupils’ totals">
        <Table
          label="Pupil by pupil"
          columns={[
            ["Pupil"],
            ["Share wrong"],
            ["Wrong", "figure"],
            ["Right", "figure"],
            ["Hints", "figure"],
            ["Overlooked", "figure"],
            ["Games", "figure"],
          ]}
          rows={rows}
        />
      </Scroller>
    </Section>
  );
}
