import { request } from "./api";
import { goTo, lessonLink } from "./routes";

/** Goes to the class's lesson, and opens one if there is none, or only one at rest. */
export async function openLesson(classId: string): Promise<void> {
  const { code } = await request("post", "/classes/{class}/lessons", { path: { class: classId } });
  goTo(lessonLink(code));
}
