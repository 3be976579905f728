import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { getInvitation } from "../../protocol/http";
import type { Http } from "../../protocol/types";
import { Await, Button, Field, LinkButton } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { useLoaded } from "../../ui/hooks";
import { useShell } from "../../ui/shell";

const projectorPath = (lesson: Http.Lesson): string => `/projector#${lesson.projector}`;

function LinkDialog({ lesson, close }: { lesson: Http.Lesson; close: () => void }): VNode {
  // This page's own address may be one that only this computer can reach.
  const invitation = useLoaded(lesson.code, () => getInvitation(lesson.code));
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("");
  const copy = (): void => {
    field.current?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- a page on plain HTTP has no other way.
    setOutcome(document.execCommand("copy") ? "Copied." : "The link is selected. Copy it with your browser’s menu.");
  };
  return (
    <Dialog title="The projector on another computer" close={close}>
      <Await loaded={invitation}>
        {({ url }) => (
          <div class="stack">
            <div class="with-button">
              <Field label="Link" about="It shows only what the class may see, and works until the lesson ends.">
                {(id, describedBy) => (
                  <input
                    ref={field}
                    id={id}
                    type="text"
                    aria-describedby={describedBy}
                    value={new URL(projectorPath(lesson), url).href}
                    readOnly
                  />
                )}
              </Field>
              <Button look="main" onClick={copy}>
                Copy
              </Button>
            </div>
            <p role="status">{outcome}</p>
          </div>
        )}
      </Await>
    </Dialog>
  );
}

export function ProjectorLinks({ lesson }: { lesson: Http.Lesson }): VNode {
  const shell = useShell();
  return (
    <>
      <LinkButton icon="screen" href={projectorPath(lesson)} target="_blank">
        Open the projector
      </LinkButton>
      <Button icon="link" onClick={() => shell.open((close) => <LinkDialog lesson={lesson} close={close} />)}>
        Copy its link
      </Button>
    </>
  );
}
