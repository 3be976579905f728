-- A database in format 10, dumped after its server was killed. Never edit it.
PRAGMA application_id = 1280656469;
PRAGMA user_version = 10;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE players (
  id         TEXT PRIMARY KEY,
  token_hash TEXT NOT NULL UNIQUE,
  name       TEXT NOT NULL,
  created_at INTEGER NOT NULL
, seen_at INTEGER) STRICT, WITHOUT ROWID;
INSERT INTO players VALUES('3865964ad7feb9a','64955f91ed8603746019ae17253ea170e88362335be57935235c07432847c9ff','Cy',1798871928782,NULL);
INSERT INTO players VALUES('3bd953a3303080c','0cb77a8261680dc22091daab1ee1caad9770999eaacf1240fbb6baa37963b876','Flo',1798871918346,NULL);
INSERT INTO players VALUES('ab3dfbffde3ee93','f8066bee72abb2f9228b7ffaff8064df00e4342ae7e0b3416e55c4eea9eb8ddc','Ben',1798871917003,NULL);
INSERT INTO players VALUES('b589e73f621b94d','db555aff471b302765b58f6d2cac17027f67254bd07f5b3e21adb2a5cc5f1f02','Eve',1798871918324,NULL);
INSERT INTO players VALUES('b696cea8d33012e','bdecfc56252e2c1f2ae14fbd31a05d38989ef80095e7fa44eb59bc41bdbc76c3','Dee',1798871928809,NULL);
INSERT INTO players VALUES('bfaf1a051fad4db','14e3a56f6a2bf3d3e7166c3de8bc20bd0e8732fbd1e0417eb4f4ba3a5c4634d5','Ada',1798871916975,NULL);
CREATE TABLE suspensions (
  player TEXT NOT NULL,
  board  TEXT NOT NULL,
  PRIMARY KEY (player, board)
) STRICT, WITHOUT ROWID;
CREATE TABLE rooms (
  code   TEXT PRIMARY KEY,
  roster TEXT NOT NULL
) STRICT;
INSERT INTO rooms VALUES('TXDN','{"director":"hall","game":null,"seats":[],"spectators":[],"paused":false,"game_id":0,"round":0,"lesson":{"id":1,"class_id":"ee01c22e9ea9","class_name":"Latin 7b","teacher_name":"Magistra","table":0,"shows_standings":true}}');
INSERT INTO rooms VALUES('TXDN/2/1','{"director":"table","game":"verba","options":{"answering":"type","kinds":["meaning"],"macrons":true,"questions":5,"seconds":0,"seed":1,"vocabulary":"Five"},"seats":[{"player":"bfaf1a051fad4db","name":"Ada","computer":null,"left":false,"suspended":false,"pupil":"dd56fc2e0542","team":1},{"player":"ab3dfbffde3ee93","name":"Ben","computer":null,"left":false,"suspended":false,"pupil":"6ec0acfdf80a","team":0}],"spectators":[],"paused":false,"game_id":2,"round":2,"lesson":{"id":1,"class_id":"ee01c22e9ea9","class_name":"Latin 7b","teacher_name":"Magistra","table":0,"shows_standings":true}}');
INSERT INTO rooms VALUES('KDRW','{"director":"hall","game":null,"seats":[],"spectators":[],"paused":false,"game_id":0,"round":0,"lesson":{"id":2,"class_id":"741aab1ba08d","class_name":"Latin 9c","teacher_name":"Magistra","table":0,"shows_standings":true}}');
INSERT INTO rooms VALUES('KDRW/1/1','{"director":"table","game":"verba","options":{"answering":"type","kinds":["meaning"],"macrons":true,"questions":5,"seconds":10,"seed":1,"vocabulary":"Five"},"seats":[{"player":"b589e73f621b94d","name":"Eve","computer":null,"left":false,"suspended":false,"pupil":"07dee0c36732"},{"player":"3bd953a3303080c","name":"Flo","computer":null,"left":false,"suspended":false,"pupil":"a0302f178f65"}],"spectators":[],"paused":false,"game_id":3,"round":1,"lesson":{"id":2,"class_id":"741aab1ba08d","class_name":"Latin 9c","teacher_name":"Magistra","table":0,"shows_standings":true}}');
INSERT INTO rooms VALUES('TDMK','{"director":"hall","game":null,"seats":[],"spectators":[],"paused":false,"game_id":0,"round":0,"lesson":{"id":3,"class_id":"56fcfc0f362b","class_name":"Latin 8a","teacher_name":"Magistra","table":0,"shows_standings":false,"is_together":true}}');
INSERT INTO rooms VALUES('TDMK/1/1','{"director":"table","game":"verba","options":{"answering":"choose","kinds":["meaning","latin","parse","form"],"led":true,"macrons":true,"questions":5,"seconds":0,"seed":1,"vocabulary":"Five"},"seats":[{"player":"3865964ad7feb9a","name":"Cy","computer":null,"left":false,"suspended":false,"pupil":"c868f97aea85"},{"player":"b696cea8d33012e","name":"Dee","computer":null,"left":false,"suspended":false,"pupil":"8d267bf1a81f"}],"spectators":[],"paused":false,"game_id":4,"round":1,"lesson":{"id":3,"class_id":"56fcfc0f362b","class_name":"Latin 8a","teacher_name":"Magistra","table":0,"shows_standings":false,"is_together":true}}');
CREATE TABLE room_clocks (
  room        TEXT PRIMARY KEY,
  game        INTEGER NOT NULL,
  game_ms     INTEGER NOT NULL,
  attended_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO room_clocks VALUES('KDRW',0,0,1798871918307);
INSERT INTO room_clocks VALUES('KDRW/1/1',3,8880,1798871918432);
INSERT INTO room_clocks VALUES('TXDN',0,0,1798871916920);
INSERT INTO room_clocks VALUES('TXDN/2/1',2,9135,1798871918181);
CREATE TABLE room_retries (
  room    TEXT PRIMARY KEY,
  replies TEXT NOT NULL
) STRICT;
INSERT INTO room_retries VALUES('KDRW/1/1','{"3bd953a3303080c":[["k18","{\"answers\":[\"ship\"],\"entry\":\"nāvis, nāvis, f.\",\"meaning\":\"ship\",\"result\":\"right\",\"question\":2,\"kind\":\"meaning\",\"prompt\":\"nāvis\",\"reading\":null,\"given\":\"ship\",\"points\":10,\"comes_back\":false,\"explanation\":\"Right. nāvis: ship\"}"],["k19","{\"answers\":[\"road\"],\"entry\":\"via, viae, f.\",\"meaning\":\"road\",\"result\":\"right\",\"question\":4,\"kind\":\"meaning\",\"prompt\":\"via\",\"reading\":null,\"given\":\"road\",\"points\":10,\"comes_back\":false,\"explanation\":\"Right. via: road\"}"],["k20","{\"answers\":[\"king\"],\"entry\":\"rēx, rēgis, m.\",\"meaning\":\"king\",\"result\":\"wrong\",\"question\":3,\"kind\":\"meaning\",\"prompt\":\"rēx\",\"reading\":null,\"given\":\"overlord\",\"points\":0,\"comes_back\":true,\"explanation\":\"Not quite. rēx: king\"}"],["k21","{\"answers\":[\"temple\"],\"entry\":\"templum, templī, n.\",\"meaning\":\"temple\",\"result\":\"right\",\"question\":0,\"kind\":\"meaning\",\"prompt\":\"templum\",\"reading\":null,\"given\":\"temple\",\"points\":10,\"comes_back\":false,\"explanation\":\"Right. templum: temple\"}"],["k22","{\"answers\":[\"garden\"],\"entry\":\"hortus, hortī, m.\",\"meaning\":\"garden\",\"result\":\"right\",\"question\":1,\"kind\":\"meaning\",\"prompt\":\"hortus\",\"reading\":null,\"given\":\"garden\",\"points\":10,\"comes_back\":false,\"explanation\":\"Right. hortus: garden\"}"],["k23","{\"answers\":[\"king\"],\"entry\":\"rēx, rēgis, m.\",\"meaning\":\"king\",\"result\":\"right\",\"question\":3,\"kind\":\"meaning\",\"prompt\":\"rēx\",\"reading\":null,\"given\":\"king\",\"points\":0,\"comes_back\":false,\"explanation\":\"Right. rēx: king\"}"]],"b589e73f621b94d":[["k24","{\"answers\":[\"temple\"],\"entry\":\"templum, templī, n.\",\"meaning\":\"temple\",\"result\":\"right\",\"question\":0,\"kind\":\"meaning\",\"prompt\":\"templum\",\"reading\":null,\"given\":\"temple\",\"points\":10,\"comes_back\":false,\"explanation\":\"Right. templum: temple\"}"],["k25","{\"answers\":[\"garden\"],\"entry\":\"hortus, hortī, m.\",\"meaning\":\"garden\",\"result\":\"right\",\"question\":1,\"kind\":\"meaning\",\"prompt\":\"hortus\",\"reading\":null,\"given\":\"garden\",\"points\":10,\"comes_back\":false,\"explanation\":\"Right. hortus: garden\"}"],["k26","{\"answers\":[\"ship\"],\"entry\":\"nāvis, nāvis, f.\",\"meaning\":\"ship\",\"result\":\"right\",\"question\":2,\"kind\":\"meaning\",\"prompt\":\"nāvis\",\"reading\":null,\"given\":\"ship\",\"points\":10,\"comes_back\":false,\"explanation\":\"Right. nāvis: ship\"}"],["k27","{\"answers\":[\"king\"],\"entry\":\"rēx, rēgis, m.\",\"meaning\":\"king\",\"result\":\"wrong\",\"question\":3,\"kind\":\"meaning\",\"prompt\":\"rēx\",\"reading\":null,\"given\":\"overlord\",\"points\":0,\"comes_back\":true,\"explanation\":\"Not quite. rēx: king\"}"],["k28","{\"answers\":[\"road\"],\"entry\":\"via, viae, f.\",\"meaning\":\"road\",\"result\":\"wrong\",\"question\":4,\"kind\":\"meaning\",\"prompt\":\"via\",\"reading\":null,\"given\":\"thing\",\"points\":0,\"comes_back\":true,\"explanation\":\"Not quite. via: road\"}"],["k29","{\"answers\":[\"road\"],\"entry\":\"via, viae, f.\",\"meaning\":\"road\",\"result\":\"right\",\"question\":4,\"kind\":\"meaning\",\"prompt\":\"via\",\"reading\":null,\"given\":\"road\",\"points\":0,\"comes_back\":false,\"explanation\":\"Right. via: road\"}"]]}');
CREATE TABLE games (
  id          INTEGER PRIMARY KEY,
  type        TEXT NOT NULL,
  room        TEXT NOT NULL,
  options     TEXT NOT NULL,
  started_at  INTEGER NOT NULL,
  finished_at INTEGER,
  record      TEXT
) STRICT;
INSERT INTO games VALUES(2,'verba','TXDN/2/1','{"answering":"type","kinds":["meaning"],"macrons":true,"questions":5,"seconds":0,"seed":1,"vocabulary":"Five"}',1798871918181,NULL,NULL);
INSERT INTO games VALUES(3,'verba','KDRW/1/1','{"answering":"type","kinds":["meaning"],"macrons":true,"questions":5,"seconds":10,"seed":1,"vocabulary":"Five"}',1798871918432,1798871928694,'[[0,[{"type":"deal","questions":[{"kind":"meaning","prompt":"templum","reading":null,"tags":null,"ask":"Give the meaning","note":"templum, templī, n.","choices":null,"answers":["temple"],"entry":"templum, templī, n.","meaning":"temple","skill":"meaning:templum","decoys":[{"text":"garden","is":"hortus: garden"},{"text":"road","is":"via: road"},{"text":"ship","is":"nāvis: ship"}],"accepted":["temple","shrine","sanctuary","holy place"],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"meaning","prompt":"hortus","reading":null,"tags":null,"ask":"Give the meaning","note":"hortus, hortī, m.","choices":null,"answers":["garden"],"entry":"hortus, hortī, m.","meaning":"garden","skill":"meaning:hortus","decoys":[{"text":"ship","is":"nāvis: ship"},{"text":"road","is":"via: road"},{"text":"temple","is":"templum: temple"}],"accepted":["garden","park","orchard"],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"meaning","prompt":"nāvis","reading":null,"tags":null,"ask":"Give the meaning","note":"nāvis, nāvis, f.","choices":null,"answers":["ship"],"entry":"nāvis, nāvis, f.","meaning":"ship","skill":"meaning:nāvis","decoys":[{"text":"road","is":"via: road"},{"text":"garden","is":"hortus: garden"},{"text":"king","is":"rēx: king"}],"accepted":["ship","boat","vessel"],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"meaning","prompt":"rēx","reading":null,"tags":null,"ask":"Give the meaning","note":"rēx, rēgis, m.","choices":null,"answers":["king"],"entry":"rēx, rēgis, m.","meaning":"king","skill":"meaning:rēx","decoys":[{"text":"road","is":"via: road"},{"text":"garden","is":"hortus: garden"},{"text":"ship","is":"nāvis: ship"}],"accepted":["king","ruler","monarch"],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"meaning","prompt":"via","reading":null,"tags":null,"ask":"Give the meaning","note":"via, viae, f.","choices":null,"answers":["road"],"entry":"via, viae, f.","meaning":"road","skill":"meaning:via","decoys":[{"text":"ship","is":"nāvis: ship"},{"text":"king","is":"rēx: king"},{"text":"garden","is":"hortus: garden"}],"accepted":["road","way","street","path","route","track","highway","journey"],"too_near":[],"entries":[],"parsings":[],"ruled":[]}],"words":[{"word":"via","meaning":"road"},{"word":"nāvis","meaning":"ship"},{"word":"rēx","meaning":"king"},{"word":"hortus","meaning":"garden"},{"word":"templum","meaning":"temple"}],"english":true,"adjustments":[],"cost":0,"seconds":10,"led":false,"orders":[[0,1,2,3,4],[2,4,3,0,1]]},{"type":"pace","seat":0,"extra_percent":0,"untimed":true}]],[9,[{"type":"answer","right":true,"seat":1,"question":2,"given":"ship","first":true,"comes_back":false,"ms":9}]],[23,[{"type":"answer","right":true,"seat":1,"question":4,"given":"road","first":true,"comes_back":false,"ms":14}]],[37,[{"type":"answer","right":false,"seat":1,"question":3,"given":"overlord","first":true,"comes_back":true,"ms":14}]],[48,[{"type":"answer","right":true,"seat":1,"question":0,"given":"temple","first":true,"comes_back":false,"ms":11}]],[57,[{"type":"answer","right":true,"seat":1,"question":1,"given":"garden","first":true,"comes_back":false,"ms":9}]],[73,[{"type":"answer","right":true,"seat":1,"question":3,"given":"king","first":false,"comes_back":false,"ms":16}]],[84,[{"type":"answer","right":true,"seat":0,"question":0,"given":"temple","first":true,"comes_back":false,"ms":84}]],[90,[{"type":"answer","right":true,"seat":0,"question":1,"given":"garden","first":true,"comes_back":false,"ms":6}]],[101,[{"type":"answer","right":true,"seat":0,"question":2,"given":"ship","first":true,"comes_back":false,"ms":11}]],[113,[{"type":"answer","right":false,"seat":0,"question":3,"given":"overlord","first":true,"comes_back":true,"ms":12}]],[10012,[{"type":"time_up","except":[0]}]],[10071,[{"type":"accept","text":"overlord","questions":[3],"mended":[{"seat":0,"place":3},{"seat":1,"place":2}]},{"type":"for_class","events":[{"type":"accept","text":"overlord","questions":[3],"mended":[{"seat":0,"place":3},{"seat":1,"place":2}]}]}]],[10108,[{"type":"answer","right":false,"seat":0,"question":4,"given":"thing","first":true,"comes_back":true,"ms":9995}]],[10226,[{"type":"answer","right":true,"seat":0,"question":4,"given":"road","first":false,"comes_back":false,"ms":118}]],[10243,[{"type":"accept","text":"thing","questions":[4],"mended":[{"seat":0,"place":4}]},{"type":"for_class","events":[{"type":"accept","text":"thing","questions":[4],"mended":[]}]}]]]');
INSERT INTO games VALUES(4,'verba','TDMK/1/1','{"answering":"choose","kinds":["meaning","latin","parse","form"],"led":true,"macrons":true,"questions":5,"seconds":0,"seed":1,"vocabulary":"Five"}',1798871928994,NULL,NULL);
CREATE TABLE journal (
  id        INTEGER PRIMARY KEY,
  game      INTEGER NOT NULL,
  game_ms   INTEGER NOT NULL,
  events    TEXT NOT NULL,
  player    TEXT,
  retry_key TEXT,
  reply     TEXT
) STRICT;
INSERT INTO journal VALUES(13,2,0,'[{"type":"deal","questions":[{"kind":"meaning","prompt":"templum","reading":null,"tags":null,"ask":"Give the meaning","note":"templum, templī, n.","choices":null,"answers":["temple"],"entry":"templum, templī, n.","meaning":"temple","skill":"meaning:templum","decoys":[{"text":"garden","is":"hortus: garden"},{"text":"road","is":"via: road"},{"text":"ship","is":"nāvis: ship"}],"accepted":["temple","shrine","sanctuary","holy place"],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"meaning","prompt":"hortus","reading":null,"tags":null,"ask":"Give the meaning","note":"hortus, hortī, m.","choices":null,"answers":["garden"],"entry":"hortus, hortī, m.","meaning":"garden","skill":"meaning:hortus","decoys":[{"text":"ship","is":"nāvis: ship"},{"text":"road","is":"via: road"},{"text":"temple","is":"templum: temple"}],"accepted":["garden","park","orchard"],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"meaning","prompt":"nāvis","reading":null,"tags":null,"ask":"Give the meaning","note":"nāvis, nāvis, f.","choices":null,"answers":["ship"],"entry":"nāvis, nāvis, f.","meaning":"ship","skill":"meaning:nāvis","decoys":[{"text":"road","is":"via: road"},{"text":"garden","is":"hortus: garden"},{"text":"king","is":"rēx: king"}],"accepted":["ship","boat","vessel"],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"meaning","prompt":"rēx","reading":null,"tags":null,"ask":"Give the meaning","note":"rēx, rēgis, m.","choices":null,"answers":["king"],"entry":"rēx, rēgis, m.","meaning":"king","skill":"meaning:rēx","decoys":[{"text":"road","is":"via: road"},{"text":"garden","is":"hortus: garden"},{"text":"ship","is":"nāvis: ship"}],"accepted":["king","ruler","monarch"],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"meaning","prompt":"via","reading":null,"tags":null,"ask":"Give the meaning","note":"via, viae, f.","choices":null,"answers":["road"],"entry":"via, viae, f.","meaning":"road","skill":"meaning:via","decoys":[{"text":"ship","is":"nāvis: ship"},{"text":"king","is":"rēx: king"},{"text":"garden","is":"hortus: garden"}],"accepted":["road","way","street","path","route","track","highway","journey"],"too_near":[],"entries":[],"parsings":[],"ruled":[]}],"words":[{"word":"via","meaning":"road"},{"word":"nāvis","meaning":"ship"},{"word":"rēx","meaning":"king"},{"word":"hortus","meaning":"garden"},{"word":"templum","meaning":"temple"}],"english":true,"adjustments":[],"cost":0,"seconds":0,"led":false,"orders":[[0,1,2,3,4],[2,4,3,0,1]]}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(14,2,12,'[{"type":"answer","right":true,"seat":1,"question":2,"given":"ship","first":true,"comes_back":false,"ms":12}]','ab3dfbffde3ee93','k12','{"answers":["ship"],"entry":"nāvis, nāvis, f.","meaning":"ship","result":"right","question":2,"kind":"meaning","prompt":"nāvis","reading":null,"given":"ship","points":10,"comes_back":false,"explanation":"Right. nāvis: ship"}');
INSERT INTO journal VALUES(15,2,23,'[{"type":"answer","right":true,"seat":1,"question":4,"given":"road","first":true,"comes_back":false,"ms":11}]','ab3dfbffde3ee93','k13','{"answers":["road"],"entry":"via, viae, f.","meaning":"road","result":"right","question":4,"kind":"meaning","prompt":"via","reading":null,"given":"road","points":10,"comes_back":false,"explanation":"Right. via: road"}');
INSERT INTO journal VALUES(16,2,30,'[{"type":"answer","right":false,"seat":1,"question":3,"given":"overlord","first":true,"comes_back":true,"ms":7}]','ab3dfbffde3ee93','k14','{"answers":["king"],"entry":"rēx, rēgis, m.","meaning":"king","result":"wrong","question":3,"kind":"meaning","prompt":"rēx","reading":null,"given":"overlord","points":0,"comes_back":true,"explanation":"Not quite. rēx: king"}');
INSERT INTO journal VALUES(17,2,39,'[{"type":"answer","right":true,"seat":1,"question":0,"given":"temple","first":true,"comes_back":false,"ms":9}]','ab3dfbffde3ee93','k15','{"answers":["temple"],"entry":"templum, templī, n.","meaning":"temple","result":"right","question":0,"kind":"meaning","prompt":"templum","reading":null,"given":"temple","points":10,"comes_back":false,"explanation":"Right. templum: temple"}');
INSERT INTO journal VALUES(18,2,51,'[{"type":"answer","right":true,"seat":1,"question":1,"given":"garden","first":true,"comes_back":false,"ms":12}]','ab3dfbffde3ee93','k16','{"answers":["garden"],"entry":"hortus, hortī, m.","meaning":"garden","result":"right","question":1,"kind":"meaning","prompt":"hortus","reading":null,"given":"garden","points":10,"comes_back":false,"explanation":"Right. hortus: garden"}');
INSERT INTO journal VALUES(19,2,63,'[{"type":"answer","right":true,"seat":1,"question":3,"given":"king","first":false,"comes_back":false,"ms":12}]','ab3dfbffde3ee93','k17','{"answers":["king"],"entry":"rēx, rēgis, m.","meaning":"king","result":"right","question":3,"kind":"meaning","prompt":"rēx","reading":null,"given":"king","points":0,"comes_back":false,"explanation":"Right. rēx: king"}');
INSERT INTO journal VALUES(20,2,95,'[{"type":"answer","right":false,"seat":0,"question":0,"given":"xyzzy","first":true,"comes_back":true,"ms":95}]','bfaf1a051fad4db','a1','{"answers":["temple"],"entry":"templum, templī, n.","meaning":"temple","result":"wrong","question":0,"kind":"meaning","prompt":"templum","reading":null,"given":"xyzzy","points":0,"comes_back":true,"explanation":"Not quite. templum: temple"}');
INSERT INTO journal VALUES(34,2,10326,'[{"type":"accept","text":"overlord","questions":[3],"mended":[{"seat":1,"place":2}]}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(38,2,10503,'[{"type":"accept","text":"thing","questions":[4],"mended":[]}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(39,4,0,'[{"type":"deal","questions":[{"kind":"latin","prompt":"ship","reading":null,"tags":null,"ask":"Give the Latin","note":"noun","choices":["rēx","nāvis","via","hortus"],"answers":["nāvis"],"entry":"nāvis, nāvis, f.","meaning":"ship","skill":"meaning:nāvis","decoys":[{"text":"via","is":"via: road"},{"text":"hortus","is":"hortus: garden"},{"text":"rēx","is":"rēx: king"}],"accepted":[],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"parse","prompt":"templī","reading":null,"tags":null,"ask":"Parse this form","note":"temple","choices":["dative singular","genitive singular","ablative singular","accusative singular"],"answers":["genitive singular"],"entry":"templum, templī, n.","meaning":"temple","table":{"title":"","columns":["singular","plural"],"rows":[{"name":"nominative","cells":["templum","templa"]},{"name":"genitive","cells":["templī","templōrum"]},{"name":"dative","cells":["templō","templīs"]},{"name":"accusative","cells":["templum","templa"]},{"name":"ablative","cells":["templō","templīs"]}],"row":1,"column":0},"skill":"noun:gen/2","form":{"text":"templī","tags":"gen.sg.n","column":"2"},"decoys":[{"text":"dative singular","is":"templō: dative singular"},{"text":"accusative singular","is":"templum: accusative singular"},{"text":"ablative singular","is":"templō: ablative singular"}],"accepted":[],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"latin","prompt":"road","reading":null,"tags":null,"ask":"Give the Latin","note":"noun","choices":["rēx","via","hortus","nāvis"],"answers":["via"],"entry":"via, viae, f.","meaning":"road","skill":"meaning:via","decoys":[{"text":"nāvis","is":"nāvis: ship"},{"text":"rēx","is":"rēx: king"},{"text":"hortus","is":"hortus: garden"}],"accepted":[],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"form","prompt":"nāvis","reading":"ablative plural","tags":"abl.pl","ask":"Give the ablative plural","note":"nāvis, nāvis, f.: ship","choices":["nāvēs","nāvī","nāvibus","nāvium"],"answers":["nāvibus"],"entry":"nāvis, nāvis, f.","meaning":"ship","table":{"title":"","columns":["singular","plural"],"rows":[{"name":"nominative","cells":["nāvis","nāvēs"]},{"name":"genitive","cells":["nāvis","nāvium"]},{"name":"dative","cells":["nāvī","nāvibus"]},{"name":"accusative","cells":["nāvem","nāvēs"]},{"name":"ablative","cells":["nāve","nāvibus"]}],"row":4,"column":1},"skill":"noun:abl/3","form":{"text":"nāvibus","tags":"abl.pl.f","column":"3"},"decoys":[{"text":"nāvēs","is":"nāvēs: accusative plural"},{"text":"nāvium","is":"nāvium: genitive plural"},{"text":"nāvī","is":"nāvī: dative singular"}],"accepted":[],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"meaning","prompt":"rēx","reading":null,"tags":null,"ask":"Give the meaning","note":"rēx, rēgis, m.","choices":["garden","king","road","temple"],"answers":["king"],"entry":"rēx, rēgis, m.","meaning":"king","skill":"meaning:rēx","decoys":[{"text":"road","is":"via: road"},{"text":"temple","is":"templum: temple"},{"text":"garden","is":"hortus: garden"}],"accepted":[],"too_near":[],"entries":[],"parsings":[],"ruled":[]}],"words":[],"english":false,"adjustments":[],"cost":5,"seconds":0,"led":true,"orders":[[],[]]}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(40,4,8,'[{"type":"answer","right":false,"taken_for":"rēx: king","seat":0,"question":0,"given":"rēx","first":true,"comes_back":false,"ms":8}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(41,4,26,'[{"type":"answer","right":true,"seat":1,"question":0,"given":"nāvis","first":true,"comes_back":false,"ms":26},{"type":"reveal","comes_back":false}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(42,4,56,'[{"type":"next"}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(43,4,79,'[{"type":"answer","right":false,"taken_for":"templō: ablative singular","seat":0,"question":1,"given":"ablative singular","first":true,"comes_back":false,"ms":23}]','3865964ad7feb9a','c1','{"result":"held"}');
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
INSERT INTO results VALUES(1,1,0,'dd56fc2e0542','Ada','verba-typed',40,-40,101,'finished',0,NULL,1798871918072,NULL,NULL,'ee01c22e9ea9',1,1,0,'bfaf1a051fad4db',NULL,NULL);
INSERT INTO results VALUES(2,1,1,'6ec0acfdf80a','Ben','verba-typed',50,-50,168,'finished',0,NULL,1798871918139,NULL,NULL,'ee01c22e9ea9',1,1,0,'ab3dfbffde3ee93',NULL,NULL);
INSERT INTO results VALUES(3,2,1,'6ec0acfdf80a','Ben','verba-typed',50,-50,63,'finished',0,NULL,1798871918255,NULL,NULL,'ee01c22e9ea9',1,2,0,'ab3dfbffde3ee93',NULL,NULL);
INSERT INTO results VALUES(4,3,1,'a0302f178f65','Flo','verba-typed',50,-50,73,'finished',0,NULL,1798871918520,NULL,NULL,'741aab1ba08d',2,1,0,'3bd953a3303080c',NULL,NULL);
INSERT INTO results VALUES(5,3,0,'07dee0c36732','Eve','verba-typed',40,-40,10000,'finished',0,NULL,1798871928458,NULL,NULL,'741aab1ba08d',2,1,0,'b589e73f621b94d',50,10226);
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
INSERT INTO teachers VALUES('own','Teacher','257d33d550fd0f135aa1ab53b3587cf40d30c22683794f4b62f9b8e0163e3da1');
INSERT INTO teachers VALUES('d84c2bbf9f41','Magistra','7c9f4a7ed06a7b8da5c3fc9d9b93658af4e74576e60fe8d1db25132229e68f34');
CREATE TABLE classes (
  id               TEXT PRIMARY KEY,
  teacher          TEXT NOT NULL,
  name             TEXT NOT NULL,
  roster_only      INTEGER NOT NULL,
  handed_out_names INTEGER NOT NULL,
  public_scores    INTEGER NOT NULL,
  listed           INTEGER NOT NULL
, syllabus TEXT, case_order TEXT NOT NULL DEFAULT 'american') STRICT;
INSERT INTO classes VALUES('ee01c22e9ea9','d84c2bbf9f41','Latin 7b',0,0,0,0,NULL,'american');
INSERT INTO classes VALUES('741aab1ba08d','d84c2bbf9f41','Latin 9c',0,0,0,0,NULL,'american');
INSERT INTO classes VALUES('56fcfc0f362b','d84c2bbf9f41','Latin 8a',0,0,0,0,NULL,'american');
CREATE TABLE pupils (
  id              TEXT PRIMARY KEY,
  class           TEXT NOT NULL,
  name            TEXT NOT NULL,
  handed_out_name TEXT NOT NULL,
  extra_time      INTEGER NOT NULL,
  untimed         INTEGER NOT NULL
, enrolled INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO pupils VALUES('dd56fc2e0542','ee01c22e9ea9','Ada','Silver Phoenix',0,0,0);
INSERT INTO pupils VALUES('6ec0acfdf80a','ee01c22e9ea9','Ben','Solar Griffin',0,0,0);
INSERT INTO pupils VALUES('a0302f178f65','741aab1ba08d','Flo','Solar Falcon',0,0,0);
INSERT INTO pupils VALUES('07dee0c36732','741aab1ba08d','Eve','Royal Gazelle',0,1,0);
INSERT INTO pupils VALUES('c868f97aea85','56fcfc0f362b','Cy','Lucky Robin',0,0,0);
INSERT INTO pupils VALUES('8d267bf1a81f','56fcfc0f362b','Dee','Crimson Robin',0,0,0);
CREATE TABLE pupil_devices (
  pupil  TEXT NOT NULL,
  player TEXT NOT NULL,
  typed  TEXT NOT NULL, confirmed INTEGER NOT NULL DEFAULT 1, stand_in TEXT NOT NULL DEFAULT '', first_seen_at INTEGER,
  PRIMARY KEY (pupil, player, typed)
) STRICT, WITHOUT ROWID;
INSERT INTO pupil_devices VALUES('07dee0c36732','b589e73f621b94d','Eve',1,'',1798871918335);
INSERT INTO pupil_devices VALUES('6ec0acfdf80a','ab3dfbffde3ee93','Ben',1,'',1798871917012);
INSERT INTO pupil_devices VALUES('8d267bf1a81f','b696cea8d33012e','Dee',1,'',1798871928820);
INSERT INTO pupil_devices VALUES('a0302f178f65','3bd953a3303080c','Flo',1,'',1798871918357);
INSERT INTO pupil_devices VALUES('c868f97aea85','3865964ad7feb9a','Cy',1,'',1798871928795);
INSERT INTO pupil_devices VALUES('dd56fc2e0542','bfaf1a051fad4db','Ada',1,'',1798871916979);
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
INSERT INTO lessons VALUES(1,'ee01c22e9ea9',1798871916920,'{"activity":{"adjustments":[],"game":"verba","number":2,"options":{"answering":"type","kinds":["meaning"],"macrons":true,"questions":5,"seconds":0,"seed":1,"vocabulary":"Five"},"tables":1},"attended_at":1798871916920,"attendees":[{"movable_until":0,"new":false,"player":"ab3dfbffde3ee93","pupil":"6ec0acfdf80a","readmitted":false,"removed":false,"seen_at":1798871917012,"team":0},{"movable_until":0,"new":false,"player":"bfaf1a051fad4db","pupil":"dd56fc2e0542","readmitted":false,"removed":false,"seen_at":1798871916979,"team":1}],"barred":[],"changed_at":1798871918181,"class":"ee01c22e9ea9","code":"TXDN","id":1,"locked":false,"paused":false,"projector":"TXDN-d9dcda8ee734dc046ee36ecb67e010ac","proposals":[],"standings":true,"started_at":1798871916920,"teams":2}');
INSERT INTO lessons VALUES(2,'741aab1ba08d',1798871918307,'{"activity":{"adjustments":[],"game":"verba","number":1,"options":{"answering":"type","kinds":["meaning"],"macrons":true,"questions":5,"seconds":10,"seed":1,"vocabulary":"Five"},"tables":1},"attended_at":1798871918307,"attendees":[{"movable_until":0,"new":true,"player":"b589e73f621b94d","pupil":"07dee0c36732","readmitted":false,"removed":false,"seen_at":1798871918335},{"movable_until":0,"new":true,"player":"3bd953a3303080c","pupil":"a0302f178f65","readmitted":false,"removed":false,"seen_at":1798871918357}],"barred":[],"changed_at":1798871918432,"class":"741aab1ba08d","code":"KDRW","id":2,"locked":false,"paused":false,"projector":"KDRW-745aa2bee87abb50fbabcd489f33bda3","proposals":[],"standings":true,"started_at":1798871918307}');
INSERT INTO lessons VALUES(3,'56fcfc0f362b',1798871928758,'{"activity":{"adjustments":[],"game":"verba","number":1,"options":{"answering":"choose","kinds":["meaning","latin","parse","form"],"led":true,"macrons":true,"questions":5,"seconds":0,"seed":1,"vocabulary":"Five"},"tables":1},"attended_at":1798871928758,"attendees":[{"movable_until":0,"new":true,"player":"b696cea8d33012e","pupil":"8d267bf1a81f","readmitted":false,"removed":false,"seen_at":1798871928820},{"movable_until":0,"new":true,"player":"3865964ad7feb9a","pupil":"c868f97aea85","readmitted":false,"removed":false,"seen_at":1798871928795}],"barred":[],"changed_at":1798871928993,"class":"56fcfc0f362b","code":"TDMK","id":3,"locked":false,"paused":false,"projector":"TDMK-b5cc265f5b2e3944bd11775c4ea0f9d7","proposals":[],"standings":true,"started_at":1798871928758,"together":true}');
CREATE TABLE attendance (
  lesson INTEGER NOT NULL,
  pupil  TEXT NOT NULL, device TEXT,
  PRIMARY KEY (lesson, pupil)
) STRICT, WITHOUT ROWID;
INSERT INTO attendance VALUES(1,'6ec0acfdf80a','ab3dfbffde3ee93');
INSERT INTO attendance VALUES(1,'dd56fc2e0542','bfaf1a051fad4db');
INSERT INTO attendance VALUES(2,'07dee0c36732','b589e73f621b94d');
INSERT INTO attendance VALUES(2,'a0302f178f65','3bd953a3303080c');
INSERT INTO attendance VALUES(3,'8d267bf1a81f','b696cea8d33012e');
INSERT INTO attendance VALUES(3,'c868f97aea85','3865964ad7feb9a');
CREATE TABLE activities (
  lesson     INTEGER NOT NULL,
  number     INTEGER NOT NULL,
  game       TEXT NOT NULL,
  title      TEXT NOT NULL,
  score_unit TEXT NOT NULL,
  started_at INTEGER NOT NULL, options TEXT, board TEXT, settings TEXT NOT NULL DEFAULT '', settings_text TEXT NOT NULL DEFAULT '',
  PRIMARY KEY (lesson, number)
) STRICT, WITHOUT ROWID;
INSERT INTO activities VALUES(1,1,'verba','Verba, typed','points',1798871917950,'{"answering":"type","kinds":["meaning"],"macrons":true,"questions":5,"seconds":0,"vocabulary":"Five"}',NULL,'','');
INSERT INTO activities VALUES(1,2,'verba','Verba, typed','points',1798871918181,'{"answering":"type","kinds":["meaning"],"macrons":true,"questions":5,"seconds":0,"vocabulary":"Five"}',NULL,'','');
INSERT INTO activities VALUES(2,1,'verba','Verba, typed','points',1798871918431,'{"answering":"type","kinds":["meaning"],"macrons":true,"questions":5,"seconds":10,"vocabulary":"Five"}',NULL,'','');
INSERT INTO activities VALUES(3,1,'verba','Verba','points',1798871928993,'{"answering":"choose","kinds":["meaning","latin","parse","form"],"led":true,"macrons":true,"questions":5,"seconds":0,"vocabulary":"Five"}',NULL,'','');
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
INSERT INTO visitors VALUES('56fcfc0f362b','3865964ad7feb9a','c868f97aea85');
INSERT INTO visitors VALUES('741aab1ba08d','3bd953a3303080c','a0302f178f65');
INSERT INTO visitors VALUES('ee01c22e9ea9','ab3dfbffde3ee93','6ec0acfdf80a');
INSERT INTO visitors VALUES('741aab1ba08d','b589e73f621b94d','07dee0c36732');
INSERT INTO visitors VALUES('56fcfc0f362b','b696cea8d33012e','8d267bf1a81f');
INSERT INTO visitors VALUES('ee01c22e9ea9','bfaf1a051fad4db','dd56fc2e0542');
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
INSERT INTO lists VALUES(1,'teacher','d84c2bbf9f41','vocabulary','five','Five',2,172,'{"adjectives":0,"chapters":[],"entries":5,"macrons":true,"nouns":5,"others":0,"problems":0,"verbs":0}','{"columns":null,"corrections":[],"macrons":"ask"}',replace('rēx, rēgis, m.: king\nvia, viae, f.: road\nnāvis, nāvis, f.: ship\nhortus, hortī, m.: garden\ntemplum, templī, n.: temple','\n',char(10)),'{"chapters":[],"columns":[{"header":"","role":"entry","samples":["rēx, rēgis, m.","via, viae, f.","nāvis, nāvis, f."]},{"header":"","role":"meaning","samples":["king","road","ship"]}],"notes":[],"problems":[],"skipped":[],"words":[{"chapter":"","entry":"rēx, rēgis, m.","inflected":{"conjugation":"1","declension":3,"genders":["m"],"governs":"","is_name":false,"meaning":"king","numbers":"both","other_perfect":"","part":"noun","parts":["rēx","rēgis"],"passive":"unknown","shows_lengths":true,"stem":"rēg"},"line":1,"meaning":"king","part":"noun","source":"rēx, rēgis, m.: king"},{"chapter":"","entry":"via, viae, f.","inflected":{"conjugation":"1","declension":1,"genders":["f"],"governs":"","is_name":false,"meaning":"road","numbers":"both","other_perfect":"","part":"noun","parts":["via","viae"],"passive":"unknown","shows_lengths":true,"stem":"vi"},"line":2,"meaning":"road","part":"noun","source":"via, viae, f.: road"},{"chapter":"","entry":"nāvis, nāvis, f.","inflected":{"conjugation":"1","declension":3,"genders":["f"],"governs":"","is_name":false,"meaning":"ship","numbers":"both","other_perfect":"","part":"noun","parts":["nāvis","nāvis"],"passive":"unknown","shows_lengths":true,"stem":"nāv"},"line":3,"meaning":"ship","part":"noun","source":"nāvis, nāvis, f.: ship"},{"chapter":"","entry":"hortus, hortī, m.","inflected":{"conjugation":"1","declension":2,"genders":["m"],"governs":"","is_name":false,"meaning":"garden","numbers":"both","other_perfect":"","part":"noun","parts":["hortus","hortī"],"passive":"unknown","shows_lengths":true,"stem":"hort"},"line":4,"meaning":"garden","part":"noun","source":"hortus, hortī, m.: garden"},{"chapter":"","entry":"templum, templī, n.","inflected":{"conjugation":"1","declension":2,"genders":["n"],"governs":"","is_name":false,"meaning":"temple","numbers":"both","other_perfect":"","part":"noun","parts":["templum","templī"],"passive":"unknown","shows_lengths":true,"stem":"templ"},"line":5,"meaning":"temple","part":"noun","source":"templum, templī, n.: temple"}]}');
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
  at         INTEGER NOT NULL, answer TEXT, game_id INTEGER, seat INTEGER, in_overtime INTEGER NOT NULL DEFAULT 0,
  CHECK ((lesson IS NULL) != (assignment IS NULL) AND (lesson IS NULL) = (activity IS NULL))
) STRICT;
INSERT INTO attempts VALUES(1,1,1,NULL,'dd56fc2e0542','bfaf1a051fad4db','verba','right','["meaning:templum"]','[]','[]',1798871917999,'{"kind":"meaning","prompt":"templum","entry":"templum, templī, n.","meaning":"temple","expected":"temple","given":"temple","taken_for":"","key":"","worth":10,"ms":28}',1,0,0);
INSERT INTO attempts VALUES(2,1,1,NULL,'dd56fc2e0542','bfaf1a051fad4db','verba','right','["meaning:hortus"]','[]','[]',1798871918017,'{"kind":"meaning","prompt":"hortus","entry":"hortus, hortī, m.","meaning":"garden","expected":"garden","given":"garden","taken_for":"","key":"","worth":10,"ms":18}',1,0,0);
INSERT INTO attempts VALUES(3,1,1,NULL,'dd56fc2e0542','bfaf1a051fad4db','verba','right','["meaning:nāvis"]','[]','[]',1798871918035,'{"kind":"meaning","prompt":"nāvis","entry":"nāvis, nāvis, f.","meaning":"ship","expected":"ship","given":"ship","taken_for":"","key":"","worth":10,"ms":17}',1,0,0);
INSERT INTO attempts VALUES(4,1,1,NULL,'dd56fc2e0542','bfaf1a051fad4db','verba','right','["meaning:rēx"]','[]','[]',1798871918053,'{"kind":"meaning","prompt":"rēx","entry":"rēx, rēgis, m.","meaning":"king","expected":"king","given":"king","taken_for":"","key":"","worth":10,"ms":18}',1,0,0);
INSERT INTO attempts VALUES(5,1,1,NULL,'dd56fc2e0542','bfaf1a051fad4db','verba','wrong','["meaning:via"]','[]','[]',1798871918060,'{"kind":"meaning","prompt":"via","entry":"via, viae, f.","meaning":"road","expected":"road","given":"pavement","taken_for":"","key":"pavement","worth":10,"ms":7}',1,0,0);
INSERT INTO attempts VALUES(6,1,1,NULL,'6ec0acfdf80a','ab3dfbffde3ee93','verba','right','["meaning:nāvis"]','[]','[]',1798871918091,'{"kind":"meaning","prompt":"nāvis","entry":"nāvis, nāvis, f.","meaning":"ship","expected":"ship","given":"ship","taken_for":"","key":"","worth":10,"ms":120}',1,1,0);
INSERT INTO attempts VALUES(7,1,1,NULL,'6ec0acfdf80a','ab3dfbffde3ee93','verba','right','["meaning:via"]','[]','[]',1798871918103,'{"kind":"meaning","prompt":"via","entry":"via, viae, f.","meaning":"road","expected":"road","given":"road","taken_for":"","key":"","worth":10,"ms":12}',1,1,0);
INSERT INTO attempts VALUES(8,1,1,NULL,'6ec0acfdf80a','ab3dfbffde3ee93','verba','right','["meaning:rēx"]','[]','[]',1798871918112,'{"kind":"meaning","prompt":"rēx","entry":"rēx, rēgis, m.","meaning":"king","expected":"king","given":"king","taken_for":"","key":"","worth":10,"ms":9}',1,1,0);
INSERT INTO attempts VALUES(9,1,1,NULL,'6ec0acfdf80a','ab3dfbffde3ee93','verba','right','["meaning:templum"]','[]','[]',1798871918129,'{"kind":"meaning","prompt":"templum","entry":"templum, templī, n.","meaning":"temple","expected":"temple","given":"temple","taken_for":"","key":"","worth":10,"ms":17}',1,1,0);
INSERT INTO attempts VALUES(10,1,1,NULL,'6ec0acfdf80a','ab3dfbffde3ee93','verba','right','["meaning:hortus"]','[]','[]',1798871918139,'{"kind":"meaning","prompt":"hortus","entry":"hortus, hortī, m.","meaning":"garden","expected":"garden","given":"garden","taken_for":"","key":"","worth":10,"ms":10}',1,1,0);
INSERT INTO attempts VALUES(11,1,2,NULL,'6ec0acfdf80a','ab3dfbffde3ee93','verba','right','["meaning:nāvis"]','[]','[]',1798871918204,'{"kind":"meaning","prompt":"nāvis","entry":"nāvis, nāvis, f.","meaning":"ship","expected":"ship","given":"ship","taken_for":"","key":"","worth":10,"ms":12}',2,1,0);
INSERT INTO attempts VALUES(12,1,2,NULL,'6ec0acfdf80a','ab3dfbffde3ee93','verba','right','["meaning:via"]','[]','[]',1798871918214,'{"kind":"meaning","prompt":"via","entry":"via, viae, f.","meaning":"road","expected":"road","given":"road","taken_for":"","key":"","worth":10,"ms":11}',2,1,0);
INSERT INTO attempts VALUES(13,1,2,NULL,'6ec0acfdf80a','ab3dfbffde3ee93','verba','right','["meaning:rēx"]','[]','[]',1798871918222,'{"kind":"meaning","prompt":"rēx","entry":"rēx, rēgis, m.","meaning":"king","expected":"king","given":"overlord","taken_for":"","key":"overlord","worth":0,"ms":7}',2,1,0);
INSERT INTO attempts VALUES(14,1,2,NULL,'6ec0acfdf80a','ab3dfbffde3ee93','verba','right','["meaning:templum"]','[]','[]',1798871918231,'{"kind":"meaning","prompt":"templum","entry":"templum, templī, n.","meaning":"temple","expected":"temple","given":"temple","taken_for":"","key":"","worth":10,"ms":9}',2,1,0);
INSERT INTO attempts VALUES(15,1,2,NULL,'6ec0acfdf80a','ab3dfbffde3ee93','verba','right','["meaning:hortus"]','[]','[]',1798871918242,'{"kind":"meaning","prompt":"hortus","entry":"hortus, hortī, m.","meaning":"garden","expected":"garden","given":"garden","taken_for":"","key":"","worth":10,"ms":12}',2,1,0);
INSERT INTO attempts VALUES(16,1,2,NULL,'dd56fc2e0542','bfaf1a051fad4db','verba','wrong','["meaning:templum"]','[]','[]',1798871918287,'{"kind":"meaning","prompt":"templum","entry":"templum, templī, n.","meaning":"temple","expected":"temple","given":"xyzzy","taken_for":"","key":"xyzzy","worth":10,"ms":95}',2,0,0);
INSERT INTO attempts VALUES(17,2,1,NULL,'a0302f178f65','3bd953a3303080c','verba','right','["meaning:nāvis"]','[]','[]',1798871918455,'{"kind":"meaning","prompt":"nāvis","entry":"nāvis, nāvis, f.","meaning":"ship","expected":"ship","given":"ship","taken_for":"","key":"","worth":10,"ms":9}',3,1,0);
INSERT INTO attempts VALUES(18,2,1,NULL,'a0302f178f65','3bd953a3303080c','verba','right','["meaning:via"]','[]','[]',1798871918470,'{"kind":"meaning","prompt":"via","entry":"via, viae, f.","meaning":"road","expected":"road","given":"road","taken_for":"","key":"","worth":10,"ms":14}',3,1,0);
INSERT INTO attempts VALUES(19,2,1,NULL,'a0302f178f65','3bd953a3303080c','verba','right','["meaning:rēx"]','[]','[]',1798871918484,'{"kind":"meaning","prompt":"rēx","entry":"rēx, rēgis, m.","meaning":"king","expected":"king","given":"overlord","taken_for":"","key":"overlord","worth":0,"ms":14}',3,1,0);
INSERT INTO attempts VALUES(20,2,1,NULL,'a0302f178f65','3bd953a3303080c','verba','right','["meaning:templum"]','[]','[]',1798871918494,'{"kind":"meaning","prompt":"templum","entry":"templum, templī, n.","meaning":"temple","expected":"temple","given":"temple","taken_for":"","key":"","worth":10,"ms":11}',3,1,0);
INSERT INTO attempts VALUES(21,2,1,NULL,'a0302f178f65','3bd953a3303080c','verba','right','["meaning:hortus"]','[]','[]',1798871918503,'{"kind":"meaning","prompt":"hortus","entry":"hortus, hortī, m.","meaning":"garden","expected":"garden","given":"garden","taken_for":"","key":"","worth":10,"ms":9}',3,1,0);
INSERT INTO attempts VALUES(22,2,1,NULL,'07dee0c36732','b589e73f621b94d','verba','right','["meaning:templum"]','[]','[]',1798871918530,'{"kind":"meaning","prompt":"templum","entry":"templum, templī, n.","meaning":"temple","expected":"temple","given":"temple","taken_for":"","key":"","worth":10,"ms":84}',3,0,0);
INSERT INTO attempts VALUES(23,2,1,NULL,'07dee0c36732','b589e73f621b94d','verba','right','["meaning:hortus"]','[]','[]',1798871918536,'{"kind":"meaning","prompt":"hortus","entry":"hortus, hortī, m.","meaning":"garden","expected":"garden","given":"garden","taken_for":"","key":"","worth":10,"ms":6}',3,0,0);
INSERT INTO attempts VALUES(24,2,1,NULL,'07dee0c36732','b589e73f621b94d','verba','right','["meaning:nāvis"]','[]','[]',1798871918547,'{"kind":"meaning","prompt":"nāvis","entry":"nāvis, nāvis, f.","meaning":"ship","expected":"ship","given":"ship","taken_for":"","key":"","worth":10,"ms":11}',3,0,0);
INSERT INTO attempts VALUES(25,2,1,NULL,'07dee0c36732','b589e73f621b94d','verba','right','["meaning:rēx"]','[]','[]',1798871918560,'{"kind":"meaning","prompt":"rēx","entry":"rēx, rēgis, m.","meaning":"king","expected":"king","given":"overlord","taken_for":"","key":"overlord","worth":0,"ms":12}',3,0,0);
INSERT INTO attempts VALUES(26,2,1,NULL,'07dee0c36732','b589e73f621b94d','verba','right','["meaning:via"]','[]','[]',1798871928555,'{"kind":"meaning","prompt":"via","entry":"via, viae, f.","meaning":"road","expected":"road","given":"thing","taken_for":"","key":"thing","worth":0,"ms":9995}',3,0,1);
INSERT INTO attempts VALUES(27,3,1,NULL,'c868f97aea85','3865964ad7feb9a','verba','wrong','["meaning:nāvis"]','[]','[]',1798871929032,'{"kind":"latin","prompt":"ship","entry":"nāvis, nāvis, f.","meaning":"ship","expected":"nāvis","given":"rēx","taken_for":"rēx: king","key":"","worth":15,"ms":8}',4,0,0);
INSERT INTO attempts VALUES(28,3,1,NULL,'8d267bf1a81f','b696cea8d33012e','verba','right','["meaning:nāvis"]','[]','[]',1798871929050,'{"kind":"latin","prompt":"ship","entry":"nāvis, nāvis, f.","meaning":"ship","expected":"nāvis","given":"nāvis","taken_for":"","key":"","worth":15,"ms":26}',4,1,0);
INSERT INTO attempts VALUES(29,3,1,NULL,'c868f97aea85','3865964ad7feb9a','verba','wrong','["noun:gen/2"]','[{"column":"2","entry":"templum, templī, n.","tags":"gen.sg.n","text":"templī"}]','[]',1798871929103,'{"kind":"parse","prompt":"templī","entry":"templum, templī, n.","meaning":"temple","expected":"genitive singular","given":"ablative singular","taken_for":"templō: ablative singular","key":"","worth":15,"ms":23}',4,0,0);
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
INSERT INTO accepted_answers VALUES(1,'d84c2bbf9f41','meaning','meaning:rēx','overlord','overlord','rēx',1798871928517);
INSERT INTO accepted_answers VALUES(2,'d84c2bbf9f41','meaning','meaning:via','thing','thing','via',1798871928694);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('lists',1);
INSERT INTO sqlite_sequence VALUES('results',11);
INSERT INTO sqlite_sequence VALUES('accepted_answers',2);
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
CREATE INDEX typed_attempts ON attempts (lesson, json_extract(skills, '$[0]'))
  WHERE json_extract(answer, '$.key') != '';
COMMIT;
