-- A database in format 4, dumped after its server was killed. Never edit it.
PRAGMA application_id = 1280656469;
PRAGMA user_version = 4;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE players (
  id         TEXT PRIMARY KEY,
  token_hash TEXT NOT NULL UNIQUE,
  name       TEXT NOT NULL,
  created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO players VALUES('634f88c2202a302','966bb2fa1a39d25d0be65dbc6295e38810ae08d750fed40f4653b428f8fbf544','Ben',1798271444636);
INSERT INTO players VALUES('7d175d2fadf4940','061c359de3f4d3618275cf99c8253c8762a6b587ef17d695739f5b5f18a97225','Dee',1798271445185);
INSERT INTO players VALUES('85cc4b2783563a6','ca267e75828003a9a80adeec3951465fd132857bbf5782ec25c99d107df5f520','Cy',1798271444661);
INSERT INTO players VALUES('b09c8e9af1ecdc3','112015bfb0b58e5b81325fa6a22105f3550494db7fdece73d9f6e5519235527c','Ada',1798271442907);
INSERT INTO players VALUES('ec80e2a7ffbd00f','2c22484a8ec43846fec48f2a0774087bc720cb706a1f629b967cf3d9bd999369','zoe',1798271444753);
INSERT INTO players VALUES('f653758b72c1282','6f346c3bbd02288c4c85cb7879d727ea2aabf3bb5f40dedd90855a185500d9c3','ada',1798271444616);
CREATE TABLE suspensions (
  player TEXT NOT NULL,
  board  TEXT NOT NULL,
  PRIMARY KEY (player, board)
) STRICT, WITHOUT ROWID;
CREATE TABLE rooms (
  code   TEXT PRIMARY KEY,
  roster TEXT NOT NULL
) STRICT;
INSERT INTO rooms VALUES('KRDX','{"game":"bog","game_id":0,"lesson":{"class_id":"28d43b651ed5","class_name":"Latin 7b","code":"KRDX","id":2,"shows_standings":true,"table":0,"teacher_name":"Magistra"},"options":{"bare_q":false,"cancel_shared":false,"letters":"cubes","min_length":3,"reuse":"none","richness":"any","seconds":180,"size":4},"paused":true,"private":true,"round":0,"seats":[],"spectators":[]}');
INSERT INTO rooms VALUES('KRDX/1/1','{"game":"dracones","game_id":3,"lesson":{"class_id":"28d43b651ed5","class_name":"Latin 7b","code":"KRDX","id":2,"shows_standings":true,"table":0,"teacher_name":"Magistra"},"options":{"cases":["nom","gen","dat","acc","abl"],"declensions":[1,2,3,4,5],"layout":"standard","macrons":true,"seconds":600,"tiles":[{"kind":"noun","text":"rēgis","x":0,"y":0,"z":0},{"kind":"noun","text":"puellam","x":2,"y":0,"z":0},{"kind":"adjective","text":"fortis","x":4,"y":0,"z":0},{"kind":"adjective","text":"bonam","x":6,"y":0,"z":0}]},"paused":true,"private":true,"round":1,"seats":[{"computer":null,"left":false,"name":"Ada Byron","player":"f653758b72c1282","pupil":"c8586ed11088","seen_deal":false,"suspended":false},{"computer":null,"left":false,"name":"Ben Okri","player":"634f88c2202a302","pupil":"2690e26af15f","seen_deal":false,"suspended":false},{"computer":null,"left":true,"name":"Cy Young","player":"85cc4b2783563a6","pupil":"7f68da5b22dc","seen_deal":false,"suspended":false},{"computer":null,"left":false,"name":"Zoë Ng","player":"ec80e2a7ffbd00f","pupil":"787d6f70a543","seen_deal":false,"suspended":false}],"spectators":[]}');
INSERT INTO rooms VALUES('FJKT','{"game":"bog","game_id":0,"lesson":{"class_id":"57dfe590ee26","class_name":"English 6","code":"FJKT","id":3,"shows_standings":true,"table":0,"teacher_name":"Magistra"},"options":{"bare_q":false,"cancel_shared":false,"letters":"cubes","min_length":3,"reuse":"none","richness":"any","seconds":180,"size":4},"paused":false,"private":true,"round":0,"seats":[],"spectators":[]}');
INSERT INTO rooms VALUES('FJKT/1/1','{"game":"target-word","game_id":4,"lesson":{"class_id":"57dfe590ee26","class_name":"English 6","code":"FJKT","id":3,"shows_standings":true,"table":1,"teacher_name":"Magistra"},"options":{"length":3,"reuse_words":true,"strict":true,"target_list":"Odd","turn_seconds":60},"paused":false,"private":true,"round":1,"seats":[{"computer":null,"left":false,"name":"Cosmic Gecko","player":"7d175d2fadf4940","pupil":"8b3c92574d36","seen_deal":false,"suspended":false}],"spectators":[]}');
CREATE TABLE room_clocks (
  room        TEXT PRIMARY KEY,
  game        INTEGER NOT NULL,
  game_ms     INTEGER NOT NULL,
  attended_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO room_clocks VALUES('FJKT',0,0,1798271445125);
INSERT INTO room_clocks VALUES('KRDX',0,0,1798271444601);
INSERT INTO room_clocks VALUES('KRDX/1/1',3,142,0);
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
INSERT INTO games VALUES(1,'target-word','WNTJ/1/1','{}',1798271442953,1798271443004,NULL);
INSERT INTO games VALUES(2,'bog','WNTJ/2/1','{}',1798271444531,1798271444559,NULL);
INSERT INTO games VALUES(3,'dracones','KRDX/1/1','{"cases":["nom","gen","dat","acc","abl"],"declensions":[1,2,3,4,5],"layout":"standard","macrons":true,"seconds":600,"tiles":[{"kind":"noun","text":"rēgis","x":0,"y":0,"z":0},{"kind":"noun","text":"puellam","x":2,"y":0,"z":0},{"kind":"adjective","text":"fortis","x":4,"y":0,"z":0},{"kind":"adjective","text":"bonam","x":6,"y":0,"z":0}]}',1798271444702,NULL,NULL);
INSERT INTO games VALUES(4,'target-word','FJKT/1/1','{"length":3,"reuse_words":true,"strict":true,"target_list":"Odd","turn_seconds":60}',1798271445248,NULL,NULL);
CREATE TABLE journal (
  id        INTEGER PRIMARY KEY,
  game      INTEGER NOT NULL,
  game_ms   INTEGER NOT NULL,
  events    TEXT NOT NULL,
  player    TEXT,
  retry_key TEXT,
  reply     TEXT
) STRICT;
INSERT INTO journal VALUES(5,3,0,'[{"macrons":true,"seats":3,"seconds":600,"tiles":[{"inside":["gen.sg.m"],"kind":"noun","text":"rēgis","words":[["rēx, rēgis, m.","king",["gen.sg.m"],"3"]],"x":0,"y":0,"z":0},{"inside":["acc.sg.f"],"kind":"noun","text":"puellam","words":[["puella, puellae, f.","girl",["acc.sg.f"],"1"]],"x":2,"y":0,"z":0},{"inside":["nom.sg.m","gen.sg.m","nom.sg.f","gen.sg.f","gen.sg.n"],"kind":"adjective","text":"fortis","words":[["fortis, forte","brave",["nom.sg.m","gen.sg.m","voc.sg.m","nom.sg.f","gen.sg.f","voc.sg.f","gen.sg.n"],"adj3"]],"x":4,"y":0,"z":0},{"inside":["acc.sg.f"],"kind":"adjective","text":"bonam","words":[["bonus, bona, bonum","good",["acc.sg.f"],"adj12"]],"x":6,"y":0,"z":0}],"type":"deal"},{"extra_percent":0,"seat":1,"type":"pace","untimed":true}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(6,3,19,'[{"fails":["case","gender"],"points":-20,"readings":["gen.sg.m","acc.sg.f"],"result":"wrong","seat":0,"tiles":[0,3],"type":"match"}]','f653758b72c1282','a1','{"action":"match","at_ms":16,"explanation":"rēgis: genitive singular masculine (rēx, rēgis, m.: king)\nbonam: accusative singular feminine (bonus, bona, bonum: good)\nThey differ in case and gender, even with rēgis as genitive singular masculine and bonam as accusative singular feminine.","fails":["case","gender"],"penalty":20,"points":-20,"result":"wrong","tiles":[{"closest":{"name":"genitive singular masculine","tags":"gen.sg.m"},"id":0,"text":"rēgis","words":[{"entry":"rēx, rēgis, m.","meaning":"king","readings":["gen.sg.m"],"summary":"genitive singular masculine"}]},{"closest":{"name":"accusative singular feminine","tags":"acc.sg.f"},"id":3,"text":"bonam","words":[{"entry":"bonus, bona, bonum","meaning":"good","readings":["acc.sg.f"],"summary":"accusative singular feminine"}]}],"verdict":"They differ in case and gender, even with rēgis as genitive singular masculine and bonam as accusative singular feminine."}');
INSERT INTO journal VALUES(7,3,28,'[{"points":-3,"seat":1,"tile":0,"type":"hint"}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(8,3,49,'[{"type":"arrival"}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(9,3,72,'[{"seconds":60,"type":"more_time"}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(10,3,121,'[{"ends":"ended","seat":2,"type":"stop"}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(11,4,0,'[{"strict":true,"targets":["zib"],"turn_seconds":60,"type":"deal"}]',NULL,NULL,NULL);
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
INSERT INTO results VALUES(1,1,0,'c8586ed11088','Ada Byron','target-word-3',1,1,22,'finished',0,NULL,1798271443004,NULL,NULL,'28d43b651ed5',1,1,0);
INSERT INTO results VALUES(2,2,0,'c8586ed11088','Ada Byron','bog-4',0,0,11,'finished',0,1,1798271444559,NULL,NULL,'28d43b651ed5',1,2,1);
INSERT INTO results VALUES(3,3,2,'7f68da5b22dc','Cy Young','dracones',0,0,121,'ended',0,NULL,1798271444836,NULL,NULL,'28d43b651ed5',2,1,0);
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
INSERT INTO saved_levels VALUES('28d43b651ed5',8,'{"conjugations":["1","2","3","3io","4","irregular"],"deponents":false,"moods":["ind"],"name":"Ours","tenses":["pres"],"value":20,"voices":["act"]}',1);
CREATE TABLE teachers (
  id       TEXT PRIMARY KEY,
  name     TEXT NOT NULL,
  key_hash TEXT
) STRICT;
INSERT INTO teachers VALUES('own','Teacher',NULL);
INSERT INTO teachers VALUES('be9d5ee739fd','Magistra','7f117f01514f41eeac1c1afb389354735c8d20f92397af08bf8d3666151e4411');
CREATE TABLE classes (
  id               TEXT PRIMARY KEY,
  teacher          TEXT NOT NULL,
  name             TEXT NOT NULL,
  roster_only      INTEGER NOT NULL,
  handed_out_names INTEGER NOT NULL,
  public_scores    INTEGER NOT NULL,
  listed           INTEGER NOT NULL
) STRICT;
INSERT INTO classes VALUES('28d43b651ed5','be9d5ee739fd','Latin 7b',1,0,0,0);
INSERT INTO classes VALUES('57dfe590ee26','be9d5ee739fd','English 6',0,1,0,0);
CREATE TABLE pupils (
  id              TEXT PRIMARY KEY,
  class           TEXT NOT NULL,
  name            TEXT NOT NULL,
  handed_out_name TEXT NOT NULL,
  extra_time      INTEGER NOT NULL,
  untimed         INTEGER NOT NULL
) STRICT;
INSERT INTO pupils VALUES('c8586ed11088','28d43b651ed5','Ada Byron','Arctic Tiger',0,0);
INSERT INTO pupils VALUES('2690e26af15f','28d43b651ed5','Ben Okri','Kind Leopard',0,1);
INSERT INTO pupils VALUES('7f68da5b22dc','28d43b651ed5','Cy Young','Kind Heron',0,0);
INSERT INTO pupils VALUES('787d6f70a543','28d43b651ed5','Zoë Ng','Scarlet Owl',0,0);
INSERT INTO pupils VALUES('8b3c92574d36','57dfe590ee26','Dee','Cosmic Gecko',0,0);
CREATE TABLE pupil_devices (
  pupil  TEXT NOT NULL,
  player TEXT NOT NULL,
  typed  TEXT NOT NULL,
  PRIMARY KEY (pupil, player, typed)
) STRICT, WITHOUT ROWID;
INSERT INTO pupil_devices VALUES('2690e26af15f','634f88c2202a302','Ben');
INSERT INTO pupil_devices VALUES('787d6f70a543','ec80e2a7ffbd00f','zoe');
INSERT INTO pupil_devices VALUES('7f68da5b22dc','85cc4b2783563a6','Cy');
INSERT INTO pupil_devices VALUES('8b3c92574d36','7d175d2fadf4940','Dee');
INSERT INTO pupil_devices VALUES('c8586ed11088','b09c8e9af1ecdc3','Ada');
INSERT INTO pupil_devices VALUES('c8586ed11088','f653758b72c1282','ada');
CREATE TABLE class_lists (
  class   TEXT NOT NULL,
  kind    TEXT NOT NULL,
  key     TEXT NOT NULL,
  name    TEXT NOT NULL,
  entries INTEGER NOT NULL,
  text    TEXT NOT NULL,
  PRIMARY KEY (class, kind, key)
) STRICT;
INSERT INTO class_lists VALUES('28d43b651ed5','vocabulary','farm','Farm',1,'hircus, hircī, m.: goat');
INSERT INTO class_lists VALUES('28d43b651ed5','target_list','week 1','Week 1',1,'zob');
INSERT INTO class_lists VALUES('57dfe590ee26','target_list','odd','Odd',1,'zib');
CREATE TABLE class_marks (
  class TEXT NOT NULL,
  word  TEXT NOT NULL,
  PRIMARY KEY (class, word)
) STRICT, WITHOUT ROWID;
INSERT INTO class_marks VALUES('28d43b651ed5','zob');
INSERT INTO class_marks VALUES('57dfe590ee26','zib');
CREATE TABLE lessons (
  id         INTEGER PRIMARY KEY,
  class      TEXT NOT NULL,
  started_at INTEGER NOT NULL,
  state      TEXT
) STRICT;
INSERT INTO lessons VALUES(1,'28d43b651ed5',1798271442849,NULL);
INSERT INTO lessons VALUES(2,'28d43b651ed5',1798271444600,'{"activity":{"game":"dracones","number":1,"options":{"cases":["nom","gen","dat","acc","abl"],"declensions":[1,2,3,4,5],"layout":"standard","macrons":true,"seconds":600,"tiles":[{"kind":"noun","text":"rēgis","x":0,"y":0,"z":0},{"kind":"noun","text":"puellam","x":2,"y":0,"z":0},{"kind":"adjective","text":"fortis","x":4,"y":0,"z":0},{"kind":"adjective","text":"bonam","x":6,"y":0,"z":0}]},"tables":1},"attendees":[{"movable_until":0,"player":"634f88c2202a302","pupil":"2690e26af15f","removed":false},{"movable_until":0,"player":"ec80e2a7ffbd00f","pupil":"787d6f70a543","removed":false},{"movable_until":0,"player":"85cc4b2783563a6","pupil":"7f68da5b22dc","removed":true},{"movable_until":0,"player":"f653758b72c1282","pupil":"c8586ed11088","removed":false}],"changed_at":1798271444915,"class":"28d43b651ed5","code":"KRDX","id":2,"locked":true,"paused":true,"projector":"KRDX-7bd1e60c1312b2e3d59fa07148ff809f","proposals":[],"standings":true,"started_at":1798271444600}');
INSERT INTO lessons VALUES(3,'57dfe590ee26',1798271445124,'{"activity":{"game":"target-word","number":1,"options":{"length":3,"reuse_words":true,"strict":true,"target_list":"Odd","turn_seconds":60},"tables":1},"attendees":[{"movable_until":0,"player":"7d175d2fadf4940","pupil":"8b3c92574d36","removed":false}],"changed_at":1798271445247,"class":"57dfe590ee26","code":"FJKT","id":3,"locked":false,"paused":false,"projector":"FJKT-622b31ee4e8f3d373dc026a919bd355d","proposals":[],"standings":true,"started_at":1798271445124}');
CREATE TABLE attendance (
  lesson INTEGER NOT NULL,
  pupil  TEXT NOT NULL,
  PRIMARY KEY (lesson, pupil)
) STRICT, WITHOUT ROWID;
INSERT INTO attendance VALUES(1,'c8586ed11088');
INSERT INTO attendance VALUES(2,'2690e26af15f');
INSERT INTO attendance VALUES(2,'787d6f70a543');
INSERT INTO attendance VALUES(2,'7f68da5b22dc');
INSERT INTO attendance VALUES(2,'c8586ed11088');
INSERT INTO attendance VALUES(3,'8b3c92574d36');
CREATE TABLE activities (
  lesson     INTEGER NOT NULL,
  number     INTEGER NOT NULL,
  game       TEXT NOT NULL,
  title      TEXT NOT NULL,
  score_unit TEXT NOT NULL,
  started_at INTEGER NOT NULL,
  PRIMARY KEY (lesson, number)
) STRICT, WITHOUT ROWID;
INSERT INTO activities VALUES(1,1,'target-word','Target Word, 3 letters','probes',1798271442947);
INSERT INTO activities VALUES(1,2,'bog','Bog, 4 by 4','points',1798271444526);
INSERT INTO activities VALUES(2,1,'dracones','Dracones','points',1798271444700);
INSERT INTO activities VALUES(3,1,'target-word','Target Word, 3 letters','probes',1798271445238);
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
INSERT INTO attempts VALUES(1,2,1,'c8586ed11088','dracones','wrong','[{"column":"3","entry":"rēx, rēgis, m.","tags":"gen.sg.m","text":"rēgis"},{"column":"adj12","entry":"bonus, bona, bonum","tags":"acc.sg.f","text":"bonam"}]','["case","gender"]',1798271444734);
INSERT INTO attempts VALUES(2,2,1,'2690e26af15f','dracones','hint','[{"column":"3","entry":"rēx, rēgis, m.","tags":"gen.sg.m","text":"rēgis"}]','[]',1798271444743);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('results',3);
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
COMMIT;
