import { type ComponentChild, createContext } from "preact";
import { useContext } from "preact/hooks";
import { refusalFrom } from "../protocol/refusal";

const noticeMs = 8000;

/** Draws a dialog. It is called again at every change. */
export type DialogMaker = (close: () => void) => ComponentChild;

/** The state that every page has. Whatever changes it calls `changed`, and the whole page is drawn again. */
export class Shell {
  dialogs: { key: number; make: DialogMaker }[] = [];
  notice = "";
  redraw = (): void => undefined;

  private noticeTimer?: ReturnType<typeof setTimeout>;
  private dialogsOpened = 0;
  private isBusy = false;

  /** Ignores further work until this is answered, so that a double click is one click. */
  attempt(work: () => Promise<unknown> | undefined): void {
    if (this.isBusy) return;
    this.isBusy = true;
    Promise.resolve(work())
      .catch((error: unknown) => this.report(error))
      .finally(() => (this.isBusy = false));
  }

  report(error: unknown): void {
    this.notify(refusalFrom(error).message);
  }

  notify(text: string): void {
    this.notice = text;
    clearTimeout(this.noticeTimer);
    if (text) this.noticeTimer = setTimeout(() => this.notify(""), noticeMs);
    this.changed();
  }

  open(make: DialogMaker): void {
    this.dialogs = [...this.dialogs, { key: ++this.dialogsOpened, make }];
    this.changed();
  }

  close(key: number): void {
    this.dialogs = this.dialogs.filter((dialog) => dialog.key !== key);
    this.changed();
  }

  protected changed(): void {
    this.redraw();
  }
}

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (!shell) throw new Error("A screen is drawn outside the page.");
  return shell;
}
