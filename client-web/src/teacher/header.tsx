import type { VNode } from "preact";
import { Button, LinkButton } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { Logo } from "../ui/icon";
import { ThemeChoice } from "../ui/theme-choice";
import { BookmarkDialog } from "./desk/bookmark";
import { teacherKey } from "./key";
import { deskLink } from "./routes";
import { useTeacherApp } from "./teacher-app";

function Menu({ close }: { close: () => void }): VNode {
  const app = useTeacherApp();
  return (
    <Dialog title="Menu" close={close}>
      <div class="sections">
        <ThemeChoice />
        <section class="stack">
          <p>
            This browser keeps your key, so sign out on a computer that others use. That signs out all its tabs. Your
            classes and an open lesson stay, and your link brings you back.
          </p>
          <div class="actions">
            <Button onClick={() => app.signOut()}>Sign out</Button>
            <Button onClick={() => app.open((closeIt) => <BookmarkDialog close={closeIt} />)}>Keep your link</Button>
          </div>
        </section>
      </div>
    </Dialog>
  );
}

export function TeacherHeader(): VNode {
  const app = useTeacherApp();
  return (
    <header class="masthead">
      <Logo />
      <p class="room-tag">Teacher</p>
      {teacherKey.get() && (
        <nav aria-label="Ludus">
          <LinkButton look="brief" icon="person" href={deskLink}>
            Your classes
          </LinkButton>
          <Button look="brief" icon="more" onClick={() => app.open((close) => <Menu close={close} />)}>
            Menu
          </Button>
        </nav>
      )}
    </header>
  );
}
