import { button, expect, link, status } from "./support/fixtures";
import { makeClass } from "./support/school";
import { test, visit } from "./support/teacher";

test("a teacher's key opens all of their page from outside the school", async ({ teacher, server, api }) => {
  const id = await makeClass(api, ["Ada"]);
  await api("PATCH", `classes/${id}`, { syllabus: { chapters: ["1"] } });
  await server.crash();
  const published = ["--public-url", "https://ludus.school.example", "--school-network", "10.0.0.0/8"];
  await server.start({ flags: [...published, "--trusted-proxy", "127.0.0.1"] });
  const refused: string[] = [];
  teacher.on("response", (response) => response.status() === 403 && refused.push(response.url()));

  await teacher.reload();
  await link(teacher, "Set homework: Latin 7b").click();
  await button(teacher, "Choose Verba").click();
  await button(teacher, "Set the homework").click();
  await expect(status(teacher, "is set")).toBeVisible();
  await visit(teacher, "top-tens");
  await expect(teacher.getByText("Nobody yet.")).toBeVisible();
  expect(refused).toEqual([]);
});
