import type { VNode } from "preact";
import type { Http } from "../../protocol/types";
import { Await, Scroller } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { useLoaded } from "../../ui/hooks";
import { request } from "../api";
import { type Block, type Fold, layoutIn } from "./paradigm-layout";

type FormsByTags = Map<string, string[]>;

/** The textbook's form, and then the others that count as right. */
function Spellings({ forms: [first, ...others] }: { forms: string[] }): VNode {
  return (
    <>
      {first ?? "–"}
      {others.length > 0 && <small>{others.join(", ")}</small>}
    </>
  );
}

function BlockTable({ block, forms }: { block: Block; forms: FormsByTags }): VNode | null {
  const { title, tagsAt } = block;
  const formsAt = (row: string, column: string): string[] => forms.get(tagsAt(row, column)) ?? [];
  const columns = block.columns.filter(([column]) => block.rows.some(([row]) => formsAt(row, column).length > 0));
  const rows = block.rows.filter(([row]) => columns.some(([column]) => formsAt(row, column).length > 0));
  if (columns.length === 0) return null;
  return (
    <Scroller label={title}>
      <table>
        <caption class="eyebrow">{title}</caption>
        <thead>
          <tr>
            <td />
            {columns.map(([column, name]) => (
              <th key={column} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([row, name]) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {columns.map(([column]) => (
                <td key={column} lang="la">
                  <Spellings forms={formsAt(row, column)} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function FoldedTables({ fold, forms }: { fold: Fold; forms: FormsByTags }): VNode | null {
  const [name] = fold.tags.flatMap((tags) => forms.get(tags) ?? []);
  if (!name) return null;
  return (
    <details>
      <summary>
        {fold.title}: <i lang="la">{name}</i>
      </summary>
      <div class="stack">
        {fold.blocks.map((block) => (
          <BlockTable key={block.title} block={block} forms={forms} />
        ))}
      </div>
    </details>
  );
}

/** Every form of a word, set out as in a grammar book. */
function Paradigm({ cells, caseOrder }: Pick<Http.Forms, "cells"> & { caseOrder?: string }): VNode {
  const forms = new Map(cells.map(({ tags, forms }) => [tags, forms]));
  const { blocks, folds } = layoutIn(caseOrder);
  const unchanging = forms.get("");
  return (
    <div class="stack paradigm">
      {unchanging && (
        <p>
          <i lang="la">{unchanging.join(", ")}</i> does not change.
        </p>
      )}
      {blocks.map((block) => (
        <BlockTable key={block.title} block={block} forms={forms} />
      ))}
      {folds.map((fold) => (
        <FoldedTables key={fold.title} fold={fold} forms={forms} />
      ))}
      {cells.some((cell) => cell.forms.length > 1) && <small>A form in small print counts as right too.</small>}
    </div>
  );
}

export function FormsDialog(props: { entry: string; caseOrder?: string; close: () => void }): VNode {
  const { entry, caseOrder, close } = props;
  const forms = useLoaded(entry, () => request("get", "/teacher/forms", { query: { entry } }));
  return (
    <Dialog title="Its forms" close={close} isWide>
      <div class="stack">
        <p class="lead" lang="la">
          {entry}
        </p>
        <Await loaded={forms}>{({ cells }) => <Paradigm cells={cells} caseOrder={caseOrder} />}</Await>
      </div>
    </Dialog>
  );
}
