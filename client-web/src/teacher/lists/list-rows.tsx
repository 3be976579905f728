import type { VNode } from "preact";
import { gamesTaking } from "../../protocol/games";
import { noSettings } from "../../protocol/lists";
import { Button } from "../../ui/controls";
import { confirmation } from "../../ui/dialog";
import { count } from "../../ui/format";
import { saveFile } from "../../ui/save-file";
import { useShell } from "../../ui/shell";
import { titlesOf } from "../activity-title";
import { byName, fileName } from "../class/managed-class";
import { Section } from "../class/section";
import { CopyDialog } from "./copy-dialog";
import { type Draft, withSaved } from "./draft";
import {
  deleteList,
  gameFor,
  getList,
  homeOf,
  type KindId,
  kinds,
  type LibraryItem,
  type ListAnswer,
  teacherHome,
} from "./kinds";
import type { ListPage } from "./list-page";

// Without it, Excel shows no macrons.
const byteOrderMark = "\ufeff";

interface Props {
  page: ListPage;
  kind: KindId;
  edit: (draft: Draft) => void;
}

function ownerOf(list: LibraryItem, { classes }: ListPage): string {
  if (list.owner === "server") return "The server’s";
  if (list.owner === "teacher") return "Yours, for all your classes";
  return `Only for ${classes.find(({ id }) => id === list.class)?.name ?? "one class"}`;
}

function useActions({ page, kind, edit }: Props, list: LibraryItem): Record<string, () => void> {
  const shell = useShell();
  const { name, owner } = list;
  const home = homeOf(list);
  const address = { home, kind, name };
  const isServers = owner === "server";
  const fetchAnd = (use: (answer: ListAnswer) => void) => (): void =>
    shell.attempt(async () => use(await getList(address, isServers ? "server" : undefined)));
  const open = fetchAnd(({ text, settings }) =>
    edit({ ...withSaved({ kind, home, name, text, settings }), isServers }),
  );
  const download = fetchAnd(({ text }) =>
    saveFile(fileName([name], "txt"), new Blob([byteOrderMark, text], { type: "text/plain;charset=utf-8" })),
  );
  const copy = (): void => shell.open((close) => <CopyDialog kind={kind} name={name} close={close} />);
  const from = owner === "teacher" ? "your library, and so from all your classes" : "its class";
  const remove = (): void =>
    shell.open(
      confirmation("Delete the list", `“${name}” is deleted from ${from}. This cannot be undone.`, () =>
        shell.attempt(() => deleteList(address).then(page.reload)),
      ),
    );
  if (isServers) return { Open: open, Download: download };
  return { Open: open, Download: download, ...(owner === "teacher" && { Copy: copy }), Delete: remove };
}

function ListRow({ list, ...props }: Props & { list: LibraryItem }): VNode {
  const { name, entries, chapters, problems } = list;
  const actions = useActions(props, list);
  const facts = [
    count(entries, "word", "words"),
    chapters.length > 0 && count(chapters.length, "chapter", "chapters"),
  ].filter(Boolean);
  return (
    <li>
      <div>
        <b>
          <bdi>{name}</bdi>
        </b>
        <small>
          {facts.join(" · ")}
          {problems > 0 && list.owner !== "server" && (
            <span class="to-check"> · {count(problems, "line", "lines")} to check</span>
          )}
        </small>
        <small>{ownerOf(list, props.page)}</small>
      </div>
      {Object.entries(actions).map(([text, act]) => (
        <Button
          key={text}
          look="quiet"
          label={`${text} ${list.owner === "server" ? "the server’s " : ""}${name}`}
          onClick={act}
        >
          {text}
        </Button>
      ))}
    </li>
  );
}

/** The lists of one kind, with the server's last. */
export function ListRows({
  none = "None yet. The games use their built-in words.",
  ...props
}: Props & { none?: string }): VNode {
  const { page, kind, edit } = props;
  const { id, title, noun, use } = kinds[kind];
  const lists = byName(page.lists.filter((list) => list.kind === id)).sort(
    (one, other) => Number(one.owner === "server") - Number(other.owner === "server"),
  );
  const add = (): void => edit(withSaved({ kind, home: teacherHome, name: "", text: "", settings: noSettings }));
  return (
    <Section title={title} about={`${titlesOf(gamesTaking(kind))} ${use}`} game={gameFor(kind)}>
      {lists.length === 0 && <p class="empty">{none}</p>}
      <ul class="item-rows">
        {lists.map((list) => (
          <ListRow key={`${list.owner} ${homeOf(list)} ${list.name}`} list={list} {...props} />
        ))}
      </ul>
      <div class="actions">
        <Button onClick={add}>Add a {noun}</Button>
      </div>
    </Section>
  );
}
