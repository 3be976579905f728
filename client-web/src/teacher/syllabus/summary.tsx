import type { VNode } from "preact";
import type { Http } from "../../protocol/types";
import { LinkButton } from "../../ui/controls";
import { classLink } from "../routes";

/** What a class has been taught and anything that is wrong with its list, with the way to the syllabus. */
export function SyllabusSummary({ schoolClass }: { schoolClass: Http.SchoolClass }): VNode | null {
  const { id, syllabus, syllabus_text, syllabus_warning } = schoolClass;
  if (!syllabus) return null;
  return (
    <div class="note offer syllabus-note">
      {syllabus_warning ? (
        <p class="problem" role="alert">
          {syllabus_warning.text}
        </p>
      ) : (
        <p>
          <b>Syllabus.</b> {syllabus_text.join(". ")}.
        </p>
      )}
      <LinkButton look="quiet" label="Change the syllabus" href={classLink({ classId: id, tab: "syllabus" })}>
        Change
      </LinkButton>
    </div>
  );
}
