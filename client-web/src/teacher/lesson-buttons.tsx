import type { VNode } from "preact";
import type { Http } from "../protocol/types";
import { Button } from "../ui/controls";
import { useShell } from "../ui/shell";
import { openLesson } from "./open-lesson";
import { goTo, lessonLink } from "./routes";

interface Props {
  schoolClass: Pick<Http.SchoolClass, "id" | "name" | "lesson" | "lesson_at_rest">;
  /** Where several classes are listed, a screen reader needs to hear whose button it is. */
  namesClass?: boolean;
}

/** The ways into a class's lesson. Going back asks nothing of the server, which would replace a lesson at rest. */
export function LessonButtons({ schoolClass: { id, name, lesson, lesson_at_rest }, namesClass }: Props): VNode {
  const shell = useShell();
  const button = (text: string, isMain: boolean, go: () => void): VNode => (
    <Button
      look={isMain ? "main" : undefined}
      icon={isMain ? "play" : undefined}
      label={namesClass ? `${text}: ${name}` : undefined}
      onClick={go}
    >
      {text}
    </Button>
  );
  const start = button("Start a lesson", true, () => shell.attempt(() => openLesson(id)));
  if (!lesson) return start;
  const goBack = (): void => goTo(lessonLink(lesson));
  if (!lesson_at_rest) return button("Back to the lesson", true, goBack);
  return (
    <>
      {start}
      {button("Back to the last one", false, goBack)}
    </>
  );
}
