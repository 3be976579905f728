-- A database in format 6, dumped after its server was killed. Never edit it.
PRAGMA application_id = 1280656469;
PRAGMA user_version = 6;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE players (
  id         TEXT PRIMARY KEY,
  token_hash TEXT NOT NULL UNIQUE,
  name       TEXT NOT NULL,
  created_at INTEGER NOT NULL
, seen_at INTEGER) STRICT, WITHOUT ROWID;
INSERT INTO players VALUES('0f1f307b7e3d7b1','ba3c736f92ae912809e7861acdb96d9c414e9f3f1414d8bcb3ebd0c5cac1c52e','Cy',1798777721908,NULL);
INSERT INTO players VALUES('1f6f1d471dbf483','9d1f065c10f970f23ab27d266b308716debe2438919da5e29819fa7735ddf9e9','Ada',1798777721983,NULL);
INSERT INTO players VALUES('3d9c0dfa7effada','156984b31da4a0945312b1538bea1d6e10debfc0a0f9f2494719462707eee45a','Cy',1798777728025,NULL);
INSERT INTO players VALUES('619b3bc787aaf66','erased:619b3bc787aaf66','Erased',1798777721915,NULL);
INSERT INTO players VALUES('6fb2e6e6fb56c81','e7cd2b2a4701384ff9d4d1672c49ea9221034c56789185524b6487ec6180b058','Amy',1798777721895,NULL);
INSERT INTO players VALUES('f988339c07d6aaa','c887d25fec9d1ca6b1070ee23e20df2e8766ccfe35130bbedd70b54ab6c4ba06','Ben',1798777721903,NULL);
CREATE TABLE suspensions (
  player TEXT NOT NULL,
  board  TEXT NOT NULL,
  PRIMARY KEY (player, board)
) STRICT, WITHOUT ROWID;
CREATE TABLE rooms (
  code   TEXT PRIMARY KEY,
  roster TEXT NOT NULL
) STRICT;
INSERT INTO rooms VALUES('FNJH','{"game":"bog","options":{"bare_q":false,"cancel_shared":false,"letters":"cubes","min_length":3,"reuse":"none","richness":"any","seconds":180,"size":4},"private":true,"paused":true,"seats":[],"spectators":[],"lesson":{"class_id":"57b3082c481a","class_name":"Latin 7b","code":"FNJH","id":1,"shows_standings":true,"table":0,"teacher_name":"Magistra"},"game_id":0,"round":0}');
INSERT INTO rooms VALUES('FNJH/2/1','{"game":"bog","options":{"bare_q":false,"board":"acdtcreovbioatwl","cancel_shared":false,"letters":"cubes","min_length":3,"reuse":"none","richness":"any","seconds":180,"size":4},"private":true,"paused":true,"seats":[{"player":"3d9c0dfa7effada","name":"Cy Young","computer":null,"left":false,"suspended":false,"pupil":"12cb6da46f18","seen_deal":false},{"player":"6fb2e6e6fb56c81","name":"Amy Byron","computer":null,"left":false,"suspended":false,"pupil":"9fdf4dcb674c","seen_deal":false},{"player":"f988339c07d6aaa","name":"Ben Okri","computer":null,"left":false,"suspended":false,"pupil":"a7cb975c453a","seen_deal":false}],"spectators":[],"lesson":{"class_id":"57b3082c481a","class_name":"Latin 7b","code":"FNJH","id":1,"shows_standings":true,"table":0,"teacher_name":"Magistra"},"game_id":2,"round":2}');
CREATE TABLE room_clocks (
  room        TEXT PRIMARY KEY,
  game        INTEGER NOT NULL,
  game_ms     INTEGER NOT NULL,
  attended_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO room_clocks VALUES('FNJH',0,0,1798777721883);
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
INSERT INTO games VALUES(2,'bog','FNJH/2/1','{"bare_q":false,"board":"acdtcreovbioatwl","cancel_shared":false,"letters":"cubes","min_length":3,"reuse":"none","richness":"any","seconds":180,"size":4}',1798777728081,NULL,NULL);
CREATE TABLE journal (
  id        INTEGER PRIMARY KEY,
  game      INTEGER NOT NULL,
  game_ms   INTEGER NOT NULL,
  events    TEXT NOT NULL,
  player    TEXT,
  retry_key TEXT,
  reply     TEXT
) STRICT;
INSERT INTO journal VALUES(4,2,0,'[{"common":"abet ace aced acre arc arced are bat bed bet bird bit brace braced bred car card care cared crib cried debit debt doe doer dot dote era ire lie lied lit loot looted low ode oil owl race raced red redo rib riot rioted tab tie tied tier tire tired toe toed toil too tool two vat wire wired wit woe woo wood wooed ","options":{"bare_q":false,"board":"acdtcreovbioatwl","cancel_shared":false,"letters":"cubes","min_length":3,"reuse":"none","richness":"any","seconds":180,"size":4},"rare":"abed abri acerb acred arb ardeb aril bier bio bra brei brie brio brit caret ceiba ceil cred credo deb deil derv doit doolie doter lib liber libra lira lire loo looter lowbred olio owt rec retool tabret ted til tod vbio wooer ","seats":3,"type":"deal"},{"extra_percent":0,"seat":1,"type":"pace","untimed":true}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(5,2,1,'[{"points":1,"seat":2,"type":"word","word":"vbio"}]',NULL,NULL,NULL);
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
INSERT INTO results VALUES(1,1,0,'9fdf4dcb674c','Amy Byron','dracones',-4,4,6012,'ended',0,NULL,1798777727992,NULL,NULL,'57b3082c481a',1,1,0,'6fb2e6e6fb56c81',-3,NULL);
INSERT INTO results VALUES(2,1,1,'a7cb975c453a','Ben Okri','dracones',-1,1,6012,'ended',0,NULL,1798777727992,NULL,NULL,'57b3082c481a',1,1,0,'f988339c07d6aaa',NULL,NULL);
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
INSERT INTO proposals VALUES('vbio','added',0,1798777721842);
CREATE TABLE vocabularies (
  key  TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  text TEXT NOT NULL
) STRICT;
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
INSERT INTO teachers VALUES('own','Teacher','4c50e6e07ae712f6c5b6e520f84f891c74f2b7f6d480fab3fcc2ace85e654f66');
INSERT INTO teachers VALUES('60f367c20ca8','Magistra','b975b88f1644ee07d2e0f92fb11a6481a452fcf7d33d07a15bfd194c6337339d');
INSERT INTO teachers VALUES('27704e1d9665','Magister',NULL);
CREATE TABLE classes (
  id               TEXT PRIMARY KEY,
  teacher          TEXT NOT NULL,
  name             TEXT NOT NULL,
  roster_only      INTEGER NOT NULL,
  handed_out_names INTEGER NOT NULL,
  public_scores    INTEGER NOT NULL,
  listed           INTEGER NOT NULL
) STRICT;
INSERT INTO classes VALUES('57b3082c481a','60f367c20ca8','Latin 7b',1,0,0,0);
CREATE TABLE pupils (
  id              TEXT PRIMARY KEY,
  class           TEXT NOT NULL,
  name            TEXT NOT NULL,
  handed_out_name TEXT NOT NULL,
  extra_time      INTEGER NOT NULL,
  untimed         INTEGER NOT NULL
, enrolled INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO pupils VALUES('a7cb975c453a','57b3082c481a','Ben Okri','Loyal Otter',50,0,1);
INSERT INTO pupils VALUES('9fdf4dcb674c','57b3082c481a','Amy Byron','Bold Gazelle',0,1,1);
INSERT INTO pupils VALUES('12cb6da46f18','57b3082c481a','Cy Young','Daring Jaguar',0,0,1);
CREATE TABLE pupil_devices (
  pupil  TEXT NOT NULL,
  player TEXT NOT NULL,
  typed  TEXT NOT NULL, confirmed INTEGER NOT NULL DEFAULT 1, stand_in TEXT NOT NULL DEFAULT '', first_seen_at INTEGER,
  PRIMARY KEY (pupil, player, typed)
) STRICT, WITHOUT ROWID;
INSERT INTO pupil_devices VALUES('12cb6da46f18','0f1f307b7e3d7b1','Cy',0,'Fearless Lynx',1798777721909);
INSERT INTO pupil_devices VALUES('12cb6da46f18','3d9c0dfa7effada','Cy',0,'Golden Heron',1798777728027);
INSERT INTO pupil_devices VALUES('9fdf4dcb674c','6fb2e6e6fb56c81','Amy',1,'',1798777721897);
INSERT INTO pupil_devices VALUES('a7cb975c453a','f988339c07d6aaa','Ben',0,'Indigo Tiger',1798777721904);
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
CREATE TABLE lessons (
  id         INTEGER PRIMARY KEY,
  class      TEXT NOT NULL,
  started_at INTEGER NOT NULL,
  state      TEXT
) STRICT;
INSERT INTO lessons VALUES(1,'57b3082c481a',1798777721883,'{"activity":{"game":"bog","number":2,"options":{"bare_q":false,"board":"acdtcreovbioatwl","cancel_shared":false,"letters":"cubes","min_length":3,"reuse":"none","richness":"any","seconds":180,"size":4},"tables":1},"attended_at":1798777721883,"attendees":[{"movable_until":0,"new":false,"player":"3d9c0dfa7effada","pupil":"12cb6da46f18","readmitted":false,"removed":false,"seen_at":1798777728027},{"movable_until":0,"new":false,"player":"6fb2e6e6fb56c81","pupil":"9fdf4dcb674c","readmitted":false,"removed":false,"seen_at":1798777721897},{"movable_until":0,"new":false,"player":"f988339c07d6aaa","pupil":"a7cb975c453a","readmitted":false,"removed":false,"seen_at":1798777721904}],"barred":["0f1f307b7e3d7b1"],"changed_at":1798777728089,"class":"57b3082c481a","code":"FNJH","id":1,"locked":false,"paused":true,"projector":"FNJH-a4465048f2796682dccd145e12196ed0","proposals":[],"standings":true,"started_at":1798777721883}');
CREATE TABLE attendance (
  lesson INTEGER NOT NULL,
  pupil  TEXT NOT NULL, device TEXT,
  PRIMARY KEY (lesson, pupil)
) STRICT, WITHOUT ROWID;
INSERT INTO attendance VALUES(1,'12cb6da46f18',NULL);
INSERT INTO attendance VALUES(1,'9fdf4dcb674c','6fb2e6e6fb56c81');
INSERT INTO attendance VALUES(1,'a7cb975c453a','f988339c07d6aaa');
CREATE TABLE activities (
  lesson     INTEGER NOT NULL,
  number     INTEGER NOT NULL,
  game       TEXT NOT NULL,
  title      TEXT NOT NULL,
  score_unit TEXT NOT NULL,
  started_at INTEGER NOT NULL, options TEXT,
  PRIMARY KEY (lesson, number)
) STRICT, WITHOUT ROWID;
INSERT INTO activities VALUES(1,1,'dracones','Dracones','points',1798777721977,'{"cases":["nom","acc"],"declensions":[1,2,3,4,5],"layout":"small","macrons":true,"seconds":0}');
INSERT INTO activities VALUES(1,2,'bog','Bog, 4 by 4','points',1798777728081,NULL);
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
INSERT INTO attempts VALUES(1,1,1,'9fdf4dcb674c','dracones','hint','[{"column":"adj12","entry":"medius, media, medium","tags":"nom.sg.m","text":"medius"}]','[]',1798777722486,'6fb2e6e6fb56c81');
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
INSERT INTO erased VALUES('key','822179d33b9a13bd379fd0c7ac24fc7d3efde021999954625cb63a4be7cd1b2a');
INSERT INTO erased VALUES('player','619b3bc787aaf66');
INSERT INTO erased VALUES('pupil','09e644c06b88');
INSERT INTO erased VALUES('token','cb6b530da8117ece194bcf17b45ca80ef03623a3635ee41ab99c44f406c31461');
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
INSERT INTO visitors VALUES('57b3082c481a','0f1f307b7e3d7b1','12cb6da46f18');
INSERT INTO visitors VALUES('57b3082c481a','3d9c0dfa7effada','12cb6da46f18');
INSERT INTO visitors VALUES('57b3082c481a','6fb2e6e6fb56c81','9fdf4dcb674c');
INSERT INTO visitors VALUES('57b3082c481a','f988339c07d6aaa','a7cb975c453a');
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('results',4);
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
