-- An attempt belongs to one activity of a lesson, or else to an assignment. Its skills are a JSON list of what the move
-- tested, such as "noun:gen/3" or "verb:perf.pass/3io", with one entry for each form. The kind is right, wrong, hint or
-- missed. The forms and the failing properties are JSON, and are what a teacher is shown of the move.
CREATE TABLE attempts_with_skills (
  id         INTEGER PRIMARY KEY,
  lesson     INTEGER,
  activity   INTEGER,
  assignment INTEGER,
  pupil      TEXT NOT NULL,
  device     TEXT,
  game       TEXT NOT NULL,
  kind       TEXT NOT NULL,
  skills     TEXT NOT NULL,
  forms      TEXT NOT NULL,
  fails      TEXT NOT NULL,
  at         INTEGER NOT NULL,
  CHECK ((lesson IS NULL) != (assignment IS NULL) AND (lesson IS NULL) = (activity IS NULL))
) STRICT;

-- A verb's tags read like "perf.ind.pass.3.sg", and a noun's like "gen.sg.m". An overlooked match tested no skill, and
-- neither did one that failed in its colour alone.
INSERT INTO attempts_with_skills (id, lesson, activity, pupil, device, game, kind, skills, forms, fails, at)
  SELECT id, lesson, activity, pupil, device, game, kind,
    iif(kind = 'missed' OR fails = '["colour"]' OR NOT json_valid(forms), '[]', (
      SELECT json_group_array(iif(tags LIKE '%.%.%.%.%',
                                  'verb:' || head || iif(tags LIKE '%.act.%', 'act', 'pass'),
                                  'noun:' || rtrim(head, '.')) || '/' || kind_of_word)
      FROM (SELECT tags, substr(tags, 1, instr(tags, '.')) AS head, kind_of_word
            FROM (SELECT json_extract(value, '$.tags') AS tags, json_extract(value, '$.column') AS kind_of_word
                  FROM json_each(forms))))),
    forms, fails, at
  FROM attempts;

DROP TABLE attempts;
ALTER TABLE attempts_with_skills RENAME TO attempts;
CREATE INDEX attempts_by_lesson ON attempts (lesson, pupil);

-- Each word on a dealt tile is [entry, meaning, readings, column]. A deal of format 3 lacks the column, which becomes
-- empty.
CREATE TEMP TABLE deals_with_columns AS
  SELECT game, (
    SELECT json_group_array(json_set(tile.value, '$.words', json((
      SELECT json_group_array(json_insert(word.value, '$[3]', '')) FROM json_each(tile.value, '$.words') AS word))))
    FROM json_each(events, '$[0].tiles') AS tile) AS tiles
  FROM (SELECT game, events FROM journal WHERE id IN (SELECT min(id) FROM journal GROUP BY game)
        UNION ALL
        SELECT id, json_extract(record, '$[0][1]') FROM games WHERE json_valid(record))
  WHERE iif(json_valid(events), json_type(events, '$[0].tiles') = 'array', FALSE);

UPDATE journal SET events = json_set(events, '$[0].tiles', json(tiles)) FROM deals_with_columns AS deal
  WHERE deal.game = journal.game AND id IN (SELECT min(id) FROM journal GROUP BY game);
UPDATE games SET record = json_set(record, '$[0][1][0].tiles', json(tiles)) FROM deals_with_columns
  WHERE game = id AND record IS NOT NULL;
DROP TABLE deals_with_columns;

-- A room's seating names its director. A lesson's hall, whose key is the bare code, has no game. The host who is away
-- is named beside the host. Where names_checked is false, the next start replaces rude names.
UPDATE rooms SET roster = CASE
    WHEN json_type(roster, '$.lesson') IS NULL THEN json_patch(roster, json_object(
      'director', 'host',
      'names_checked', json(coalesce(json_type(roster, '$.names_checked'), 'false')),
      'away_host', (SELECT json_extract(roster, path || '.player') FROM json_tree(roster)
                    WHERE key = 'away_host' AND NOT json_extract(roster, path || '.left'))))
    WHEN instr(code, '/') THEN json_set(json_remove(roster, '$.private', '$.lesson.code'), '$.director', 'table')
    ELSE json_set(json_remove(roster, '$.private', '$.lesson.code', '$.options'), '$.director', 'hall', '$.game', NULL)
  END
  WHERE json_valid(roster);
