-- A class that moves up stays the same class, in its next year. Each earlier year keeps the name that the class then had.
ALTER TABLE classes ADD COLUMN year INTEGER NOT NULL DEFAULT 1;
ALTER TABLE classes ADD COLUMN archived INTEGER NOT NULL DEFAULT 0;
CREATE TABLE past_years (
  class    TEXT NOT NULL,
  year     INTEGER NOT NULL,
  name     TEXT NOT NULL,
  ended_at INTEGER NOT NULL,
  PRIMARY KEY (class, year)
) STRICT, WITHOUT ROWID;

-- A pupil has at most one card. Its code is stored nowhere.
CREATE TABLE cards (
  pupil     TEXT PRIMARY KEY,
  code_hash TEXT NOT NULL,
  issued_at INTEGER NOT NULL,
  used_at   INTEGER
) STRICT, WITHOUT ROWID;

-- The players who are signed in with a pupil's card. Unless the device is the pupil's own, that ends soon after seen_at.
CREATE TABLE sign_ins (
  player  TEXT PRIMARY KEY,
  pupil   TEXT NOT NULL,
  own     INTEGER NOT NULL,
  seen_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX sign_ins_by_pupil ON sign_ins (pupil);

-- The options are JSON, with the syllabus as it stood when the work was set. The goal's unit is right, games or minutes.
-- A class's practice is its one row of year 0. It is never due, and has no options and no marks.
CREATE TABLE assignments (
  id         INTEGER PRIMARY KEY AUTOINCREMENT,
  class      TEXT NOT NULL,
  year       INTEGER NOT NULL,
  title      TEXT NOT NULL,
  game       TEXT NOT NULL,
  options    TEXT NOT NULL,
  goal_unit  TEXT NOT NULL,
  goal_count INTEGER NOT NULL,
  set_at     INTEGER NOT NULL,
  due_at     INTEGER
) STRICT;
CREATE INDEX assignments_by_class ON assignments (class, year);

-- Each game that a pupil has been dealt for an assignment or as practice. played_at is the time of its last move, and
-- active_ms leaves out long waits. Only a game that asks no questions has `found`: its words or targets.
CREATE TABLE homework_games (
  game       INTEGER PRIMARY KEY,
  assignment INTEGER NOT NULL,
  pupil      TEXT NOT NULL,
  started_at INTEGER NOT NULL,
  played_at  INTEGER,
  active_ms  INTEGER NOT NULL DEFAULT 0,
  found      INTEGER NOT NULL DEFAULT 0,
  finished   INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX homework_games_by_pupil ON homework_games (pupil, assignment);

-- A mark sums up a pupil's games and attempts, and can always be made again from them. Work not started has none.
CREATE TABLE homework_marks (
  assignment  INTEGER NOT NULL,
  pupil       TEXT NOT NULL,
  tries       INTEGER NOT NULL,
  right_tries INTEGER NOT NULL,
  progress    INTEGER NOT NULL,
  done_at     INTEGER,
  PRIMARY KEY (assignment, pupil)
) STRICT, WITHOUT ROWID;

CREATE INDEX attempts_by_assignment ON attempts (assignment, pupil, kind, at) WHERE assignment IS NOT NULL;

-- What a pupil remembers is replayed from this alone. In the table, their attempts lie scattered among everybody's.
CREATE INDEX attempts_by_pupil ON attempts (pupil, at, id, kind, skills, forms);

-- An attempt has the lesson and the assignment of one of these, so a join finds all of a class's typed answers.
CREATE VIEW occasions (class, lesson, assignment) AS
  SELECT class, id, NULL FROM lessons UNION ALL SELECT class, NULL, id FROM assignments;
DROP INDEX typed_attempts;
CREATE INDEX typed_attempts ON attempts (lesson, assignment, json_extract(skills, '$[0]'))
  WHERE json_extract(answer, '$.key') != '';

-- A visitor that a pupil's card has signed in may bear that pupil's name for longer than the sign-in lasts.
ALTER TABLE visitors ADD COLUMN by_card INTEGER NOT NULL DEFAULT 0;
DROP TRIGGER device_added;
CREATE TRIGGER device_added AFTER INSERT ON pupil_devices BEGIN
  DELETE FROM visitors WHERE player = new.player AND pupil != '' AND pupil NOT IN (SELECT id FROM pupils)
    AND (SELECT count(*) FROM visitors WHERE player = new.player) >= 20;
  INSERT INTO visitors (class, player, pupil) SELECT class, new.player, id FROM pupils WHERE id = new.pupil
    ON CONFLICT DO NOTHING;
END;
