import type { Http } from "../protocol/types";
import { request } from "./api";
import { goTo, lessonLink } from "./routes";

/** Goes to the class's lesson, and opens one if there is none, or only one at rest. */
export async function openLesson(classId: string): Promise<void> {
  goTo(lessonLink((await request<Http.Lesson>("POST", `classes/${classId}/lessons`)).code));
}
