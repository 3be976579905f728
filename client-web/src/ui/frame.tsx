import { type ComponentChild, Fragment, render, type VNode } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./controls";
import { ignoreHeldEnter, keepFocusNear } from "./focus";
import { followTheme } from "./preferences";
import { type Shell, ShellContext } from "./shell";
import { followVisibleArea } from "./visible-area";

export interface Screen {
  /** When it changes, the screen is a new one. */
  key: string;
  title: string;
  body: ComponentChild;
}

/** Makes the page and draws it, if the browser can. */
export async function mount(makePage: () => Promise<VNode>): Promise<void> {
  followTheme();
  const container = document.getElementById("app");
  // The newest features that the layout needs. An older browser keeps the page's own apology.
  if (!container || !CSS.supports("(container-type: size) and (height: 1svh)")) return;
  container.replaceChildren();
  followVisibleArea();
  keepFocusNear(container);
  ignoreHeldEnter(container);
  render(await makePage(), container);
}

/** Draws the calling page again at every change of its shell. True once a part of it has failed to draw. */
export function useRedrawing(shell: Shell): boolean {
  const [, setDrawings] = useState(0);
  shell.redraw = (): void => setDrawings((drawings) => drawings + 1);
  const [fault] = useErrorBoundary((error) => console.error(error)) as unknown[];
  return Boolean(fault);
}

interface Props {
  shell: Shell;
  screen: Screen;
  header: ComponentChild;
  /** The id of the game whose colour the page takes. */
  game?: string;
  /** What to reassure with, for as long as the server cannot be reached. */
  whileAway: string | false;
}

function Notices({ shell, whileAway }: Pick<Props, "shell" | "whileAway">): VNode {
  return (
    <div class="notices" role="status">
      {whileAway && (
        <p class="away">
          Reconnecting… <span class="on-wide">{whileAway}</span>
        </p>
      )}
      {shell.notice && (
        <p class="notice">
          {shell.notice}
          <Button look="bare" icon="close" onClick={() => shell.notify("")}>
            Dismiss
          </Button>
        </p>
      )}
    </div>
  );
}

/** What surrounds every screen: the header, the notices and the dialogs. */
export function Frame({ shell, screen, header, game, whileAway }: Props): VNode {
  const main = useRef<HTMLElement>(null);

  // Dialogs go with their screen, in the same drawing, so that the next screen can take the focus at once.
  const lastKey = useRef(screen.key);
  if (lastKey.current !== screen.key) shell.dialogs = [];
  lastKey.current = screen.key;

  useLayoutEffect(() => {
    document.title = `${screen.title} · Ludus`;
  }, [screen.title]);
  // The focus never starts on a button, where a key meant for the screen before could press it.
  useLayoutEffect(() => {
    if (main.current?.contains(document.activeElement)) return;
    const start = main.current?.querySelector<HTMLElement>("[autofocus]") ?? main.current?.querySelector("h1");
    if (start?.tagName === "H1") start.tabIndex = -1;
    start?.focus({ preventScroll: true });
    if (start instanceof HTMLInputElement && screen.key === "entrance") start.select();
    scrollTo(0, 0);
  }, [screen.key]);

  return (
    <ShellContext.Provider value={shell}>
      <div class="page" data-game={game}>
        {header}
        <Notices shell={shell} whileAway={whileAway} />
        <main key={screen.key} ref={main}>
          {screen.body}
        </main>
        {shell.dialogs.map(({ key, make }) => (
          <Fragment key={key}>{make(() => shell.close(key))}</Fragment>
        ))}
      </div>
    </ShellContext.Provider>
  );
}
