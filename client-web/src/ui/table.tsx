import type { ComponentChild, VNode } from "preact";

export interface Row {
  key: string | number;
  cells: ComponentChild[];
  isOwn?: boolean;
}

/** A heading, and how its column is set: "figure" to the right, "wide" taking the spare room. */
export type Column = [heading: string, look?: "figure" | "wide" | "place"];

export function Table({ label, columns, rows }: { label: string; columns: Column[]; rows: Row[] }): VNode {
  return (
    <table aria-label={label}>
      <thead>
        <tr>
          {columns.map(([heading, look]) => (
            <th key={heading} scope="col" class={look}>
              {look === "place" ? <span class="spoken">{heading}</span> : heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ key, cells, isOwn }) => (
          <tr key={key} aria-current={isOwn}>
            {cells.map((cell, index) => (
              <td key={index} class={columns[index]?.[1]}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Place({ rank, isEarned = true }: { rank: number; isEarned?: boolean }): VNode {
  return (
    <span class="medal" data-rank={isEarned ? rank : undefined}>
      {rank}
    </span>
  );
}

export function Bar({ share }: { share: number }): VNode {
  return <span class="bar" style={{ "--share": Math.min(1, Math.max(0, share)) }} aria-hidden="true" />;
}
