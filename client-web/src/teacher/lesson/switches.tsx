import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Check } from "../../ui/choices";
import { useLoaded } from "../../ui/hooks";
import { useShell } from "../../ui/shell";
import { changeClass, getClass } from "../api";
import type { LessonProps } from "./live-lesson";

export function Switches({ live, lesson }: LessonProps): VNode {
  const shell = useShell();
  const classId = lesson.class.id;
  const stored = useLoaded(classId, () => getClass(classId));
  const [chosen, setChosen] = useState<boolean>();
  const handOutNames = (handed_out_names: boolean): void => {
    setChosen(handed_out_names);
    live
      .changeThroughClass(() => changeClass(classId, { handed_out_names }))
      .then(
        () => {
          if (handed_out_names || !stored.value?.public_scores) return;
          shell.notify("With its real names, the class is out of the public top tens. Its settings can put it back.");
        },
        (error: unknown) => {
          setChosen(!handed_out_names);
          shell.report(error);
        },
      );
  };
  return (
    <section class="card switches" aria-label="Settings of the lesson">
      <Check label="Lock the door" value={lesson.locked} onChange={(locked) => live.set({ locked })} />
      <Check label="Hide the standings" value={!lesson.standings} onChange={(hide) => live.set({ standings: !hide })} />
      <Check label="Hand out names" value={chosen ?? stored.value?.handed_out_names ?? false} onChange={handOutNames} />
    </section>
  );
}
