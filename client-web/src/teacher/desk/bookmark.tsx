import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { browserStorage } from "../../session/storage";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { useShell } from "../../ui/shell";
import { linkWithKey } from "../key";

/** Copies a text that the page does not show. Safari copies only while something is selected, so `standIn` is. */
function copyUnseen(text: string, standIn: Element): boolean {
  const substitute = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  getSelection()?.selectAllChildren(standIn);
  document.addEventListener("copy", substitute);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- a page on plain HTTP has no other way.
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", substitute);
  getSelection()?.removeAllRanges();
  return isCopied;
}

/** The address bar never has the key, so a bookmark of this page would not have it either. */
export function BookmarkDialog({ close }: { close: () => void }): VNode {
  const about = useRef<HTMLParagraphElement>(null);
  const [outcome, setOutcome] = useState("");
  const explain = (event: Event): void => {
    event.preventDefault();
    setOutcome("Drag it to the bookmarks bar, or copy it.");
  };
  const copy = (): void =>
    setOutcome(
      about.current && copyUnseen(linkWithKey(), about.current)
        ? "Copied."
        : "Hold or right-click “Teach with Ludus”, and copy it from the menu.",
    );
  return (
    <Dialog title="Keep your link" close={close}>
      <div class="stack">
        <p ref={about}>
          Drag “Teach with Ludus” to your bookmarks bar, or copy the link into a bookmark or your password manager. It
          signs you in even when the browser has forgotten you.
        </p>
        <div class="actions">
          <a class="button main" href={linkWithKey()} onClick={explain}>
            Teach with Ludus
          </a>
          <Button icon="link" onClick={copy}>
            Copy the link
          </Button>
        </div>
        <p role="status">{outcome}</p>
        <small>The link is your key, so keep it only on a device or an account that is yours alone.</small>
      </div>
    </Dialog>
  );
}

/** It stays on the desk until it is answered. The menu leads to the same dialog. */
export function BookmarkOffer(): VNode | null {
  const shell = useShell();
  const [isAnswered, setIsAnswered] = useState(() => browserStorage.read("bookmark-offered") === true);
  if (isAnswered) return null;
  const answer = (): void => {
    browserStorage.write("bookmark-offered", true);
    setIsAnswered(true);
  };
  const accept = (): void => {
    answer();
    shell.open((close) => <BookmarkDialog close={close} />);
  };
  return (
    <div class="note offer">
      <p>Is this your own device? Keep your link, since a browser can forget you over the holidays.</p>
      <div class="actions">
        <Button onClick={accept}>Keep your link</Button>
        <Button onClick={answer}>No, thanks</Button>
      </div>
    </div>
  );
}
