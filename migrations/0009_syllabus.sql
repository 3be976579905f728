-- A syllabus is JSON, as the API shows it. Its "list" says which stored list the teacher chose, and what words it had.
ALTER TABLE classes ADD COLUMN syllabus TEXT;
ALTER TABLE classes ADD COLUMN case_order TEXT NOT NULL DEFAULT 'american';

-- A ranked activity names its board. On a syllabus it is ranked only among those of the same settings, which is a hash
-- of its options, and empty for the standard game. Its results then have the board BOARD/SETTINGS, and are never public.
ALTER TABLE activities ADD COLUMN board TEXT;
ALTER TABLE activities ADD COLUMN settings TEXT NOT NULL DEFAULT '';
ALTER TABLE activities ADD COLUMN settings_text TEXT NOT NULL DEFAULT '';

-- An open lesson's activity says how its game fitted itself to the words.
UPDATE lessons SET state = json_set(state, '$.activity.adjustments', json('[]'))
  WHERE iif(json_valid(state), json_type(state, '$.activity') = 'object', FALSE);
