import type { VNode } from "preact";
import { Broken } from "../screens/interruptions";
import { Frame, type Screen, useRedrawing } from "../ui/frame";
import { ClassPage } from "./class/class-page";
import { Desk } from "./desk/desk";
import { SignIn } from "./desk/sign-in";
import { TeacherHeader } from "./header";
import { teacherKey } from "./key";
import { LessonPage } from "./lesson/lesson-page";
import type { TeacherApp } from "./teacher-app";

const broken: Screen = { key: "broken", title: "Reload", body: <Broken comfort="A lesson goes on meanwhile." /> };

function screenOf({ route, lesson, signIns }: TeacherApp): Screen {
  if (!teacherKey.get()) return { key: "sign-in", title: "Sign in", body: <SignIn /> };
  if (lesson) {
    const key = `lesson-${lesson.code}-${lesson.value ? "loaded" : ""}-${lesson.state === "gone" ? "gone" : ""}`;
    return { key, title: `Lesson ${lesson.code}`, body: <LessonPage live={lesson} /> };
  }
  if (route.page === "class") return { key: `class-${route.classId}`, title: "Class", body: <ClassPage {...route} /> };
  return { key: `desk-${signIns}`, title: "Your classes", body: <Desk /> };
}

export function TeacherPage({ app }: { app: TeacherApp }): VNode {
  const isBroken = useRedrawing(app);
  return (
    <Frame
      shell={app}
      screen={isBroken ? broken : screenOf(app)}
      header={<TeacherHeader />}
      whileAway={app.lesson?.state === "away" && "The server is away. The lesson is kept."}
    />
  );
}
