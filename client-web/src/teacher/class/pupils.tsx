import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, LinkButton } from "../../ui/controls";
import { describePace } from "../pace";
import { classLink } from "../routes";
import { byName, type ClassProps, type PupilProps } from "./managed-class";
import { PupilDialog } from "./pupil-dialog";
import { RosterForm } from "./roster";
import { keptRosterDraft } from "./roster-draft";
import { Section } from "./section";

function PupilItem({ schoolClass, pupil, edit }: PupilProps & { edit: () => void }): VNode {
  const { id, name, shown_name } = pupil;
  const facts = [
    describePace(pupil),
    shown_name !== name && `shown as ${shown_name}`,
    pupil.devices.some(({ confirmed }) => !confirmed) && "device not confirmed",
  ].filter(Boolean);
  return (
    <li>
      <div>
        <b>
          <bdi>{name}</bdi>
        </b>
        <small>{facts.join(" · ")}</small>
      </div>
      <LinkButton
        look="quiet"
        label={`Report on ${name}`}
        href={classLink({ classId: schoolClass.id, tab: "reports", pupil: id })}
      >
        Report
      </LinkButton>
      <Button look="quiet" label={`Edit ${name}`} onClick={edit}>
        Edit
      </Button>
    </li>
  );
}

export function Pupils({ schoolClass }: ClassProps): VNode {
  const [isAdding, setIsAdding] = useState(() => keptRosterDraft(schoolClass.id) !== "");
  const [editedId, setEditedId] = useState<string>();
  const { pupils, roster_only } = schoolClass;
  const isEmpty = pupils.length === 0;
  // The dialog is drawn from here, so that it follows the class, and goes when its pupil does.
  const edited = pupils.find(({ id }) => id === editedId);
  const whoJoins = roster_only
    ? "Only these pupils can join a lesson."
    : "Anybody who joins a lesson with its code is added here.";
  return (
    <>
      {(isAdding || isEmpty) && <RosterForm schoolClass={schoolClass} setIsOpen={setIsAdding} />}
      <Section
        title="Pupils"
        about={
          !isEmpty &&
          `${whoJoins} “Edit” renames a pupil, gives extra time, shows their card and devices, merges or erases.`
        }
        actions={!isAdding && !isEmpty && <Button onClick={() => setIsAdding(true)}>Add pupils</Button>}
      >
        {isEmpty ? (
          <p class="empty">None yet. {!roster_only && `You can start a lesson without a list. ${whoJoins}`}</p>
        ) : (
          <ul class="item-rows in-columns">
            {byName(pupils).map((pupil) => (
              <PupilItem key={pupil.id} schoolClass={schoolClass} pupil={pupil} edit={() => setEditedId(pupil.id)} />
            ))}
          </ul>
        )}
      </Section>
      {edited && <PupilDialog schoolClass={schoolClass} pupil={edited} close={() => setEditedId(undefined)} />}
    </>
  );
}
