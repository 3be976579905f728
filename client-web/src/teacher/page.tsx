import type { VNode } from "preact";
import { Broken } from "../screens/interruptions";
import { Frame, type Screen, useRedrawing } from "../ui/frame";
import { ClassPage } from "./class/class-page";
import { Desk } from "./desk/desk";
import { PublicTopTens } from "./desk/public-top-tens";
import { SignIn } from "./desk/sign-in";
import { TeacherHeader } from "./header";
import { teacherKey } from "./key";
import { LessonPage } from "./lesson/lesson-page";
import { LibraryPage } from "./lists/library-page";
import type { TeacherApp } from "./teacher-app";

const broken: Screen = { key: "broken", title: "Reload", body: <Broken comfort="A lesson goes on meanwhile." /> };

function screenOf({ route, lesson, signIns }: TeacherApp): Screen {
  if (!teacherKey.get()) return { key: "sign-in", title: "Sign in", body: <SignIn /> };
  if (lesson) {
    const key = `lesson-${signIns}-${lesson.code}-${lesson.value ? "loaded" : ""}-${lesson.state === "gone" ? "gone" : ""}`;
    return { key, title: `Lesson ${lesson.code}`, body: <LessonPage live={lesson} /> };
  }
  if (route.page === "class")
    return { key: `class-${signIns}-${route.classId}`, title: "Class", body: <ClassPage {...route} /> };
  if (route.page === "top-tens") return { key: "top-tens", title: "Public top tens", body: <PublicTopTens /> };
  if (route.page === "library") return { key: `library-${signIns}`, title: "Your library", body: <LibraryPage /> };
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
