import type { VNode } from "preact";
import { Frame, type Screen, useRedrawing } from "../ui/frame";
import { Logo } from "../ui/icon";
import { ClassPage } from "./class/class-page";
import type { TeacherApp } from "./teacher-app";

function screenOf({ route }: TeacherApp): Screen {
  if (route.page !== "class") return { key: "desk", title: "Classes", body: <h1>Your classes</h1> };
  return { key: route.classId, title: "Class", body: <ClassPage {...route} /> };
}

export function TeacherPage({ app }: { app: TeacherApp }): VNode {
  useRedrawing(app);
  const header = (
    <header class="masthead">
      <Logo />
    </header>
  );
  return <Frame shell={app} screen={screenOf(app)} header={header} whileAway={false} />;
}
