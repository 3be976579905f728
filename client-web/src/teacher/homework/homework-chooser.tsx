import type { VNode } from "preact";
import { offeredGames } from "../../screens/showcase";
import { Button, LinkButton } from "../../ui/controls";
import { useShell } from "../../ui/shell";
import type { ClassProps } from "../class/managed-class";
import { Section } from "../class/section";
import { GameTile } from "../lesson/game-tile";
import { classLink } from "../routes";
import { SyllabusSummary } from "../syllabus/summary";
import { usePreviewOf } from "../syllabus/syllabus";
import { SetDialog } from "./set-dialog";
import type { SettingProps } from "./terms";

function NoSyllabus({ schoolClass }: ClassProps): VNode {
  return (
    <div class="note offer">
      <p>This class has no syllabus, so a game may ask what it has not yet learnt.</p>
      <LinkButton look="quiet" href={classLink({ classId: schoolClass.id, tab: "syllabus" })}>
        Tick its syllabus
      </LinkButton>
    </div>
  );
}

export function HomeworkChooser({ schoolClass, set }: ClassProps & Pick<SettingProps, "set">): VNode {
  const shell = useShell();
  const trials = usePreviewOf(schoolClass, schoolClass.syllabus).value?.games;
  return (
    <Section
      title="Set homework"
      about="Pick a game. Each pupil gets a deal of their own, and it marks itself."
      class="homework-chooser"
    >
      {!schoolClass.syllabus && <NoSyllabus schoolClass={schoolClass} />}
      {!schoolClass.syllabus_warning && <SyllabusSummary schoolClass={schoolClass} />}
      <ul class="game-choices" aria-label="The games">
        {offeredGames().map((game) => {
          const choice = { schoolClass, game, trial: trials?.find((each) => each.game === game.id) };
          const setUp = (): void => shell.open((close) => <SetDialog {...choice} set={set} close={close} />);
          return (
            <GameTile key={game.id} {...choice} isHomework>
              <Button look="main" label={`Choose ${game.title}`} onClick={setUp}>
                Choose
              </Button>
            </GameTile>
          );
        })}
      </ul>
    </Section>
  );
}
