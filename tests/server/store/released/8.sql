-- A database in format 8, dumped after its server was killed. Never edit it.
PRAGMA application_id = 1280656469;
PRAGMA user_version = 8;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE players (
  id         TEXT PRIMARY KEY,
  token_hash TEXT NOT NULL UNIQUE,
  name       TEXT NOT NULL,
  created_at INTEGER NOT NULL
, seen_at INTEGER) STRICT, WITHOUT ROWID;
INSERT INTO players VALUES('526eaf2eb1ce947','812007b075094f57755b77ab8d7af49615865c5aec7121e058238208fbe54849','Ben',1798802035006,NULL);
INSERT INTO players VALUES('8d4b7ed0fdff70f','69e81f5df6739349b2f370691a5d8aa6bf94bdf3a7d59e6a089139a839f5bbcc','Dee',1798802035015,NULL);
INSERT INTO players VALUES('d5ca4eee45c211a','269f1adab6c3a3d3db5b2711c3c17dacbefd49b5a8adf8a019d2e1bc1e53838b','Ada',1798802035000,NULL);
INSERT INTO players VALUES('e5c7dc72fbb3cf6','24b95081ce113ad4f326759363f8f612af5d380a9fd89c8fc45e00d4e760f9d5','Cy',1798802035011,NULL);
CREATE TABLE suspensions (
  player TEXT NOT NULL,
  board  TEXT NOT NULL,
  PRIMARY KEY (player, board)
) STRICT, WITHOUT ROWID;
CREATE TABLE rooms (
  code   TEXT PRIMARY KEY,
  roster TEXT NOT NULL
) STRICT;
INSERT INTO rooms VALUES('PMXM','{"director":"hall","game":null,"seats":[],"spectators":[],"paused":false,"game_id":0,"round":0,"lesson":{"id":1,"class_id":"4cf77aead080","class_name":"Latin 7b","teacher_name":"Magistra","table":0,"shows_standings":true}}');
INSERT INTO rooms VALUES('PMXM/1/1','{"director":"table","game":"dracones","options":{"cases":["nom","gen","dat","acc","abl"],"declensions":[1,2,3,4,5],"layout":"standard","macrons":true,"seconds":0,"tiles":[{"kind":"noun","text":"rēgis","x":0,"y":0,"z":0},{"kind":"noun","text":"puellam","x":2,"y":0,"z":0},{"kind":"noun","text":"servōs","x":4,"y":0,"z":0},{"kind":"adjective","text":"fortis","x":0,"y":2,"z":0},{"kind":"adjective","text":"bonam","x":2,"y":2,"z":0},{"kind":"adjective","text":"magnōs","x":4,"y":2,"z":0}]},"seats":[{"player":"d5ca4eee45c211a","name":"Ada","computer":null,"left":false,"suspended":false,"pupil":"b1e80e2f4c70"},{"player":"526eaf2eb1ce947","name":"Ben","computer":null,"left":false,"suspended":false,"pupil":"dbe4e301eec1"}],"spectators":[],"paused":false,"game_id":1,"round":1,"lesson":{"id":1,"class_id":"4cf77aead080","class_name":"Latin 7b","teacher_name":"Magistra","table":0,"shows_standings":true}}');
INSERT INTO rooms VALUES('FFTP','{"director":"host","game":"bog","options":{"bare_q":false,"board":"acdtcreovbioatwl","cancel_shared":false,"letters":"cubes","min_length":3,"reuse":"none","richness":"any","seconds":180,"size":4},"seats":[{"player":"e5c7dc72fbb3cf6","name":"Cy","computer":null,"left":false,"suspended":false},{"player":"8d4b7ed0fdff70f","name":"Dee","computer":null,"left":false,"suspended":false}],"spectators":[],"paused":false,"game_id":2,"round":1,"host":"e5c7dc72fbb3cf6","private":false,"names_checked":true}');
CREATE TABLE room_clocks (
  room        TEXT PRIMARY KEY,
  game        INTEGER NOT NULL,
  game_ms     INTEGER NOT NULL,
  attended_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO room_clocks VALUES('FFTP',0,0,1798802035117);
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
INSERT INTO games VALUES(1,'dracones','PMXM/1/1','{"cases":["nom","gen","dat","acc","abl"],"declensions":[1,2,3,4,5],"layout":"standard","macrons":true,"seconds":0,"tiles":[{"kind":"noun","text":"rēgis","x":0,"y":0,"z":0},{"kind":"noun","text":"puellam","x":2,"y":0,"z":0},{"kind":"noun","text":"servōs","x":4,"y":0,"z":0},{"kind":"adjective","text":"fortis","x":0,"y":2,"z":0},{"kind":"adjective","text":"bonam","x":2,"y":2,"z":0},{"kind":"adjective","text":"magnōs","x":4,"y":2,"z":0}]}',1798802035108,NULL,NULL);
INSERT INTO games VALUES(2,'bog','FFTP','{"bare_q":false,"board":"acdtcreovbioatwl","cancel_shared":false,"letters":"cubes","min_length":3,"reuse":"none","richness":"any","seconds":180,"size":4}',1798802035164,NULL,NULL);
CREATE TABLE journal (
  id        INTEGER PRIMARY KEY,
  game      INTEGER NOT NULL,
  game_ms   INTEGER NOT NULL,
  events    TEXT NOT NULL,
  player    TEXT,
  retry_key TEXT,
  reply     TEXT
) STRICT;
INSERT INTO journal VALUES(1,1,0,'[{"type":"deal","seconds":0,"macrons":true,"seats":2,"tiles":[{"text":"rēgis","words":[["rēx, rēgis, m.","king",["gen.sg.m"],"3"]],"inside":["gen.sg.m"],"x":0,"y":0,"z":0,"kind":"noun"},{"text":"puellam","words":[["puella, puellae, f.","girl",["acc.sg.f"],"1"]],"inside":["acc.sg.f"],"x":2,"y":0,"z":0,"kind":"noun"},{"text":"servōs","words":[["servus, servī, m.","slave",["acc.pl.m"],"2"]],"inside":["acc.pl.m"],"x":4,"y":0,"z":0,"kind":"noun"},{"text":"fortis","words":[["fortis, forte","brave",["nom.sg.m","gen.sg.m","voc.sg.m","nom.sg.f","gen.sg.f","voc.sg.f","gen.sg.n"],"adj3"]],"inside":["nom.sg.m","gen.sg.m","nom.sg.f","gen.sg.f","gen.sg.n"],"x":0,"y":2,"z":0,"kind":"adjective"},{"text":"bonam","words":[["bonus, bona, bonum","good",["acc.sg.f"],"adj12"]],"inside":["acc.sg.f"],"x":2,"y":2,"z":0,"kind":"adjective"},{"text":"magnōs","words":[["magnus, magna, magnum","big, great",["acc.pl.m"],"adj12"]],"inside":["acc.pl.m"],"x":4,"y":2,"z":0,"kind":"adjective"}]}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(2,1,2,'[{"result":"wrong","tiles":[0,4],"readings":["gen.sg.m","acc.sg.f"],"fails":["case","gender"],"type":"match","seat":0,"points":-20}]','d5ca4eee45c211a','a1','{"penalty":20,"tiles":[{"id":0,"text":"rēgis","words":[{"entry":"rēx, rēgis, m.","meaning":"king","readings":["gen.sg.m"],"summary":"genitive singular masculine"}],"closest":{"tags":"gen.sg.m","name":"genitive singular masculine"}},{"id":4,"text":"bonam","words":[{"entry":"bonus, bona, bonum","meaning":"good","readings":["acc.sg.f"],"summary":"accusative singular feminine"}],"closest":{"tags":"acc.sg.f","name":"accusative singular feminine"}}],"explanation":"rēgis: genitive singular masculine (rēx, rēgis, m.: king)\nbonam: accusative singular feminine (bonus, bona, bonum: good)\nThey differ in case and gender, even with rēgis as genitive singular masculine and bonam as accusative singular feminine.","points":-20,"action":"match","at_ms":2,"fails":["case","gender"],"verdict":"They differ in case and gender, even with rēgis as genitive singular masculine and bonam as accusative singular feminine.","result":"wrong"}');
INSERT INTO journal VALUES(3,1,4,'[{"result":"right","type":"match","seat":0,"points":80,"tiles":[1,4]}]','d5ca4eee45c211a','a2','{"result":"right","points":80,"explanation":"Both are accusative singular feminine."}');
INSERT INTO journal VALUES(4,2,0,'[{"type":"deal","options":{"board":"acdtcreovbioatwl","seconds":180,"min_length":3,"reuse":"none","bare_q":false,"cancel_shared":false},"common":"abet ace aced acre arc arced are bat bed bet bird bit brace braced bred car card care cared crib cried debit debt doe doer dot dote era ire lie lied lit loot looted low ode oil owl race raced red redo rib riot rioted tab tie tied tier tire tired toe toed toil too tool two vat wire wired wit woe woo wood wooed ","rare":"abed abri acerb acred arb ardeb aril bier bio bra brei brie brio brit caret ceiba ceil cred credo deb deil derv doit doolie doter lib liber libra lira lire loo looter lowbred olio owt rec retool tabret ted til tod wooer ","seats":2}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(5,2,2,'[{"type":"word","seat":0,"word":"debit","points":2}]','e5c7dc72fbb3cf6','c1','{"points":2}');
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
INSERT INTO teachers VALUES('own','Teacher','d309e79d321af0110bd685fa3efa9297c79889d566a38e5ebf86220e6e8c4083');
INSERT INTO teachers VALUES('0c1c2bfa70fb','Magistra','275b6e91f8296771f08f3d434c4af9aa5469f338a9152a4e2323aa8980ed3210');
CREATE TABLE classes (
  id               TEXT PRIMARY KEY,
  teacher          TEXT NOT NULL,
  name             TEXT NOT NULL,
  roster_only      INTEGER NOT NULL,
  handed_out_names INTEGER NOT NULL,
  public_scores    INTEGER NOT NULL,
  listed           INTEGER NOT NULL
) STRICT;
INSERT INTO classes VALUES('4cf77aead080','0c1c2bfa70fb','Latin 7b',0,0,0,0);
CREATE TABLE pupils (
  id              TEXT PRIMARY KEY,
  class           TEXT NOT NULL,
  name            TEXT NOT NULL,
  handed_out_name TEXT NOT NULL,
  extra_time      INTEGER NOT NULL,
  untimed         INTEGER NOT NULL
, enrolled INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO pupils VALUES('b1e80e2f4c70','4cf77aead080','Ada','Indigo Owl',0,0,0);
INSERT INTO pupils VALUES('dbe4e301eec1','4cf77aead080','Ben','Cosmic Raven',0,0,0);
CREATE TABLE pupil_devices (
  pupil  TEXT NOT NULL,
  player TEXT NOT NULL,
  typed  TEXT NOT NULL, confirmed INTEGER NOT NULL DEFAULT 1, stand_in TEXT NOT NULL DEFAULT '', first_seen_at INTEGER,
  PRIMARY KEY (pupil, player, typed)
) STRICT, WITHOUT ROWID;
INSERT INTO pupil_devices VALUES('b1e80e2f4c70','d5ca4eee45c211a','Ada',1,'',1798802035017);
INSERT INTO pupil_devices VALUES('dbe4e301eec1','526eaf2eb1ce947','Ben',1,'',1798802035022);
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
INSERT INTO lessons VALUES(1,'4cf77aead080',1798802034988,'{"activity":{"game":"dracones","number":1,"options":{"cases":["nom","gen","dat","acc","abl"],"declensions":[1,2,3,4,5],"layout":"standard","macrons":true,"seconds":0,"tiles":[{"kind":"noun","text":"rēgis","x":0,"y":0,"z":0},{"kind":"noun","text":"puellam","x":2,"y":0,"z":0},{"kind":"noun","text":"servōs","x":4,"y":0,"z":0},{"kind":"adjective","text":"fortis","x":0,"y":2,"z":0},{"kind":"adjective","text":"bonam","x":2,"y":2,"z":0},{"kind":"adjective","text":"magnōs","x":4,"y":2,"z":0}]},"tables":1},"attended_at":1798802034988,"attendees":[{"movable_until":0,"new":true,"player":"d5ca4eee45c211a","pupil":"b1e80e2f4c70","readmitted":false,"removed":false,"seen_at":1798802035017},{"movable_until":0,"new":true,"player":"526eaf2eb1ce947","pupil":"dbe4e301eec1","readmitted":false,"removed":false,"seen_at":1798802035022}],"barred":[],"changed_at":1798802035108,"class":"4cf77aead080","code":"PMXM","id":1,"locked":false,"paused":false,"projector":"PMXM-7b95ed5309498a39c238ad72e0eea0ab","proposals":[],"standings":true,"started_at":1798802034988}');
CREATE TABLE attendance (
  lesson INTEGER NOT NULL,
  pupil  TEXT NOT NULL, device TEXT,
  PRIMARY KEY (lesson, pupil)
) STRICT, WITHOUT ROWID;
INSERT INTO attendance VALUES(1,'b1e80e2f4c70','d5ca4eee45c211a');
INSERT INTO attendance VALUES(1,'dbe4e301eec1','526eaf2eb1ce947');
CREATE TABLE activities (
  lesson     INTEGER NOT NULL,
  number     INTEGER NOT NULL,
  game       TEXT NOT NULL,
  title      TEXT NOT NULL,
  score_unit TEXT NOT NULL,
  started_at INTEGER NOT NULL, options TEXT,
  PRIMARY KEY (lesson, number)
) STRICT, WITHOUT ROWID;
INSERT INTO activities VALUES(1,1,'dracones','Dracones','points',1798802035107,NULL);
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
INSERT INTO visitors VALUES('4cf77aead080','526eaf2eb1ce947','dbe4e301eec1');
INSERT INTO visitors VALUES('4cf77aead080','d5ca4eee45c211a','b1e80e2f4c70');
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
CREATE TABLE IF NOT EXISTS "attempts" (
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
INSERT INTO attempts VALUES(1,1,1,NULL,'b1e80e2f4c70','d5ca4eee45c211a','dracones','wrong','["noun:gen/3","noun:acc/adj12"]','[{"column":"3","entry":"rēx, rēgis, m.","tags":"gen.sg.m","text":"rēgis"},{"column":"adj12","entry":"bonus, bona, bonum","tags":"acc.sg.f","text":"bonam"}]','["case","gender"]',1798802035113);
INSERT INTO attempts VALUES(2,1,1,NULL,'b1e80e2f4c70','d5ca4eee45c211a','dracones','right','["noun:acc/1","noun:acc/adj12"]','[{"column":"1","entry":"puella, puellae, f.","tags":"acc.sg.f","text":"puellam"},{"column":"adj12","entry":"bonus, bona, bonum","tags":"acc.sg.f","text":"bonam"}]','[]',1798802035115);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('lists',0);
CREATE INDEX results_by_board ON results (board, sort_key, play_ms, at) WHERE ranked;
CREATE INDEX results_by_player ON results (player, board, sort_key, play_ms, at) WHERE ranked;
CREATE INDEX results_by_overall_board ON results (overall_board, sort_key, play_ms, at)
  WHERE ranked AND overall_board IS NOT NULL;
CREATE INDEX overall_results_by_player ON results (player, overall_board, sort_key, play_ms, at)
  WHERE ranked AND overall_board IS NOT NULL;
CREATE INDEX pupils_by_class ON pupils (class);
CREATE INDEX lessons_by_class ON lessons (class);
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
CREATE INDEX attempts_by_lesson ON attempts (lesson, pupil);
COMMIT;
