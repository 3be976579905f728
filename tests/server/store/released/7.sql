-- A database in format 7, dumped after its server was killed. Never edit it.
PRAGMA application_id = 1280656469;
PRAGMA user_version = 7;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE players (
  id         TEXT PRIMARY KEY,
  token_hash TEXT NOT NULL UNIQUE,
  name       TEXT NOT NULL,
  created_at INTEGER NOT NULL
, seen_at INTEGER) STRICT, WITHOUT ROWID;
INSERT INTO players VALUES('699e52da6ad6bb5','9844ea1f97d7f3efc87d379b301b5331bd8a2b35439bdc0ab3c16e23f1c322fe','Ben',1798786634147,NULL);
INSERT INTO players VALUES('8240dea030230df','c83ffff18fec25d78b0528df3502dade9ec9b939dbcb209ebb236f7d0bc322f8','Ada',1798786634112,NULL);
CREATE TABLE suspensions (
  player TEXT NOT NULL,
  board  TEXT NOT NULL,
  PRIMARY KEY (player, board)
) STRICT, WITHOUT ROWID;
CREATE TABLE rooms (
  code   TEXT PRIMARY KEY,
  roster TEXT NOT NULL
) STRICT;
INSERT INTO rooms VALUES('HCTK','{"game":"bog","options":{"bare_q":false,"cancel_shared":false,"letters":"cubes","min_length":3,"reuse":"none","richness":"any","seconds":180,"size":4},"private":true,"paused":false,"seats":[],"spectators":[],"lesson":{"class_id":"256b186e3278","class_name":"Latin 7b","code":"HCTK","id":1,"shows_standings":true,"table":0,"teacher_name":"Magistra"},"game_id":0,"round":0}');
INSERT INTO rooms VALUES('HCTK/1/1','{"game":"target-word","options":{"chapters":["2"],"length":3,"reuse_words":true,"strict":true,"target_list":"Weeks","turn_seconds":60},"private":true,"paused":false,"seats":[{"player":"8240dea030230df","name":"Ada","computer":null,"left":false,"suspended":false,"pupil":"d722f4e0f511","seen_deal":false}],"spectators":[],"lesson":{"class_id":"256b186e3278","class_name":"Latin 7b","code":"HCTK","id":1,"shows_standings":true,"table":1,"teacher_name":"Magistra"},"game_id":1,"round":1}');
INSERT INTO rooms VALUES('WHNT','{"game":"dracones","options":{"cases":["nom","gen","dat","acc","abl"],"chapters":["1"],"declensions":[1,2,3,4,5],"layout":"small","macrons":true,"seconds":0,"vocabulary":"Course"},"private":false,"paused":false,"seats":[{"player":"699e52da6ad6bb5","name":"Ben","computer":null,"left":false,"suspended":false}],"spectators":[],"host":"699e52da6ad6bb5","names_checked":true,"game_id":0,"round":0}');
CREATE TABLE room_clocks (
  room        TEXT PRIMARY KEY,
  game        INTEGER NOT NULL,
  game_ms     INTEGER NOT NULL,
  attended_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO room_clocks VALUES('HCTK',0,0,1798786634080);
INSERT INTO room_clocks VALUES('WHNT',0,0,1798786634157);
CREATE TABLE room_retries (
  room    TEXT PRIMARY KEY,
  replies TEXT NOT NULL
) STRICT;
CREATE TABLE games (
  id          INTEGER PRIMARY KEY,
  type        TEXT NOT NULL,
  room        TEXT NOT NULL,
  options     TEXT NOT NULL,
  started_at  INTEGER NOT NULL,
  finished_at INTEGER,
  record      TEXT
) STRICT;
INSERT INTO games VALUES(1,'target-word','HCTK/1/1','{"chapters":["2"],"length":3,"reuse_words":true,"strict":true,"target_list":"Weeks","turn_seconds":60}',1798786634128,NULL,NULL);
CREATE TABLE journal (
  id        INTEGER PRIMARY KEY,
  game      INTEGER NOT NULL,
  game_ms   INTEGER NOT NULL,
  events    TEXT NOT NULL,
  player    TEXT,
  retry_key TEXT,
  reply     TEXT
) STRICT;
INSERT INTO journal VALUES(1,1,0,'[{"strict":true,"targets":["zib"],"turn_seconds":60,"type":"deal"}]',NULL,NULL,NULL);
CREATE TABLE results (
  id         INTEGER PRIMARY KEY AUTOINCREMENT,
  game       INTEGER NOT NULL,
  seat       INTEGER NOT NULL,
  player     TEXT,
  name       TEXT NOT NULL,
  board      TEXT NOT NULL,
  score      INTEGER NOT NULL,
  sort_key   INTEGER NOT NULL,
  play_ms    INTEGER NOT NULL,
  outcome    TEXT NOT NULL,
  ranked     INTEGER NOT NULL,
  board_rank INTEGER,
  at         INTEGER NOT NULL, overall_board TEXT, overall_rank INTEGER, class TEXT, lesson INTEGER, activity INTEGER, class_ranked INTEGER NOT NULL DEFAULT 0, device TEXT, full_score INTEGER, full_play_ms INTEGER,
  UNIQUE (game, seat)
) STRICT;
CREATE TABLE erased_target_lists (length INTEGER PRIMARY KEY) STRICT;
CREATE TABLE added_targets (word TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
CREATE TABLE used_targets (word TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
CREATE TABLE dictionaries (
  name    TEXT PRIMARY KEY,
  version INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE dictionary_parts (
  id      INTEGER PRIMARY KEY,
  version INTEGER NOT NULL,
  text    TEXT NOT NULL
) STRICT;
CREATE TABLE proposals (
  word     TEXT PRIMARY KEY,
  status   TEXT NOT NULL,
  times    INTEGER NOT NULL,
  first_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE saved_levels (
  player TEXT NOT NULL,
  slot   INTEGER NOT NULL,
  rules  TEXT NOT NULL,
  locked INTEGER NOT NULL,
  PRIMARY KEY (player, slot)
) STRICT, WITHOUT ROWID;
CREATE TABLE teachers (
  id       TEXT PRIMARY KEY,
  name     TEXT NOT NULL,
  key_hash TEXT
) STRICT;
INSERT INTO teachers VALUES('own','Teacher','2ef377021c83b0cd51087c009e26398c70faa055db99958bade6e5b1258cccab');
INSERT INTO teachers VALUES('1cbed579fda4','Magistra','1df349db22774baf33fbed708436012dfb77122cf6602e4eb78e4c620dba9b97');
CREATE TABLE classes (
  id               TEXT PRIMARY KEY,
  teacher          TEXT NOT NULL,
  name             TEXT NOT NULL,
  roster_only      INTEGER NOT NULL,
  handed_out_names INTEGER NOT NULL,
  public_scores    INTEGER NOT NULL,
  listed           INTEGER NOT NULL
) STRICT;
INSERT INTO classes VALUES('256b186e3278','1cbed579fda4','Latin 7b',0,0,0,0);
CREATE TABLE pupils (
  id              TEXT PRIMARY KEY,
  class           TEXT NOT NULL,
  name            TEXT NOT NULL,
  handed_out_name TEXT NOT NULL,
  extra_time      INTEGER NOT NULL,
  untimed         INTEGER NOT NULL
, enrolled INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO pupils VALUES('d722f4e0f511','256b186e3278','Ada','Cosmic Penguin',0,0,0);
CREATE TABLE pupil_devices (
  pupil  TEXT NOT NULL,
  player TEXT NOT NULL,
  typed  TEXT NOT NULL, confirmed INTEGER NOT NULL DEFAULT 1, stand_in TEXT NOT NULL DEFAULT '', first_seen_at INTEGER,
  PRIMARY KEY (pupil, player, typed)
) STRICT, WITHOUT ROWID;
INSERT INTO pupil_devices VALUES('d722f4e0f511','8240dea030230df','Ada',1,'',1798786634117);
CREATE TABLE class_marks (
  class TEXT NOT NULL,
  word  TEXT NOT NULL,
  PRIMARY KEY (class, word)
) STRICT, WITHOUT ROWID;
INSERT INTO class_marks VALUES('256b186e3278','zib');
CREATE TABLE lessons (
  id         INTEGER PRIMARY KEY,
  class      TEXT NOT NULL,
  started_at INTEGER NOT NULL,
  state      TEXT
) STRICT;
INSERT INTO lessons VALUES(1,'256b186e3278',1798786634079,'{"activity":{"game":"target-word","number":1,"options":{"chapters":["2"],"length":3,"reuse_words":true,"strict":true,"target_list":"Weeks","turn_seconds":60},"tables":1},"attended_at":1798786634079,"attendees":[{"movable_until":0,"new":true,"player":"8240dea030230df","pupil":"d722f4e0f511","readmitted":false,"removed":false,"seen_at":1798786634117}],"barred":[],"changed_at":1798786634127,"class":"256b186e3278","code":"HCTK","id":1,"locked":false,"paused":false,"projector":"HCTK-aa3ce8b3505c6701821f396f06a42e2a","proposals":[],"standings":true,"started_at":1798786634079}');
CREATE TABLE attendance (
  lesson INTEGER NOT NULL,
  pupil  TEXT NOT NULL, device TEXT,
  PRIMARY KEY (lesson, pupil)
) STRICT, WITHOUT ROWID;
INSERT INTO attendance VALUES(1,'d722f4e0f511','8240dea030230df');
CREATE TABLE activities (
  lesson     INTEGER NOT NULL,
  number     INTEGER NOT NULL,
  game       TEXT NOT NULL,
  title      TEXT NOT NULL,
  score_unit TEXT NOT NULL,
  started_at INTEGER NOT NULL, options TEXT,
  PRIMARY KEY (lesson, number)
) STRICT, WITHOUT ROWID;
INSERT INTO activities VALUES(1,1,'target-word','Target Word, 3 letters, chapter 2','probes',1798786634127,'{"chapters":["2"],"length":3,"reuse_words":true,"strict":true,"target_list":"Weeks","turn_seconds":60}');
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
, device TEXT) STRICT;
CREATE TABLE bests (
  class     TEXT NOT NULL,
  board     TEXT NOT NULL,
  player    TEXT NOT NULL,
  sort_key  INTEGER NOT NULL,
  play_ms   INTEGER NOT NULL,
  at        INTEGER NOT NULL,
  id        INTEGER NOT NULL,
  better_at INTEGER NOT NULL,
  PRIMARY KEY (class, board, player, sort_key, play_ms, at, id)
) STRICT, WITHOUT ROWID;
CREATE TABLE erased (kind TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (kind, id)) STRICT, WITHOUT ROWID;
CREATE TABLE merged_pupils (
  pupil     TEXT NOT NULL,
  former_id TEXT NOT NULL,
  PRIMARY KEY (pupil, former_id)
) STRICT, WITHOUT ROWID;
CREATE TABLE visitors (
  class  TEXT NOT NULL,
  player TEXT NOT NULL,
  pupil  TEXT NOT NULL,
  PRIMARY KEY (class, player, pupil)
) STRICT, WITHOUT ROWID;
INSERT INTO visitors VALUES('256b186e3278','8240dea030230df','d722f4e0f511');
CREATE TABLE lists (
  id         INTEGER PRIMARY KEY AUTOINCREMENT,
  owner_kind TEXT NOT NULL,
  owner      TEXT NOT NULL,
  kind       TEXT NOT NULL,
  key        TEXT NOT NULL,
  name       TEXT NOT NULL,
  reader     INTEGER NOT NULL,
  bytes      INTEGER NOT NULL,
  summary    TEXT NOT NULL,
  settings   TEXT NOT NULL,
  text       TEXT NOT NULL,
  reading    TEXT NOT NULL,
  UNIQUE (owner_kind, owner, key, kind)
) STRICT;
INSERT INTO lists VALUES(1,'server','','vocabulary','course','Course',1,252,'{"adjectives":1,"chapters":["1","2"],"entries":4,"macrons":true,"nouns":2,"others":1,"problems":1,"verbs":1}','{"columns":null,"corrections":[],"macrons":"ask"}',replace('Latin	Meaning	Chapter\nhircus, hircī, m.	goat	1\nrōscidus, rōscida, rōscidum	dewy	1\nvacca, vaccae, f.	cow	1\nlībō, lībāre, lībāvī, lībātum [passive]	pour	2\nsaepe (adv.)	often	2\nnavicula	boat	2\n','\n',char(10)),'{"chapters":["1","2"],"columns":[{"header":"Latin","role":"entry","samples":["hircus, hircī, m.","rōscidus, rōscida, rōscidum","vacca, vaccae, f."]},{"header":"Meaning","role":"meaning","samples":["goat","dewy","cow"]},{"header":"Chapter","role":"chapter","samples":["1","1","1"]}],"notes":[],"problems":[{"line":7,"reason":"Give a dictionary entry: a noun with its genitive and gender, an adjective with its endings, or a verb with its principal parts.","source":"navicula boat 2","suggestion":{"entry":"navicula, naviculae, f.","meaning":"boat","part":"noun","source":"navicula boat 2"},"text":"navicula boat 2"}],"skipped":[{"line":1,"reason":"The header.","source":"Latin Meaning Chapter","suggestion":null,"text":"Latin Meaning Chapter"}],"words":[{"chapter":"1","entry":"hircus, hircī, m.","inflected":{"conjugation":"1","declension":2,"genders":["m"],"governs":"","is_name":false,"meaning":"goat","numbers":"both","other_perfect":"","part":"noun","parts":["hircus","hircī"],"passive":"unknown","shows_lengths":true,"stem":"hirc"},"line":2,"meaning":"goat","part":"noun","source":"hircus, hircī, m. goat 1"},{"chapter":"1","entry":"rōscidus, rōscida, rōscidum","inflected":{"conjugation":"1","declension":1,"genders":[],"governs":"","is_name":false,"meaning":"dewy","numbers":"both","other_perfect":"","part":"adjective","parts":["rōscidus","rōscida","rōscidum"],"passive":"unknown","shows_lengths":true,"stem":"rōscid"},"line":3,"meaning":"dewy","part":"adjective","source":"rōscidus, rōscida, rōscidum dewy 1"},{"chapter":"1","entry":"vacca, vaccae, f.","inflected":{"conjugation":"1","declension":1,"genders":["f"],"governs":"","is_name":false,"meaning":"cow","numbers":"both","other_perfect":"","part":"noun","parts":["vacca","vaccae"],"passive":"unknown","shows_lengths":true,"stem":"vacc"},"line":4,"meaning":"cow","part":"noun","source":"vacca, vaccae, f. cow 1"},{"chapter":"2","entry":"lībō, lībāre, lībāvī, lībātum [passive]","inflected":{"conjugation":"1","declension":0,"genders":[],"governs":"","is_name":false,"meaning":"pour","numbers":"both","other_perfect":"","part":"verb","parts":["lībō","lībāre","lībāvī","lībātum"],"passive":"usual","shows_lengths":true,"stem":"līb"},"line":5,"meaning":"pour","part":"verb","source":"lībō, lībāre, lībāvī, lībātum [passive] pour 2"},{"chapter":"2","entry":"saepe","inflected":null,"line":6,"meaning":"often","part":"adverb","source":"saepe (adv.) often 2"}]}');
INSERT INTO lists VALUES(2,'teacher','1cbed579fda4','vocabulary','farm','Farm',1,156,'{"adjectives":0,"chapters":[],"entries":2,"macrons":true,"nouns":2,"others":0,"problems":0,"verbs":0}','{"columns":null,"corrections":[{"entry":"taurus, taurī, m.","meaning":"bull","source":"xyzzy: bull"}],"macrons":"ask"}',replace('taeda, taedae, f.: torch\nxyzzy: bull\n','\n',char(10)),'{"chapters":[],"columns":[{"header":"","role":"entry","samples":["taeda, taedae, f.","xyzzy"]},{"header":"","role":"meaning","samples":["torch","bull"]}],"notes":[],"problems":[],"skipped":[],"words":[{"chapter":"","entry":"taeda, taedae, f.","inflected":{"conjugation":"1","declension":1,"genders":["f"],"governs":"","is_name":false,"meaning":"torch","numbers":"both","other_perfect":"","part":"noun","parts":["taeda","taedae"],"passive":"unknown","shows_lengths":true,"stem":"taed"},"line":1,"meaning":"torch","part":"noun","source":"taeda, taedae, f.: torch"},{"chapter":"","entry":"taurus, taurī, m.","inflected":{"conjugation":"1","declension":2,"genders":["m"],"governs":"","is_name":false,"meaning":"bull","numbers":"both","other_perfect":"","part":"noun","parts":["taurus","taurī"],"passive":"unknown","shows_lengths":true,"stem":"taur"},"line":2,"meaning":"bull","part":"noun","source":"xyzzy: bull"}]}');
INSERT INTO lists VALUES(3,'class','256b186e3278','target_list','weeks','Weeks',1,74,'{"chapters":["1","2"],"entries":2,"problems":0}','{"columns":null,"corrections":[],"macrons":"ask"}',replace('Word,Chapter\nzob,1\nzib,2\n','\n',char(10)),'{"chapters":["1","2"],"columns":[{"header":"Word","role":"word","samples":["zob","zib"]},{"header":"Chapter","role":"chapter","samples":["1","2"]}],"notes":[],"problems":[],"skipped":[{"line":1,"reason":"is a heading","source":"Word,Chapter","suggestion":null,"text":"Word,Chapter"}],"words":[{"chapter":"1","entry":"zob","inflected":null,"line":2,"meaning":"","part":"other","source":""},{"chapter":"2","entry":"zib","inflected":null,"line":3,"meaning":"","part":"other","source":""}]}');
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('lists',3);
CREATE INDEX results_by_board ON results (board, sort_key, play_ms, at) WHERE ranked;
CREATE INDEX results_by_player ON results (player, board, sort_key, play_ms, at) WHERE ranked;
CREATE INDEX results_by_overall_board ON results (overall_board, sort_key, play_ms, at)
  WHERE ranked AND overall_board IS NOT NULL;
CREATE INDEX overall_results_by_player ON results (player, overall_board, sort_key, play_ms, at)
  WHERE ranked AND overall_board IS NOT NULL;
CREATE INDEX pupils_by_class ON pupils (class);
CREATE INDEX lessons_by_class ON lessons (class);
CREATE INDEX attempts_by_lesson ON attempts (lesson, pupil);
CREATE INDEX results_by_class ON results (class, player) WHERE class IS NOT NULL;
CREATE INDEX results_by_day ON results (board, at / 86400000, sort_key, play_ms, at) WHERE ranked;
CREATE INDEX overall_results_by_day ON results (overall_board, at / 86400000, sort_key, play_ms, at)
  WHERE ranked AND overall_board IS NOT NULL;
CREATE VIEW entries (class, board, player, sort_key, play_ms, at, id) AS
  SELECT CAST('' AS TEXT), board, player, sort_key, play_ms, at, id FROM results
    WHERE ranked AND player IS NOT NULL
  UNION ALL SELECT CAST('' AS TEXT), overall_board, player, sort_key, play_ms, at, id FROM results
    WHERE ranked AND player IS NOT NULL AND overall_board IS NOT NULL
  UNION ALL SELECT class, board, player, sort_key, play_ms, at, id FROM results
    WHERE class_ranked AND class IS NOT NULL
  UNION ALL SELECT class, overall_board, player, sort_key, play_ms, at, id FROM results
    WHERE class_ranked AND class IS NOT NULL AND overall_board IS NOT NULL;
CREATE INDEX bests_of_all_time ON bests (class, board, sort_key, play_ms, at, id, better_at) WHERE better_at < 0;
CREATE INDEX bests_by_day ON bests (class, board, at / 86400000, sort_key, play_ms, at, id, better_at);
CREATE VIEW offer_as_best AS SELECT * FROM entries WHERE false;
CREATE VIEW find_bests_again AS SELECT class, board, player FROM entries WHERE false;
CREATE TRIGGER offering_as_best INSTEAD OF INSERT ON offer_as_best BEGIN
  INSERT INTO bests
    SELECT new.class, new.board, new.player, new.sort_key, new.play_ms, new.at, new.id, better_at FROM (
      SELECT coalesce((
        SELECT at FROM bests
        WHERE class = new.class AND board = new.board AND player = new.player
          AND (sort_key, play_ms, at, id) <= (new.sort_key, new.play_ms, new.at, new.id)
        ORDER BY sort_key DESC, play_ms DESC, at DESC, id DESC LIMIT 1), -1) AS better_at)
    WHERE better_at < new.at;
  DELETE FROM bests
    WHERE class = new.class AND board = new.board AND player = new.player
      AND (sort_key, play_ms, at, id) > (new.sort_key, new.play_ms, new.at, new.id) AND at <= new.at;
  UPDATE bests SET better_at = new.at
    WHERE class = new.class AND board = new.board AND player = new.player
      AND (sort_key, play_ms, at, id) > (new.sort_key, new.play_ms, new.at, new.id) AND better_at < new.at;
END;
CREATE TRIGGER finding_bests_again INSTEAD OF INSERT ON find_bests_again BEGIN
  DELETE FROM bests WHERE class = new.class AND board = new.board AND player = new.player;
  INSERT INTO offer_as_best SELECT * FROM entries WHERE class = new.class AND board = new.board AND player = new.player;
END;
CREATE TRIGGER result_added AFTER INSERT ON results WHEN new.ranked OR new.class_ranked BEGIN
  INSERT INTO offer_as_best SELECT * FROM entries WHERE id = new.id;
END;
CREATE TRIGGER result_deleted AFTER DELETE ON results BEGIN
  INSERT INTO find_bests_again SELECT class, board, player FROM bests
    WHERE class IN ('', old.class) AND board IN (old.board, old.overall_board) AND player = old.player AND id = old.id;
END;
CREATE TRIGGER result_changed
AFTER UPDATE OF player, board, overall_board, class, ranked, class_ranked, sort_key, play_ms, at ON results BEGIN
  INSERT INTO find_bests_again SELECT class, board, player FROM bests
    WHERE class IN ('', old.class) AND board IN (old.board, old.overall_board) AND player = old.player AND id = old.id;
  INSERT INTO offer_as_best SELECT * FROM entries WHERE id = new.id;
END;
CREATE INDEX oldest_results ON results (id) WHERE class IS NULL;
CREATE INDEX visitors_by_player ON visitors (player);
CREATE TRIGGER device_added AFTER INSERT ON pupil_devices BEGIN
  DELETE FROM visitors WHERE player = new.player AND pupil != '' AND pupil NOT IN (SELECT id FROM pupils)
    AND (SELECT count(*) FROM visitors WHERE player = new.player) >= 20;
  INSERT INTO visitors SELECT class, new.player, id FROM pupils WHERE id = new.pupil ON CONFLICT DO NOTHING;
END;
CREATE INDEX devices_by_player ON pupil_devices (player);
CREATE INDEX results_outside_lessons ON results (player) WHERE class IS NULL;
COMMIT;
