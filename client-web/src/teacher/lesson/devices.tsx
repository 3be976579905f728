import type { VNode } from "preact";
import type { Http } from "../../protocol/types";
import { Button } from "../../ui/controls";
import { count } from "../../ui/format";
import { useShell } from "../../ui/shell";
import { request } from "../api";
import { byName } from "../class/managed-class";
import { describePace } from "../pace";
import { SomebodyElse } from "../somebody-else";
import type { LessonProps, LiveLesson } from "./live-lesson";
import { isInLesson } from "./status";

export type OnDevice = Http.LessonPupil & { device: NonNullable<Http.LessonPupil["device"]> };

export const hasDevice = (pupil: Http.LessonPupil): pupil is OnDevice => pupil.device !== null;

export const isOnNewDevice = (pupil: Http.LessonPupil): pupil is OnDevice =>
  isInLesson(pupil) && pupil.device?.confirmed === false;

/** Those who go without their extra time until the teacher confirms their device. */
export const awaitingTheirTime = ({ pupils }: Http.Lesson): OnDevice[] =>
  pupils.filter(isOnNewDevice).filter((pupil) => describePace(pupil) !== "");

/** It names the devices, so that one that arrives as the teacher clicks is not confirmed unseen. */
function confirm(live: LiveLesson, pupils: OnDevice[]): void {
  const body = { devices: pupils.map(({ device }) => device.id) };
  live.command(() => request("post", "/lessons/{code}/confirm", { path: live.path, body }));
}

export function ConfirmAll({ live, lesson }: LessonProps): VNode | null {
  const pupils = lesson.pupils.filter(isOnNewDevice);
  if (pupils.length === 0) return null;
  return (
    <Button look="quiet" icon="screen" onClick={() => confirm(live, pupils)}>
      Confirm {count(pupils.length, "new device", "new devices")}
    </Button>
  );
}

/** The two answers to "is this really that pupil?". */
export function DeviceAnswers({
  live,
  lesson,
  pupil,
  onDisowned,
}: LessonProps & { pupil: OnDevice; onDisowned?: () => void }): VNode {
  const shell = useShell();
  // One who has borrowed a name has seldom joined under their own as well.
  const others = byName(lesson.pupils)
    .filter(({ id }) => id !== pupil.id)
    .sort((one, other) => Number(isInLesson(one)) - Number(isInLesson(other)));
  const disown = (): void =>
    shell.open((close) => (
      <SomebodyElse
        classId={lesson.class.id}
        pupil={pupil}
        device={pupil.device.id}
        others={others}
        change={(send) => live.changeThroughClass(send)}
        close={close}
        onSettled={onDisowned}
      />
    ));
  return (
    <div class="actions">
      {isOnNewDevice(pupil) && (
        <Button look="main" onClick={() => confirm(live, [pupil])}>
          It is {pupil.name}
        </Button>
      )}
      <Button onClick={disown}>This is somebody else</Button>
    </div>
  );
}
