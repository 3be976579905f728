import { fetchGames } from "../protocol/games";
import { authorizeWith } from "../protocol/http";
import { mount } from "../ui/frame";
import { teacherKey } from "./key";
import { TeacherPage } from "./page";
import { ProjectorApp } from "./projector/projector-app";
import { ProjectorPage } from "./projector/projector-page";
import { TeacherApp } from "./teacher-app";

// The server gives this one page at /teach and at /projector.
const isProjector = location.pathname.startsWith("/projector");

// From outside a published school, even the public lists and top tens need the key.
if (!isProjector) authorizeWith(teacherKey.get);

void mount(async () => {
  const page = isProjector ? <ProjectorPage app={new ProjectorApp()} /> : <TeacherPage app={new TeacherApp()} />;
  await fetchGames();
  return page;
});
