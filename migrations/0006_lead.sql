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
