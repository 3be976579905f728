import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Http } from "../protocol/types";
import { Select } from "../ui/choices";
import { Button, Scroller } from "../ui/controls";

export type RosterRole = Http.RosterReport["roles"][number];
type Role = Http.ListRole | RosterRole;

const roleNames: Record<Role, string> = {
  ignored: "Not used",
  entry: "Latin entry",
  forms: "More forms",
  gender: "Gender",
  meaning: "Meaning",
  chapter: "Chapter",
  part: "Part of speech",
  word: "Word",
  name: "Whole name",
  first_name: "First name",
  preferred_name: "Preferred name",
  particle: "Prefix (van, de)",
  surname: "Surname",
  role: "Pupil or teacher",
};

// More than these must be scrolled through.
const columnsInSight = 8;

/** A wide export's used columns come first. The order then stays, so that no column moves while it is being set. */
function useOrder(columns: Http.ListColumn[]): number[] {
  const kept = useRef<{ headers: string; order: number[] }>();
  const headers = JSON.stringify(columns.map(({ header }) => header));
  if (kept.current?.headers !== headers) {
    const isLast = (at: number): number => Number(columns.length > columnsInSight && columns[at]?.role === "ignored");
    kept.current = { headers, order: [...columns.keys()].sort((one, other) => isLast(one) - isLast(other)) };
  }
  return kept.current.order;
}

interface Props<R> {
  report: { columns: Http.ListColumn[]; roles: R[] };
  /** Null leaves the roles to the server. */
  chosen: R[] | null;
  onChange: (roles: R[] | null) => void;
}

/** A list's columns, each with its first cells and a choice of what it holds. */
export function Columns<R extends Role>({
  report: { columns, roles },
  chosen,
  onChange,
}: Props<R | "ignored">): VNode | null {
  const order = useOrder(columns);
  if (columns.length < 2 && !chosen) return null;
  const current = columns.map(
    ({ role }, at) => roles.find((each) => each === (chosen ? chosen[at] : role)) ?? "ignored",
  );
  const cards = columns.map(({ header, samples }, at) => (
    <li key={at} class={current[at] === "ignored" ? "unused" : undefined}>
      <Select
        label={header ? `${at + 1}. ${header}` : `Column ${at + 1}`}
        about={samples.map((sample, row) => (
          <bdi key={row}>{sample} </bdi>
        ))}
        choices={roles.map((role) => [role, roleNames[role]])}
        value={current[at] ?? "ignored"}
        onChange={(role) => onChange(current.map((old, each) => (each === at ? role : old)))}
      />
    </li>
  ));
  return (
    <Scroller label="The columns" class="columns">
      <ul>{order.map((at) => cards[at])}</ul>
      {chosen && (
        <Button look="quiet" onClick={() => onChange(null)}>
          Let Ludus choose the columns
        </Button>
      )}
    </Scroller>
  );
}
