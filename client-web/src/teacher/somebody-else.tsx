import type { VNode } from "preact";
import { Button, Problem } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { useTask } from "../ui/hooks";
import { useShell } from "../ui/shell";
import type { Method } from "./api";

interface Named {
  id: string;
  name: string;
}

interface Props {
  /** The pupil whose name the device has used. */
  pupil: Named;
  device: string;
  /** Those whom it may really have been, the likeliest first. */
  others: Named[];
  /** Sends a request to a route below that of the class. */
  send: (method: Method, below: string, body?: object) => Promise<unknown>;
  close: () => void;
  onSettled?: () => void;
}

export const devicePath = (pupil: string, device: string): string => `/pupils/${pupil}/devices/${device}`;

/** Gives what a device has done under a pupil's name to the right pupil, or drops it. */
export function SomebodyElse({ pupil, device, others, send, close, onSettled }: Props): VNode {
  const shell = useShell();
  const task = useTask();
  const path = devicePath(pupil.id, device);
  const settle = (change: () => Promise<unknown>, outcome: string): void =>
    task.run(async () => {
      await change();
      shell.notify(outcome);
      close();
      onSettled?.();
    });
  const moveTo = ({ id, name }: Named): void =>
    settle(() => send("POST", `${path}/move`, { to: id }), `That device and its work belong to ${name}.`);
  const drop = (): void => settle(() => send("DELETE", path), `That device’s work is out of ${pupil.name}’s report.`);
  return (
    <Dialog title={`Who joined as ${pupil.name}?`} close={close} isWide>
      <div class="stack">
        {others.length > 0 && (
          <>
            <p>
              The pupil you pick gets the results and mistakes from this device, in every lesson. What{" "}
              <bdi>{pupil.name}</bdi> did on other devices stays.
            </p>
            <div class="actions">
              {others.map((other) => (
                <Button key={other.id} onClick={() => moveTo(other)}>
                  {other.name}
                </Button>
              ))}
            </div>
          </>
        )}
        <div class="dialog-foot">
          <Problem refusal={task.refusal} />
          <div class="offer">
            <p class="soft">Or erase what it did in every lesson, for good, and send it out.</p>
            <Button look="danger" onClick={drop}>
              Drop its work
            </Button>
          </div>
        </div>
      </div>
    </Dialog>
  );
}
