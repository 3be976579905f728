import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Http } from "../../protocol/types";
import { Button, LinkButton } from "../../ui/controls";
import { useShell } from "../../ui/shell";
import { describePace } from "../pace";
import { classLink } from "../routes";
import { byName, type ClassProps } from "./managed-class";
import { PupilDialog } from "./pupil-dialog";
import { RosterForm } from "./roster";
import { Section } from "./section";

function PupilItem({ schoolClass, pupil }: ClassProps & { pupil: Http.Pupil }): VNode {
  const shell = useShell();
  const { id, name, shown_name } = pupil;
  const facts = [describePace(pupil), shown_name !== name && `shown as ${shown_name}`].filter(Boolean);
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
        href={classLink({ classId: schoolClass.id, section: "reports", pupil: id })}
      >
        Report
      </LinkButton>
      <Button
        look="quiet"
        label={`Edit ${name}`}
        onClick={() => shell.open((close) => <PupilDialog schoolClass={schoolClass} pupil={pupil} close={close} />)}
      >
        Edit
      </Button>
    </li>
  );
}

export function Pupils({ schoolClass }: ClassProps): VNode {
  const [isAdding, setIsAdding] = useState(false);
  const { pupils, roster_only } = schoolClass;
  const isEmpty = pupils.length === 0;
  const whoJoins = roster_only
    ? "Only these pupils can join a lesson."
    : "Anybody who joins a lesson with its code is added here.";
  return (
    <>
      {(isAdding || isEmpty) && <RosterForm schoolClass={schoolClass} close={() => setIsAdding(false)} />}
      <Section
        title="Pupils"
        about={!isEmpty && `${whoJoins} “Edit” renames a pupil, gives extra time, merges or erases.`}
        actions={!isAdding && !isEmpty && <Button onClick={() => setIsAdding(true)}>Add pupils</Button>}
      >
        {isEmpty ? (
          <p class="empty">None yet. {!roster_only && `You can start a lesson without a list. ${whoJoins}`}</p>
        ) : (
          <ul class="item-rows in-columns">
            {byName(pupils).map((pupil) => (
              <PupilItem key={pupil.id} schoolClass={schoolClass} pupil={pupil} />
            ))}
          </ul>
        )}
      </Section>
    </>
  );
}
