import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Http } from "../../protocol/types";
import { Problem, TextField } from "../../ui/controls";
import { request } from "../api";
import { useReloadable } from "../reloadable";
import { type Draft, useListDraft } from "./draft";
import { getLibrary } from "./kinds";
import { ListForm } from "./list-form";
import { ListRows } from "./list-rows";
import type { ListPage } from "./list-page";
import { searchable } from "./word-table";

function Library({ teacherId, page }: { teacherId: string; page: ListPage }): VNode {
  const [draft, setDraft] = useListDraft(`teacher-${teacherId}`);
  const [search, setSearch] = useState("");
  if (draft) return <ListForm page={page} draft={draft} setDraft={setDraft} />;
  const wanted = searchable(search);
  const rows = {
    page: { ...page, lists: page.lists.filter(({ name }) => searchable(name).includes(wanted)) },
    none: wanted ? "No list has that in its name." : undefined,
    edit: (opened: Draft): void => {
      setSearch("");
      setDraft(opened);
    },
  };
  return (
    <>
      {(page.lists.length > 1 || search) && (
        <div class="halves">
          <TextField label="Find a list" placeholder="A part of its name" value={search} onText={setSearch} />
        </div>
      )}
      <div class="halves">
        <ListRows kind="vocabularies" {...rows} />
        <ListRows kind="target_lists" {...rows} />
      </div>
    </>
  );
}

// An archived class may share its name with another.
const namedInLibrary = ({ id, name, archived }: Http.Desk["classes"][number]): ListPage["classes"][number] => ({
  id,
  name: archived ? `${name} (archived)` : name,
});

export function LibraryPage(): VNode {
  const { value, refusal, reload } = useReloadable("", () =>
    Promise.all([request("get", "/teacher", {}), getLibrary()]),
  );
  const [desk, library] = value ?? [];
  return (
    <div class="stack">
      <div class="class-head">
        <h1>Your library</h1>
        <p class="soft">Bring a list once, and play it with all your classes.</p>
      </div>
      <Problem refusal={refusal} />
      {desk && library ? (
        <Library
          teacherId={desk.id}
          page={{ lists: library.lists, classes: desk.classes.map(namedInLibrary), reload }}
        />
      ) : (
        !refusal && <p class="empty">Loading…</p>
      )}
    </div>
  );
}
