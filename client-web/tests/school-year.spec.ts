import { alert, button, dialog, expect, heading, link, region } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { openClass, test, visit } from "./support/teacher";

test("a class moves up under the name that is offered", async ({ teacher, api }) => {
  const id = await openClass(teacher, api, "settings", ["Ada", "Ben"]);
  await inspect(teacher, "school-year");
  await button(teacher, "Move the class up").click();
  await expect(dialog(teacher)).toContainText("This year’s homework closes");
  await expect(teacher.getByLabel("Name in the new year")).toHaveValue("Latin 8b");
  await inspect(teacher, "move-up");
  await button(dialog(teacher), "Move the class up").click();

  await expect(heading(teacher, "Latin 8b")).toBeVisible();
  await expect(teacher.getByLabel("Name of the class")).toHaveValue("Latin 8b");
  expect(await api("GET", `classes/${id}`)).toMatchObject({ year: 2, pupils: [{ name: "Ada" }, { name: "Ben" }] });
});

test("an archived class is folded away, and is restored under a free name", async ({ teacher, api }) => {
  const id = await openClass(teacher, api, "pupils", ["Ada"]);
  await api("POST", `classes/${id}/lessons`);
  await link(teacher, "Settings").click();
  await expect(button(teacher, "Back to the lesson")).toBeVisible();
  await button(teacher, "Archive the class").click();
  await expect(dialog(teacher)).toContainText("Its open lesson ends.");
  await button(dialog(teacher), "Archive the class").click();
  await expect(region(teacher, "The school year")).toContainText("This class is archived.");
  await expect(button(teacher, "Restore the class")).toBeFocused();

  await visit(teacher, "");
  await expect(teacher.getByText("All your classes are archived.")).toBeVisible();
  await api("POST", "classes", { name: "Latin 7b" });
  await teacher.reload();
  await expect(teacher.getByRole("list", { name: "Your classes" }).getByRole("listitem")).toHaveCount(1);
  await teacher.getByText("Archived classes (1)").click();
  await inspect(teacher, "desk-archive");

  await link(teacher, "Restore or erase Latin 7b").click();
  await button(teacher, "Restore the class").click();
  await button(dialog(teacher), "Restore the class").click();
  await expect(alert(teacher, "Restore this one under another name.")).toBeVisible();
  await dialog(teacher).getByLabel("Name of the class").fill("Old 7b");
  await teacher.keyboard.press("Enter");
  await expect(heading(teacher, "Old 7b")).toBeVisible();
  await expect(button(teacher, "Start a lesson")).toBeVisible();
});
