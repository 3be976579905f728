import type { ComponentChild, VNode } from "preact";
import { useState } from "preact/hooks";
import type { BoardChoice } from "../../protocol/http";
import type { Http } from "../../protocol/types";
import { dayOf } from "../../screens/top-ten";
import { BoardChooser } from "../../screens/top-tens";
import { Select } from "../../ui/choices";
import { LinkButton } from "../../ui/controls";
import { request } from "../api";
import { RemovableScores } from "../removable-scores";
import { publicTopTensLink } from "../routes";
import type { ClassProps } from "./managed-class";
import { Section } from "./section";

function withRealNames(table: Http.Leaderboard, pupils: Http.Pupil[]): Http.Leaderboard {
  const realName = (shown: string): string => pupils.find(({ shown_name }) => shown_name === shown)?.name ?? shown;
  return { ...table, entries: table.entries.map((entry) => ({ ...entry, name: realName(entry.name) })) };
}

const describeSettings = ({ text, played_at }: Http.TableSettings): string =>
  played_at ? `${dayOf(played_at)}: ${text}` : "The standard game";

/** It starts at the settings that the class played last. */
function TablesOnBoard({ schoolClass: { path, pupils }, choice }: ClassProps & { choice: BoardChoice }): VNode {
  const [settings, setSettings] = useState<string>();
  const ask = ({ board: id, ...query }: BoardChoice): Promise<Http.Leaderboard> =>
    request("get", "/classes/{class}/leaderboards/{id}", { path: { ...path, id }, query: { ...query, settings } });
  const chooser = ({ all_settings = [], settings: shown }: Http.Leaderboard): ComponentChild =>
    all_settings.length > 1 && (
      <Select
        label="Settings"
        choices={all_settings.map((each) => [each.id, describeSettings(each)])}
        value={settings ?? shown?.id}
        onChange={setSettings}
      />
    );
  return (
    <div class="stack">
      <RemovableScores
        choice={{ ...choice, settings }}
        load={async () => withRealNames(await ask(choice), pupils)}
        remove={(result) => request("delete", "/classes/{class}/results/{result}", { path: { ...path, result } })}
        whatStays="It stays in your reports."
        above={chooser}
      />
    </div>
  );
}

export function ClassTopTens({ schoolClass }: ClassProps): VNode {
  const audience = schoolClass.public_scores
    ? "Standard games are in the public top tens too."
    : "Nobody outside the class sees them.";
  const rule = schoolClass.syllabus
    ? "Games on the syllabus are ranked among those of the same settings. Weak forms and fixed deals are not ranked."
    : "Without a syllabus, games on your own words or levels are not ranked, and nor are weak forms.";
  return (
    <Section
      title="Top tens of the class"
      about={`${audience} ${rule}`}
      actions={<LinkButton href={publicTopTensLink}>Public top tens</LinkButton>}
      class="class-scores"
    >
      <BoardChooser>
        {(choice) => <TablesOnBoard key={choice.board} schoolClass={schoolClass} choice={choice} />}
      </BoardChooser>
    </Section>
  );
}
