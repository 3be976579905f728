import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Http } from "../../protocol/types";
import { Select } from "../../ui/choices";
import { Button, Problem } from "../../ui/controls";
import { confirmation } from "../../ui/dialog";
import { useLoaded, useTask } from "../../ui/hooks";
import { useShell } from "../../ui/shell";
import { getLesson, request } from "../api";
import { hasCome } from "../lesson/status";
import { lessonLink } from "../routes";
import { byName, type PupilProps } from "./managed-class";

async function hasJoined(code: string | null, pupil: string): Promise<boolean> {
  if (!code) return false;
  const { pupils } = await getLesson(code);
  return pupils.some((each) => each.id === pupil && hasCome(each));
}

export function Merge({ schoolClass, pupil }: PupilProps): VNode {
  const shell = useShell();
  const { lesson, pupils } = schoolClass;
  const [intoId, setIntoId] = useState<string>();
  const task = useTask();
  const isInLesson = useLoaded(lesson ?? "", () => hasJoined(lesson, pupil.id)).value;
  const others = byName(pupils).filter(({ id }) => id !== pupil.id);
  const into = others.find(({ id }) => id === intoId);

  if (lesson && isInLesson) {
    return (
      <p class="soft">
        <bdi>{pupil.name}</bdi> has joined <a href={lessonLink(lesson)}>the lesson that is open</a>, and can be merged
        with another pupil once it has ended.
      </p>
    );
  }
  const merge = async ({ id, name }: Http.Pupil): Promise<void> => {
    const path = { ...schoolClass.path, pupil: pupil.id };
    await schoolClass.change(() =>
      request("post", "/classes/{class}/pupils/{pupil}/merge", { path, body: { into: id } }),
    );
    shell.notify(`The results of ${pupil.name} now belong to ${name}.`);
  };
  const ask = (): void => {
    if (!into) return;
    const consequence = `All results, mistakes and extra time of ${pupil.name} go to ${into.name}, and the name ${pupil.name} leaves the class. This cannot be undone.`;
    shell.open(confirmation("Merge the two", consequence, () => task.run(() => merge(into))));
  };
  return (
    <div class="stack">
      <div class="with-button">
        <Select<string | undefined>
          label="The same person as"
          about="For a pupil who is here twice, such as after misspelling their name."
          choices={[[undefined, "Choose a pupil"], ...others.map(({ id, name }) => [id, name] as const)]}
          value={intoId}
          onChange={setIntoId}
        />
        <Button onClick={ask} unavailable={!into || isInLesson === undefined || task.isBusy}>
          Merge
        </Button>
      </div>
      <Problem refusal={task.refusal} />
    </div>
  );
}
