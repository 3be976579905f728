-- A database in format 5, dumped after its server was killed. Never edit it.
PRAGMA application_id = 1280656469;
PRAGMA user_version = 5;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE players (
  id         TEXT PRIMARY KEY,
  token_hash TEXT NOT NULL UNIQUE,
  name       TEXT NOT NULL,
  created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO players VALUES('13f95b47eea44bd','02f9c42b72705edb4cd716ed10c057ee437a6a62e3f79e0806f050299f925638','Cy',1798606304595);
INSERT INTO players VALUES('a07fb7fd717d958','274bf96c6edc937fb41f8169389432ff46b20317b47cb4c4c303434e445d400f','Ada',1798606304584);
INSERT INTO players VALUES('ce1f53c99774ba7','782566a9eff08be91f0fbb0ae65373686dc6cec2422e1b54e72272a931cfd9e1','Ben',1798606304591);
CREATE TABLE suspensions (
  player TEXT NOT NULL,
  board  TEXT NOT NULL,
  PRIMARY KEY (player, board)
) STRICT, WITHOUT ROWID;
CREATE TABLE rooms (
  code   TEXT PRIMARY KEY,
  roster TEXT NOT NULL
) STRICT;
INSERT INTO rooms VALUES('DFJC','{"game":"target-word","options":{"length":3,"reuse_words":false,"strict":true},"private":false,"paused":false,"seats":[{"player":"a07fb7fd717d958","name":"Ada","computer":null,"left":false,"suspended":false}],"spectators":[],"host":"a07fb7fd717d958","game_id":3,"round":2}');
INSERT INTO rooms VALUES('HNRT','{"game":"target-word","options":{"length":3,"reuse_words":false,"strict":true},"private":false,"paused":false,"seats":[{"player":"ce1f53c99774ba7","name":"Ben","computer":null,"left":false,"suspended":false}],"spectators":[],"host":"ce1f53c99774ba7","game_id":2,"round":1}');
INSERT INTO rooms VALUES('RNHD','{"game":"target-word","options":{"length":3,"reuse_words":false,"strict":true},"private":false,"paused":false,"seats":[{"player":"13f95b47eea44bd","name":"Cy","computer":null,"left":false,"suspended":false}],"spectators":[],"host":"13f95b47eea44bd","game_id":5,"round":2}');
CREATE TABLE room_clocks (
  room        TEXT PRIMARY KEY,
  game        INTEGER NOT NULL,
  game_ms     INTEGER NOT NULL,
  attended_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO room_clocks VALUES('DFJC',3,91,1798606304596);
INSERT INTO room_clocks VALUES('HNRT',2,463,1798606304918);
INSERT INTO room_clocks VALUES('RNHD',0,0,1798606306000);
CREATE TABLE room_retries (
  room    TEXT PRIMARY KEY,
  replies TEXT NOT NULL
) STRICT;
INSERT INTO room_retries VALUES('DFJC','{"a07fb7fd717d958":[["a1","{\"result\":\"even\"}"],["a2","{\"result\":\"found\"}"],["a3","{\"result\":\"even\"}"],["a4","{\"result\":\"even\"}"],["a5","{\"result\":\"even\"}"],["a6","{\"result\":\"found\"}"]]}');
INSERT INTO room_retries VALUES('HNRT','{"ce1f53c99774ba7":[["b1","{\"result\":\"even\"}"],["b2","{\"result\":\"even\"}"],["b3","{\"result\":\"found\"}"]]}');
INSERT INTO room_retries VALUES('RNHD','{"13f95b47eea44bd":[["c1","{\"result\":\"even\"}"],["c2","{\"result\":\"even\"}"],["c3","{\"result\":\"even\"}"],["c4","{\"result\":\"even\"}"],["c5","{\"result\":\"found\"}"]]}');
CREATE TABLE games (
  id          INTEGER PRIMARY KEY,
  type        TEXT NOT NULL,
  room        TEXT NOT NULL,
  options     TEXT NOT NULL,
  started_at  INTEGER NOT NULL,
  finished_at INTEGER,
  record      TEXT
) STRICT;
INSERT INTO games VALUES(1,'target-word','DFJC','{"length":3,"reuse_words":false,"strict":true}',1798606304597,1798606304914,'[[0,[{"strict":true,"targets":["yet"],"turn_seconds":0,"type":"deal"}]],[163,[{"result":"even","seat":0,"type":"probe","word":"day"}]],[316,[{"result":"found","seat":0,"type":"probe","word":"yet"}]]]');
INSERT INTO games VALUES(2,'target-word','HNRT','{"length":3,"reuse_words":false,"strict":true}',1798606304919,1798606305381,'[[0,[{"strict":true,"targets":["gob"],"turn_seconds":0,"type":"deal"}]],[157,[{"result":"even","seat":0,"type":"probe","word":"day"}]],[310,[{"result":"even","seat":0,"type":"probe","word":"cat"}]],[462,[{"result":"found","seat":0,"type":"probe","word":"gob"}]]]');
INSERT INTO games VALUES(3,'target-word','DFJC','{"length":3,"reuse_words":false,"strict":true}',1798606305383,1798606305998,'[[0,[{"strict":true,"targets":["gem"],"turn_seconds":0,"type":"deal"}]],[157,[{"result":"even","seat":0,"type":"probe","word":"day"}]],[309,[{"result":"even","seat":0,"type":"probe","word":"cat"}]],[462,[{"result":"even","seat":0,"type":"probe","word":"dog"}]],[614,[{"result":"found","seat":0,"type":"probe","word":"gem"}]]]');
INSERT INTO games VALUES(4,'target-word','RNHD','{"length":3,"reuse_words":false,"strict":true}',1798606306001,1798606306765,'[[0,[{"strict":true,"targets":["bye"],"turn_seconds":0,"type":"deal"}]],[156,[{"result":"even","seat":0,"type":"probe","word":"day"}]],[308,[{"result":"even","seat":0,"type":"probe","word":"cat"}]],[460,[{"result":"even","seat":0,"type":"probe","word":"dog"}]],[612,[{"result":"even","seat":0,"type":"probe","word":"sun"}]],[765,[{"result":"found","seat":0,"type":"probe","word":"bye"}]]]');
INSERT INTO games VALUES(5,'target-word','RNHD','{"length":3,"reuse_words":false,"strict":true}',1798606306767,NULL,NULL);
CREATE TABLE journal (
  id        INTEGER PRIMARY KEY,
  game      INTEGER NOT NULL,
  game_ms   INTEGER NOT NULL,
  events    TEXT NOT NULL,
  player    TEXT,
  retry_key TEXT,
  reply     TEXT
) STRICT;
INSERT INTO journal VALUES(19,5,0,'[{"strict":true,"targets":["cog"],"turn_seconds":0,"type":"deal"}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(20,5,157,'[{"result":"even","seat":0,"type":"probe","word":"day"}]','13f95b47eea44bd','c6','{"result":"even"}');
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
  at         INTEGER NOT NULL, overall_board TEXT, overall_rank INTEGER, class TEXT, lesson INTEGER, activity INTEGER, class_ranked INTEGER NOT NULL DEFAULT 0,
  UNIQUE (game, seat)
) STRICT;
INSERT INTO results VALUES(1,1,0,'a07fb7fd717d958','Ada','target-word-3',2,2,316,'finished',1,1,1798606304914,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO results VALUES(2,2,0,'ce1f53c99774ba7','Ben','target-word-3',3,3,462,'finished',1,2,1798606305381,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO results VALUES(3,3,0,'a07fb7fd717d958','Ada','target-word-3',4,4,614,'finished',1,NULL,1798606305998,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO results VALUES(4,4,0,'13f95b47eea44bd','Cy','target-word-3',5,5,765,'finished',1,3,1798606306765,NULL,NULL,NULL,NULL,NULL,0);
CREATE TABLE erased_target_lists (length INTEGER PRIMARY KEY) STRICT;
CREATE TABLE added_targets (word TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
CREATE TABLE used_targets (word TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
INSERT INTO used_targets VALUES('bye');
INSERT INTO used_targets VALUES('cog');
INSERT INTO used_targets VALUES('gem');
INSERT INTO used_targets VALUES('gob');
INSERT INTO used_targets VALUES('yet');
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
INSERT INTO teachers VALUES('own','Teacher','ec33333bd9ed07fb9669ca8f589f998e02cf18ac96aad9102e312f9698158ed7');
CREATE TABLE classes (
  id               TEXT PRIMARY KEY,
  teacher          TEXT NOT NULL,
  name             TEXT NOT NULL,
  roster_only      INTEGER NOT NULL,
  handed_out_names INTEGER NOT NULL,
  public_scores    INTEGER NOT NULL,
  listed           INTEGER NOT NULL
) STRICT;
CREATE TABLE pupils (
  id              TEXT PRIMARY KEY,
  class           TEXT NOT NULL,
  name            TEXT NOT NULL,
  handed_out_name TEXT NOT NULL,
  extra_time      INTEGER NOT NULL,
  untimed         INTEGER NOT NULL
) STRICT;
CREATE TABLE pupil_devices (
  pupil  TEXT NOT NULL,
  player TEXT NOT NULL,
  typed  TEXT NOT NULL,
  PRIMARY KEY (pupil, player, typed)
) STRICT, WITHOUT ROWID;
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
INSERT INTO bests VALUES('','target-word-3','a07fb7fd717d958',2,316,1798606304914,1,-1);
INSERT INTO bests VALUES('','target-word-3','ce1f53c99774ba7',3,462,1798606305381,2,-1);
INSERT INTO bests VALUES('','target-word-3','a07fb7fd717d958',4,614,1798606305998,3,1798606304914);
INSERT INTO bests VALUES('','target-word-3','13f95b47eea44bd',5,765,1798606306765,4,-1);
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
COMMIT;
