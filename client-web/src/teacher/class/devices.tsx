import type { VNode } from "preact";
import type { Http } from "../../protocol/types";
import { Button, Problem } from "../../ui/controls";
import { useTask } from "../../ui/hooks";
import { useShell } from "../../ui/shell";
import { request } from "../api";
import { momentOf } from "../reports/dates";
import { SomebodyElse } from "../somebody-else";
import { byName, type PupilProps } from "./managed-class";

type Device = Http.Pupil["devices"][number];

/** The devices that have joined under a pupil's name. */
export function Devices({ schoolClass, pupil }: PupilProps): VNode {
  const shell = useShell();
  const task = useTask();
  const others = byName(schoolClass.pupils).filter(({ id }) => id !== pupil.id);
  const confirm = ({ id }: Device): void => {
    const path = { ...schoolClass.path, pupil: pupil.id, device: id };
    task.run(() =>
      schoolClass.change(() => request("post", "/classes/{class}/pupils/{pupil}/devices/{device}/confirm", { path })),
    );
  };
  const disown = ({ id }: Device): void =>
    shell.open((close) => (
      <SomebodyElse
        classId={schoolClass.id}
        pupil={pupil}
        device={id}
        others={others}
        change={schoolClass.change}
        close={close}
      />
    ));
  return (
    <section>
      <h3>Devices</h3>
      <ul class="item-rows devices" aria-label="Devices">
        {pupil.devices.map((device) => (
          <li key={`${device.id} ${device.typed_name}`}>
            <div>
              <b>{device.first_seen_at ? `Since ${momentOf(device.first_seen_at)}` : "From an earlier lesson"}</b>
              <small>
                Joined as “<bdi>{device.typed_name}</bdi>”{!device.confirmed && " · not confirmed"}
              </small>
            </div>
            {!device.confirmed && (
              <Button look="quiet" onClick={() => confirm(device)}>
                Confirm
              </Button>
            )}
            <Button look="quiet" onClick={() => disown(device)}>
              This was somebody else
            </Button>
          </li>
        ))}
      </ul>
      <Problem refusal={task.refusal} />
    </section>
  );
}
