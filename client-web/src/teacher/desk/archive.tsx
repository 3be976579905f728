import type { VNode } from "preact";
import type { Http } from "../../protocol/types";
import { LinkButton } from "../../ui/controls";
import { count, number } from "../../ui/format";
import { classLink } from "../routes";

/** The archived classes, folded away. */
export function Archive({ classes }: { classes: Http.Desk["classes"] }): VNode | null {
  if (classes.length === 0) return null;
  return (
    <details class="card">
      <summary>Archived classes ({number(classes.length)})</summary>
      <ul class="item-rows" aria-label="Archived classes">
        {classes.map(({ id, name, pupils }) => (
          <li key={id}>
            <div>
              <b>
                <bdi>{name}</bdi>
              </b>
              <small>{count(pupils, "pupil", "pupils")}</small>
            </div>
            <span class="actions">
              <LinkButton
                look="quiet"
                label={`Gradebook of ${name}`}
                href={classLink({ classId: id, tab: "gradebook" })}
              >
                Gradebook
              </LinkButton>
              <LinkButton
                look="quiet"
                label={`Restore or erase ${name}`}
                href={classLink({ classId: id, tab: "settings" })}
              >
                Restore or erase
              </LinkButton>
            </span>
          </li>
        ))}
      </ul>
    </details>
  );
}
