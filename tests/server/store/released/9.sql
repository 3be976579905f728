-- A database in format 9, dumped after its server was killed. Never edit it.
PRAGMA application_id = 1280656469;
PRAGMA user_version = 9;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE players (
  id         TEXT PRIMARY KEY,
  token_hash TEXT NOT NULL UNIQUE,
  name       TEXT NOT NULL,
  created_at INTEGER NOT NULL
, seen_at INTEGER) STRICT, WITHOUT ROWID;
INSERT INTO players VALUES('09f1fdc0f74404c','10bf216bbb2dfc61eb04d8e6042c8b0ff51482489f411fa8be1b34f34153bc3c','Ada',1798847512548,NULL);
CREATE TABLE suspensions (
  player TEXT NOT NULL,
  board  TEXT NOT NULL,
  PRIMARY KEY (player, board)
) STRICT, WITHOUT ROWID;
CREATE TABLE rooms (
  code   TEXT PRIMARY KEY,
  roster TEXT NOT NULL
) STRICT;
INSERT INTO rooms VALUES('NRRJ','{"director":"hall","game":null,"seats":[],"spectators":[],"paused":false,"game_id":0,"round":0,"lesson":{"id":1,"class_id":"c0bce0790ae5","class_name":"Latin 7b","teacher_name":"Magistra","table":0,"shows_standings":true}}');
INSERT INTO rooms VALUES('NRRJ/2/1','{"director":"table","game":"dracones","options":{"case_order":"british","cases":["nom","acc"],"chapters":["1"],"declensions":[1,2,3,4,5],"layout":"small","macrons":true,"modifiers":["adjectives"],"seconds":0,"syllabus":{"adverbs":false,"cases":["nom","acc"],"conjugations":["1","2","3","3io","4","irregular"],"declensions":[1,2,3,4,5],"degrees":[],"deponents":false,"moods":["ind"],"numbers":["sg","pl"],"persons":[1,2,3],"pronouns":false,"tenses":[],"voices":["act"]},"vocabulary":"Farm"},"seats":[{"player":"09f1fdc0f74404c","name":"Ada","computer":null,"left":false,"suspended":false,"pupil":"88e0b27361df"}],"spectators":[],"paused":false,"game_id":2,"round":2,"lesson":{"id":1,"class_id":"c0bce0790ae5","class_name":"Latin 7b","teacher_name":"Magistra","table":0,"shows_standings":true}}');
CREATE TABLE room_clocks (
  room        TEXT PRIMARY KEY,
  game        INTEGER NOT NULL,
  game_ms     INTEGER NOT NULL,
  attended_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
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
INSERT INTO games VALUES(2,'dracones','NRRJ/2/1','{"case_order":"british","cases":["nom","acc"],"chapters":["1"],"declensions":[1,2,3,4,5],"layout":"small","macrons":true,"modifiers":["adjectives"],"seconds":0,"syllabus":{"adverbs":false,"cases":["nom","acc"],"conjugations":["1","2","3","3io","4","irregular"],"declensions":[1,2,3,4,5],"degrees":[],"deponents":false,"moods":["ind"],"numbers":["sg","pl"],"persons":[1,2,3],"pronouns":false,"tenses":[],"voices":["act"]},"vocabulary":"Farm"}',1798847512825,NULL,NULL);
CREATE TABLE journal (
  id        INTEGER PRIMARY KEY,
  game      INTEGER NOT NULL,
  game_ms   INTEGER NOT NULL,
  events    TEXT NOT NULL,
  player    TEXT,
  retry_key TEXT,
  reply     TEXT
) STRICT;
INSERT INTO journal VALUES(11,2,0,'[{"type":"deal","seconds":0,"macrons":true,"seats":1,"british":true,"tiles":[{"text":"vaccam","words":[["vacca, vaccae, f.","cow",["acc.sg.f"],"1"]],"inside":["acc.sg.f"],"x":0,"y":0,"z":0,"kind":"noun"},{"text":"albidī","words":[["albidus, albida, albidum","whitish",["nom.pl.m","gen.sg.m","gen.sg.n","voc.pl.m"],"adj12",1]],"inside":["nom.pl.m"],"x":2,"y":0,"z":0,"kind":"adjective"},{"text":"vacca","words":[["vacca, vaccae, f.","cow",["nom.sg.f","voc.sg.f"],"1",1]],"inside":["nom.sg.f"],"x":4,"y":0,"z":0,"kind":"noun"},{"text":"taeda","words":[["taeda, taedae, f.","torch",["nom.sg.f","voc.sg.f"],"1",1]],"inside":["nom.sg.f"],"x":6,"y":0,"z":0,"kind":"noun"},{"text":"hircus","words":[["hircus, hircī, m.","goat",["nom.sg.m"],"2"]],"inside":["nom.sg.m"],"x":1,"y":1,"z":0,"kind":"noun"},{"text":"albidus","words":[["albidus, albida, albidum","whitish",["nom.sg.m"],"adj12"]],"inside":["nom.sg.m"],"x":3,"y":1,"z":0,"kind":"adjective"},{"text":"albidās","words":[["albidus, albida, albidum","whitish",["acc.pl.f"],"adj12"]],"inside":["acc.pl.f"],"x":5,"y":1,"z":0,"kind":"adjective"},{"text":"hircōs","words":[["hircus, hircī, m.","goat",["acc.pl.m"],"2"]],"inside":["acc.pl.m"],"x":0,"y":2,"z":0,"kind":"noun"},{"text":"albida","words":[["albidus, albida, albidum","whitish",["nom.sg.f","nom.pl.n","acc.pl.n","voc.sg.f","voc.pl.n"],"adj12",3]],"inside":["nom.sg.f","nom.pl.n","acc.pl.n"],"x":2,"y":2,"z":0,"kind":"adjective"},{"text":"praemium","words":[],"inside":[],"x":4,"y":2,"z":0,"kind":"praemium"},{"text":"rōscidam","words":[["rōscidus, rōscida, rōscidum","dewy",["acc.sg.f"],"adj12"]],"inside":["acc.sg.f"],"x":6,"y":2,"z":0,"kind":"adjective"},{"text":"rōscidōs","words":[["rōscidus, rōscida, rōscidum","dewy",["acc.pl.m"],"adj12"]],"inside":["acc.pl.m"],"x":2,"y":0,"z":1,"kind":"adjective"},{"text":"vaccās","words":[["vacca, vaccae, f.","cow",["acc.pl.f"],"1"]],"inside":["acc.pl.f"],"x":4,"y":0,"z":1,"kind":"noun"},{"text":"taedam","words":[["taeda, taedae, f.","torch",["acc.sg.f"],"1"]],"inside":["acc.sg.f"],"x":1,"y":1,"z":1,"kind":"noun"},{"text":"hircī","words":[["hircus, hircī, m.","goat",["nom.pl.m","gen.sg.m","voc.pl.m"],"2",1]],"inside":["nom.pl.m"],"x":3,"y":1,"z":1,"kind":"noun"},{"text":"albidam","words":[["albidus, albida, albidum","whitish",["acc.sg.f"],"adj12"]],"inside":["acc.sg.f"],"x":5,"y":1,"z":1,"kind":"adjective"},{"text":"praemium","words":[],"inside":[],"x":2,"y":2,"z":1,"kind":"praemium"},{"text":"rōscida","words":[["rōscidus, rōscida, rōscidum","dewy",["nom.sg.f","nom.pl.n","acc.pl.n","voc.sg.f","voc.pl.n"],"adj12",3]],"inside":["nom.sg.f","nom.pl.n","acc.pl.n"],"x":4,"y":2,"z":1,"kind":"adjective"}]}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(12,2,32,'[{"result":"right","type":"match","seat":0,"points":80,"tiles":[17,3]}]','09f1fdc0f74404c','a1','{"result":"right","points":80,"explanation":"Both are nominative singular feminine."}');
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
INSERT INTO results VALUES(1,1,0,'88e0b27361df','Ada','dracones/e107928ad9cf',740,-740,254,'finished',0,NULL,1798847512813,NULL,NULL,'c0bce0790ae5',1,1,1,'09f1fdc0f74404c',NULL,NULL);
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
INSERT INTO teachers VALUES('own','Teacher','17e117a4879d980c8b378224c4f6af26257477105f7ff689ff5eb24fc55ff8cb');
INSERT INTO teachers VALUES('33d30216208d','Magistra','b0da08484bdf0156751428d71a08e66fed875e0e6976787219a50c694aab690b');
CREATE TABLE classes (
  id               TEXT PRIMARY KEY,
  teacher          TEXT NOT NULL,
  name             TEXT NOT NULL,
  roster_only      INTEGER NOT NULL,
  handed_out_names INTEGER NOT NULL,
  public_scores    INTEGER NOT NULL,
  listed           INTEGER NOT NULL
, syllabus TEXT, case_order TEXT NOT NULL DEFAULT 'american') STRICT;
INSERT INTO classes VALUES('c0bce0790ae5','33d30216208d','Latin 7b',0,0,1,0,'{"adverbs":false,"cases":["nom","acc"],"chapters":["1"],"conjugations":["1","2","3","3io","4","irregular"],"declensions":[1,2,3,4,5],"degrees":[],"deponents":false,"list":{"id":1,"owner":"teacher","words":"bc03d93b773ab6d9db0da77e510dcfd014bec64a4b8aa2cf102269df5458fe81"},"moods":["ind"],"numbers":["sg","pl"],"persons":[1,2,3],"pronouns":false,"tenses":[],"vocabulary":"Farm","voices":["act"]}','british');
CREATE TABLE pupils (
  id              TEXT PRIMARY KEY,
  class           TEXT NOT NULL,
  name            TEXT NOT NULL,
  handed_out_name TEXT NOT NULL,
  extra_time      INTEGER NOT NULL,
  untimed         INTEGER NOT NULL
, enrolled INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO pupils VALUES('88e0b27361df','c0bce0790ae5','Ada','Loyal Lion',0,0,0);
CREATE TABLE pupil_devices (
  pupil  TEXT NOT NULL,
  player TEXT NOT NULL,
  typed  TEXT NOT NULL, confirmed INTEGER NOT NULL DEFAULT 1, stand_in TEXT NOT NULL DEFAULT '', first_seen_at INTEGER,
  PRIMARY KEY (pupil, player, typed)
) STRICT, WITHOUT ROWID;
INSERT INTO pupil_devices VALUES('88e0b27361df','09f1fdc0f74404c','Ada',1,'',1798847512550);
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
INSERT INTO lessons VALUES(1,'c0bce0790ae5',1798847512540,'{"activity":{"adjustments":[],"game":"dracones","number":2,"options":{"case_order":"british","cases":["nom","acc"],"chapters":["1"],"declensions":[1,2,3,4,5],"layout":"small","macrons":true,"modifiers":["adjectives"],"seconds":0,"syllabus":{"adverbs":false,"cases":["nom","acc"],"conjugations":["1","2","3","3io","4","irregular"],"declensions":[1,2,3,4,5],"degrees":[],"deponents":false,"moods":["ind"],"numbers":["sg","pl"],"persons":[1,2,3],"pronouns":false,"tenses":[],"voices":["act"]},"vocabulary":"Farm"},"tables":1},"attended_at":1798847512540,"attendees":[{"movable_until":0,"new":false,"player":"09f1fdc0f74404c","pupil":"88e0b27361df","readmitted":false,"removed":false,"seen_at":1798847512550}],"barred":[],"changed_at":1798847512825,"class":"c0bce0790ae5","code":"NRRJ","id":1,"locked":false,"paused":false,"projector":"NRRJ-376110458f097de2a94a6eb217e394e4","proposals":[],"standings":true,"started_at":1798847512540}');
CREATE TABLE attendance (
  lesson INTEGER NOT NULL,
  pupil  TEXT NOT NULL, device TEXT,
  PRIMARY KEY (lesson, pupil)
) STRICT, WITHOUT ROWID;
INSERT INTO attendance VALUES(1,'88e0b27361df','09f1fdc0f74404c');
CREATE TABLE activities (
  lesson     INTEGER NOT NULL,
  number     INTEGER NOT NULL,
  game       TEXT NOT NULL,
  title      TEXT NOT NULL,
  score_unit TEXT NOT NULL,
  started_at INTEGER NOT NULL, options TEXT, board TEXT, settings TEXT NOT NULL DEFAULT '', settings_text TEXT NOT NULL DEFAULT '',
  PRIMARY KEY (lesson, number)
) STRICT, WITHOUT ROWID;
INSERT INTO activities VALUES(1,1,'dracones','Dracones, chapter 1','points',1798847512556,'{"case_order":"british","cases":["nom","acc"],"chapters":["1"],"declensions":[1,2,3,4,5],"layout":"small","macrons":true,"modifiers":["adjectives"],"seconds":0,"syllabus":{"adverbs":false,"cases":["nom","acc"],"conjugations":["1","2","3","3io","4","irregular"],"declensions":[1,2,3,4,5],"degrees":[],"deponents":false,"moods":["ind"],"numbers":["sg","pl"],"persons":[1,2,3],"pronouns":false,"tenses":[],"voices":["act"]},"vocabulary":"Farm"}','dracones','e107928ad9cf','small layout · the list "Farm" · chapter 1 · the syllabus');
INSERT INTO activities VALUES(1,2,'dracones','Dracones, chapter 1','points',1798847512824,'{"case_order":"british","cases":["nom","acc"],"chapters":["1"],"declensions":[1,2,3,4,5],"layout":"small","macrons":true,"modifiers":["adjectives"],"seconds":0,"syllabus":{"adverbs":false,"cases":["nom","acc"],"conjugations":["1","2","3","3io","4","irregular"],"declensions":[1,2,3,4,5],"degrees":[],"deponents":false,"moods":["ind"],"numbers":["sg","pl"],"persons":[1,2,3],"pronouns":false,"tenses":[],"voices":["act"]},"vocabulary":"Farm"}','dracones','e107928ad9cf','small layout · the list "Farm" · chapter 1 · the syllabus');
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
INSERT INTO bests VALUES('c0bce0790ae5','dracones/e107928ad9cf','88e0b27361df',-740,254,1798847512813,1,-1);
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
INSERT INTO visitors VALUES('c0bce0790ae5','09f1fdc0f74404c','88e0b27361df');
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
INSERT INTO lists VALUES(1,'teacher','33d30216208d','vocabulary','farm','Farm',2,249,'{"adjectives":2,"chapters":["1","2"],"entries":6,"macrons":true,"nouns":4,"others":0,"problems":0,"verbs":0}','{"columns":null,"corrections":[],"macrons":"ask"}',replace('Latin	Meaning	Chapter\ntaeda, taedae, f.	torch	1\nvacca, vaccae, f.	cow	1\nhircus, hircī, m.	goat	1\nrōscidus, rōscida, rōscidum	dewy	1\nalbidus, albida, albidum	whitish	1\ncarbō, carbōnis, m.	coal	2\n','\n',char(10)),'{"chapters":["1","2"],"columns":[{"header":"Latin","role":"entry","samples":["taeda, taedae, f.","vacca, vaccae, f.","hircus, hircī, m."]},{"header":"Meaning","role":"meaning","samples":["torch","cow","goat"]},{"header":"Chapter","role":"chapter","samples":["1","1","1"]}],"notes":[],"problems":[],"skipped":[{"line":1,"reason":"The header.","source":"Latin Meaning Chapter","suggestion":null,"text":"Latin Meaning Chapter"}],"words":[{"chapter":"1","entry":"taeda, taedae, f.","inflected":{"conjugation":"1","declension":1,"genders":["f"],"governs":"","is_name":false,"meaning":"torch","numbers":"both","other_perfect":"","part":"noun","parts":["taeda","taedae"],"passive":"unknown","shows_lengths":true,"stem":"taed"},"line":2,"meaning":"torch","part":"noun","source":"taeda, taedae, f. torch 1"},{"chapter":"1","entry":"vacca, vaccae, f.","inflected":{"conjugation":"1","declension":1,"genders":["f"],"governs":"","is_name":false,"meaning":"cow","numbers":"both","other_perfect":"","part":"noun","parts":["vacca","vaccae"],"passive":"unknown","shows_lengths":true,"stem":"vacc"},"line":3,"meaning":"cow","part":"noun","source":"vacca, vaccae, f. cow 1"},{"chapter":"1","entry":"hircus, hircī, m.","inflected":{"conjugation":"1","declension":2,"genders":["m"],"governs":"","is_name":false,"meaning":"goat","numbers":"both","other_perfect":"","part":"noun","parts":["hircus","hircī"],"passive":"unknown","shows_lengths":true,"stem":"hirc"},"line":4,"meaning":"goat","part":"noun","source":"hircus, hircī, m. goat 1"},{"chapter":"1","entry":"rōscidus, rōscida, rōscidum","inflected":{"conjugation":"1","declension":1,"genders":[],"governs":"","is_name":false,"meaning":"dewy","numbers":"both","other_perfect":"","part":"adjective","parts":["rōscidus","rōscida","rōscidum"],"passive":"unknown","shows_lengths":true,"stem":"rōscid"},"line":5,"meaning":"dewy","part":"adjective","source":"rōscidus, rōscida, rōscidum dewy 1"},{"chapter":"1","entry":"albidus, albida, albidum","inflected":{"conjugation":"1","declension":1,"genders":[],"governs":"","is_name":false,"meaning":"whitish","numbers":"both","other_perfect":"","part":"adjective","parts":["albidus","albida","albidum"],"passive":"unknown","shows_lengths":true,"stem":"albid"},"line":6,"meaning":"whitish","part":"adjective","source":"albidus, albida, albidum whitish 1"},{"chapter":"2","entry":"carbō, carbōnis, m.","inflected":{"conjugation":"1","declension":3,"genders":["m"],"governs":"","is_name":false,"meaning":"coal","numbers":"both","other_perfect":"","part":"noun","parts":["carbō","carbōnis"],"passive":"unknown","shows_lengths":true,"stem":"carbōn"},"line":7,"meaning":"coal","part":"noun","source":"carbō, carbōnis, m. coal 2"}]}');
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
INSERT INTO attempts VALUES(1,1,1,NULL,'88e0b27361df','09f1fdc0f74404c','dracones','right','["noun:acc/adj12","noun:acc/1"]','[{"column":"adj12","entry":"rōscidus, rōscida, rōscidum","tags":"acc.pl.f","text":"rōscidās"},{"column":"1","entry":"taeda, taedae, f.","tags":"acc.pl.f","text":"taedās"}]','[]',1798847512594);
INSERT INTO attempts VALUES(2,1,1,NULL,'88e0b27361df','09f1fdc0f74404c','dracones','right','["noun:acc/2","noun:acc/adj12"]','[{"column":"2","entry":"hircus, hircī, m.","tags":"acc.sg.m","text":"hircum"},{"column":"adj12","entry":"rōscidus, rōscida, rōscidum","tags":"acc.sg.m","text":"rōscidum"}]','[]',1798847512626);
INSERT INTO attempts VALUES(3,1,1,NULL,'88e0b27361df','09f1fdc0f74404c','dracones','right','["noun:acc/1","noun:acc/adj12"]','[{"column":"1","entry":"taeda, taedae, f.","tags":"acc.sg.f","text":"taedam"},{"column":"adj12","entry":"rōscidus, rōscida, rōscidum","tags":"acc.sg.f","text":"rōscidam"}]','[]',1798847512678);
INSERT INTO attempts VALUES(4,1,1,NULL,'88e0b27361df','09f1fdc0f74404c','dracones','right','["noun:acc/1","noun:acc/adj12"]','[{"column":"1","entry":"vacca, vaccae, f.","tags":"acc.sg.f","text":"vaccam"},{"column":"adj12","entry":"albidus, albida, albidum","tags":"acc.sg.f","text":"albidam"}]','[]',1798847512706);
INSERT INTO attempts VALUES(5,1,1,NULL,'88e0b27361df','09f1fdc0f74404c','dracones','right','["noun:acc/adj12","noun:acc/1"]','[{"column":"adj12","entry":"albidus, albida, albidum","tags":"acc.pl.f","text":"albidās"},{"column":"1","entry":"vacca, vaccae, f.","tags":"acc.pl.f","text":"vaccās"}]','[]',1798847512734);
INSERT INTO attempts VALUES(6,1,1,NULL,'88e0b27361df','09f1fdc0f74404c','dracones','right','["noun:nom/1","noun:nom/adj12"]','[{"column":"1","entry":"vacca, vaccae, f.","tags":"nom.sg.f","text":"vacca"},{"column":"adj12","entry":"albidus, albida, albidum","tags":"nom.sg.f","text":"albida"}]','[]',1798847512760);
INSERT INTO attempts VALUES(7,1,1,NULL,'88e0b27361df','09f1fdc0f74404c','dracones','right','["noun:acc/2","noun:acc/adj12"]','[{"column":"2","entry":"hircus, hircī, m.","tags":"acc.pl.m","text":"hircōs"},{"column":"adj12","entry":"rōscidus, rōscida, rōscidum","tags":"acc.pl.m","text":"rōscidōs"}]','[]',1798847512786);
INSERT INTO attempts VALUES(8,1,1,NULL,'88e0b27361df','09f1fdc0f74404c','dracones','right','["noun:nom/1","noun:nom/adj12"]','[{"column":"1","entry":"taeda, taedae, f.","tags":"nom.sg.f","text":"taeda"},{"column":"adj12","entry":"rōscidus, rōscida, rōscidum","tags":"nom.sg.f","text":"rōscida"}]','[]',1798847512813);
INSERT INTO attempts VALUES(9,1,2,NULL,'88e0b27361df','09f1fdc0f74404c','dracones','right','["noun:nom/adj12","noun:nom/1"]','[{"column":"adj12","entry":"rōscidus, rōscida, rōscidum","tags":"nom.sg.f","text":"rōscida"},{"column":"1","entry":"taeda, taedae, f.","tags":"nom.sg.f","text":"taeda"}]','[]',1798847512863);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('lists',1);
INSERT INTO sqlite_sequence VALUES('results',1);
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
