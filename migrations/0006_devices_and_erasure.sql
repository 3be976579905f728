-- A pupil is enrolled if the teacher named them, on a roster or at the door. Others made their own name by joining.
ALTER TABLE pupils ADD COLUMN enrolled INTEGER NOT NULL DEFAULT 0;
UPDATE pupils SET enrolled = 1 WHERE class IN (SELECT id FROM classes WHERE roster_only);

-- Until a device is confirmed, it gets nothing private, and its stand_in takes the place of the handed-out name.
ALTER TABLE pupil_devices ADD COLUMN confirmed INTEGER NOT NULL DEFAULT 1;
ALTER TABLE pupil_devices ADD COLUMN stand_in TEXT NOT NULL DEFAULT '';
ALTER TABLE pupil_devices ADD COLUMN first_seen_at INTEGER;

-- The player who did this as the pupil, so that it can be moved or dropped. An attendance on several devices has none.
ALTER TABLE attendance ADD COLUMN device TEXT;
ALTER TABLE attempts ADD COLUMN device TEXT;
ALTER TABLE results ADD COLUMN device TEXT;

-- For a pupil with extra time, score and play_ms are those of the usual clock, and these are their own.
ALTER TABLE results ADD COLUMN full_score INTEGER;
ALTER TABLE results ADD COLUMN full_play_ms INTEGER;

-- The options as JSON, for practice on the same words and grammar. A deal that the teacher fixed has none.
ALTER TABLE activities ADD COLUMN options TEXT;

-- An open lesson knows when it and each of its pupils were last attended, and which devices it has barred.
UPDATE lessons SET state = json_set(state, '$.attended_at', json_extract(state, '$.changed_at'), '$.barred', json_array(),
  '$.attendees', (
    SELECT json_group_array(json_set(value, '$.readmitted', json('false'), '$.new', json('false'),
                                     '$.seen_at', json_extract(state, '$.changed_at')))
    FROM json_each(state, '$.attendees')))
  WHERE state IS NOT NULL AND json_valid(state);

-- This finds the oldest results from outside lessons, which go when there are too many.
CREATE INDEX oldest_results ON results (id) WHERE class IS NULL;

-- The erasures and revocations that this database has had: ids and hashes, never names. ledger.hpp has the kinds. A copy
-- of an earlier format has this table too, once it has been scrubbed.
CREATE TABLE IF NOT EXISTS erased (kind TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (kind, id)) STRICT, WITHOUT ROWID;

-- A copy may still have a merged pupil under the former id, so erasing goes by both.
CREATE TABLE merged_pupils (
  pupil     TEXT NOT NULL,
  former_id TEXT NOT NULL,
  PRIMARY KEY (pupil, former_id)
) STRICT, WITHOUT ROWID;

-- The players who have come to a class's door, let in or not, so that erasing finds their names. The pupil is the one
-- for whom they were taken, or empty.
CREATE TABLE visitors (
  class  TEXT NOT NULL,
  player TEXT NOT NULL,
  pupil  TEXT NOT NULL,
  PRIMARY KEY (class, player, pupil)
) STRICT, WITHOUT ROWID;
CREATE INDEX visitors_by_player ON visitors (player);

-- One player can make up names without end, so the pupils who are gone are kept only until it has 20 rows.
CREATE TRIGGER device_added AFTER INSERT ON pupil_devices BEGIN
  DELETE FROM visitors WHERE player = new.player AND pupil != '' AND pupil NOT IN (SELECT id FROM pupils)
    AND (SELECT count(*) FROM visitors WHERE player = new.player) >= 20;
  INSERT INTO visitors SELECT class, new.player, id FROM pupils WHERE id = new.pupil ON CONFLICT DO NOTHING;
END;

CREATE INDEX devices_by_player ON pupil_devices (player);
CREATE INDEX results_outside_lessons ON results (player) WHERE class IS NULL;

INSERT OR IGNORE INTO visitors SELECT class, player, pupil FROM pupil_devices JOIN pupils ON id = pupil;

-- Earlier formats did not note who was refused. Such a player was made within two hours of a lesson's start, and holds nothing.
INSERT OR IGNORE INTO visitors
  SELECT class, players.id, '' FROM players JOIN lessons ON created_at - started_at BETWEEN 0 AND 7200000
  WHERE NOT EXISTS (SELECT 1 FROM pupil_devices WHERE player = players.id)
    AND NOT EXISTS (SELECT 1 FROM results WHERE player = players.id AND class IS NULL)
    AND NOT EXISTS (SELECT 1 FROM saved_levels WHERE player = players.id)
    AND NOT EXISTS (SELECT 1 FROM rooms WHERE instr(roster, players.id));

-- When a player who has saved levels last came, to within a day. It is null for all others.
ALTER TABLE players ADD COLUMN seen_at INTEGER;
UPDATE players SET seen_at = strftime('%s') * 1000 WHERE id IN (SELECT player FROM saved_levels);

-- From here on, places are read from the tables, and results.board_rank and overall_rank stay empty.
