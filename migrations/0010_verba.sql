-- The first try at a question of Verba says what was asked and what was given, as JSON. If that has a "key", a teacher
-- may accept it, and the score then gains its "worth".
ALTER TABLE attempts ADD COLUMN answer TEXT;
CREATE INDEX typed_attempts ON attempts (lesson, json_extract(skills, '$[0]'))
  WHERE json_extract(answer, '$.key') != '';

-- These find the result to which an attempt counts. One that was made in extra time counts only to its full_score.
ALTER TABLE attempts ADD COLUMN game_id INTEGER;
ALTER TABLE attempts ADD COLUMN seat INTEGER;
ALTER TABLE attempts ADD COLUMN in_overtime INTEGER NOT NULL DEFAULT 0;

-- The typed answers that a teacher has accepted, for all their classes. The kind is that of the question.
CREATE TABLE accepted_answers (
  id          INTEGER PRIMARY KEY AUTOINCREMENT,
  teacher     TEXT NOT NULL,
  kind        TEXT NOT NULL,
  skill       TEXT NOT NULL,
  key         TEXT NOT NULL,
  text        TEXT NOT NULL,
  prompt      TEXT NOT NULL,
  accepted_at INTEGER NOT NULL,
  UNIQUE (teacher, kind, skill, key)
) STRICT;
