-- A teacher whose key has been revoked has no hash.
CREATE TABLE teachers (
  id       TEXT PRIMARY KEY,
  name     TEXT NOT NULL,
  key_hash TEXT
) STRICT;

-- A class's Parimpar levels are in saved_levels, with its id for the player.
CREATE TABLE classes (
  id               TEXT PRIMARY KEY,
  teacher          TEXT NOT NULL,
  name             TEXT NOT NULL,
  roster_only      INTEGER NOT NULL,
  handed_out_names INTEGER NOT NULL,
  public_scores    INTEGER NOT NULL,
  listed           INTEGER NOT NULL
) STRICT;

-- extra_time is in percent.
CREATE TABLE pupils (
  id              TEXT PRIMARY KEY,
  class           TEXT NOT NULL,
  name            TEXT NOT NULL,
  handed_out_name TEXT NOT NULL,
  extra_time      INTEGER NOT NULL,
  untimed         INTEGER NOT NULL
) STRICT;
CREATE INDEX pupils_by_class ON pupils (class);

-- The players that a pupil has joined as, with the names that were typed there.
CREATE TABLE pupil_devices (
  pupil  TEXT NOT NULL,
  player TEXT NOT NULL,
  typed  TEXT NOT NULL,
  PRIMARY KEY (pupil, player, typed)
) STRICT, WITHOUT ROWID;

-- The kind is the option that chooses such a list: vocabulary or target_list. The key is the folded name.
CREATE TABLE class_lists (
  class   TEXT NOT NULL,
  kind    TEXT NOT NULL,
  key     TEXT NOT NULL,
  name    TEXT NOT NULL,
  entries INTEGER NOT NULL,
  text    TEXT NOT NULL,
  PRIMARY KEY (class, kind, key)
) STRICT;

CREATE TABLE class_marks (
  class TEXT NOT NULL,
  word  TEXT NOT NULL,
  PRIMARY KEY (class, word)
) STRICT, WITHOUT ROWID;

-- The state is JSON while the lesson is open, and then null. Its pupils sit in rooms.
CREATE TABLE lessons (
  id         INTEGER PRIMARY KEY,
  class      TEXT NOT NULL,
  started_at INTEGER NOT NULL,
  state      TEXT
) STRICT;
CREATE INDEX lessons_by_class ON lessons (class);

CREATE TABLE attendance (
  lesson INTEGER NOT NULL,
  pupil  TEXT NOT NULL,
  PRIMARY KEY (lesson, pupil)
) STRICT, WITHOUT ROWID;

CREATE TABLE activities (
  lesson     INTEGER NOT NULL,
  number     INTEGER NOT NULL,
  game       TEXT NOT NULL,
  title      TEXT NOT NULL,
  score_unit TEXT NOT NULL,
  started_at INTEGER NOT NULL,
  PRIMARY KEY (lesson, number)
) STRICT, WITHOUT ROWID;

-- Pupils' Latin moves. The kind is right, wrong, hint or missed. The forms and the failing properties are JSON.
CREATE TABLE attempts (
  id       INTEGER PRIMARY KEY,
  lesson   INTEGER NOT NULL,
  activity INTEGER NOT NULL,
  pupil    TEXT NOT NULL,
  game     TEXT NOT NULL,
  kind     TEXT NOT NULL,
  forms    TEXT NOT NULL,
  fails    TEXT NOT NULL,
  at       INTEGER NOT NULL
) STRICT;
CREATE INDEX attempts_by_lesson ON attempts (lesson, pupil);

-- A result of a lesson has the pupil for its player. It is in the class's tables if class_ranked, and in the public
-- ones if ranked.
ALTER TABLE results ADD COLUMN class TEXT;
ALTER TABLE results ADD COLUMN lesson INTEGER;
ALTER TABLE results ADD COLUMN activity INTEGER;
ALTER TABLE results ADD COLUMN class_ranked INTEGER NOT NULL DEFAULT 0;
CREATE INDEX results_by_class ON results (class, player) WHERE class IS NOT NULL;
