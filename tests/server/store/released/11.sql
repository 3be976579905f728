-- A database in format 11, dumped after its server was killed. Never edit it.
PRAGMA application_id = 1280656469;
PRAGMA user_version = 11;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE players (
  id         TEXT PRIMARY KEY,
  token_hash TEXT NOT NULL UNIQUE,
  name       TEXT NOT NULL,
  created_at INTEGER NOT NULL
, seen_at INTEGER) STRICT, WITHOUT ROWID;
INSERT INTO players VALUES('6e75322cc28a769','e8328b86980361cd9f18e26f7e678c584aff153eaa236d126ab905d8fdc17293','Cy',1798882876952,NULL);
INSERT INTO players VALUES('775cb7821b85730','c92b7120f1cdf787ec19ca699c10a6d43161b38f916e686d65e3a37a5d38ad8a','Dee',1798882886158,NULL);
INSERT INTO players VALUES('90956ba590c428f','b153c8eb3c0e383cf81b0625cc29112e747f56e9b208a092cea6886a0231cabe','Ben',1798882866539,NULL);
INSERT INTO players VALUES('e1fe8db0c5eb433','82aa08ce264a3256031415e860a24e7c04c553c6931d70e49334bce5668cb163','Ada',1798882760968,NULL);
CREATE TABLE suspensions (
  player TEXT NOT NULL,
  board  TEXT NOT NULL,
  PRIMARY KEY (player, board)
) STRICT, WITHOUT ROWID;
CREATE TABLE rooms (
  code   TEXT PRIMARY KEY,
  roster TEXT NOT NULL
) STRICT;
INSERT INTO rooms VALUES('HWWN','{"director":"homework","game":"bog","options":{"bare_q":false,"board":"acdtcreovbioatwl","cancel_shared":false,"letters":"cubes","min_length":3,"reuse":"none","richness":"any","seconds":600,"size":4},"seats":[{"player":"e1fe8db0c5eb433","name":"Ada","computer":null,"left":false,"suspended":false,"pupil":"b24760f5a279"}],"spectators":[],"paused":false,"game_id":3,"round":1,"homework":{"assignment":3,"class_id":"f6ac4a959384","teacher_name":"Magistra","title":"Bog","goal":{"unit":"right","count":2},"dealt_at":1798882866508}}');
INSERT INTO rooms VALUES('PJFM','{"director":"homework","game":"verba","options":{"answering":"type","kinds":["meaning"],"macrons":true,"questions":5,"seconds":0,"vocabulary":"Five"},"seats":[{"player":"90956ba590c428f","name":"Ben","computer":null,"left":false,"suspended":false,"pupil":"f4017df5ff2f"}],"spectators":[],"paused":false,"game_id":4,"round":1,"homework":{"assignment":2,"class_id":"f6ac4a959384","teacher_name":"Magistra","title":"Five words","goal":{"unit":"games","count":1},"dealt_at":1798882869605}}');
INSERT INTO rooms VALUES('MXHN','{"director":"homework","game":"verba","options":{"answering":"type","kinds":["meaning"],"macrons":true,"questions":5,"seconds":0,"vocabulary":"Five"},"seats":[{"player":"6e75322cc28a769","name":"Cy","computer":null,"left":true,"suspended":false,"pupil":"376c2be47bea"}],"spectators":[],"paused":false,"game_id":5,"round":1,"homework":{"assignment":2,"class_id":"f6ac4a959384","teacher_name":"Magistra","title":"Five words","goal":{"unit":"games","count":1},"dealt_at":1798882880869}}');
INSERT INTO rooms VALUES('RDWX','{"director":"homework","game":"verba","options":{"answering":"choose","kinds":["meaning","latin"],"macrons":true,"practice":["meaning:amīcus","meaning:aqua","meaning:āra","meaning:dōnum","meaning:equus","meaning:puella","meaning:rosa","meaning:servus","meaning:via","meaning:vīlla","meaning:amīcus","meaning:aqua","meaning:āra","meaning:dōnum","meaning:equus","meaning:puella","meaning:rosa","meaning:servus","meaning:via","meaning:vīlla"],"questions":20,"seconds":0},"seats":[{"player":"775cb7821b85730","name":"Dee","computer":null,"left":false,"suspended":false,"pupil":"9bac51f7c50d"}],"spectators":[],"paused":false,"game_id":6,"round":1,"homework":{"assignment":null,"class_id":"f6ac4a959384","teacher_name":"Magistra","title":"Practice","goal":{"unit":"games","count":1},"dealt_at":1798882896226}}');
CREATE TABLE room_clocks (
  room        TEXT PRIMARY KEY,
  game        INTEGER NOT NULL,
  game_ms     INTEGER NOT NULL,
  attended_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO room_clocks VALUES('HWWN',3,32880,1798882896890);
INSERT INTO room_clocks VALUES('MXHN',5,5220,1798882885966);
INSERT INTO room_clocks VALUES('PJFM',4,29788,1798882897094);
INSERT INTO room_clocks VALUES('RDWX',6,3160,1798882896226);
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
INSERT INTO games VALUES(3,'bog','HWWN','{"bare_q":false,"board":"acdtcreovbioatwl","cancel_shared":false,"letters":"cubes","min_length":3,"reuse":"none","richness":"any","seconds":600,"size":4}',1798882866508,NULL,NULL);
INSERT INTO games VALUES(4,'verba','PJFM','{"answering":"type","kinds":["meaning"],"macrons":true,"questions":5,"seconds":0,"vocabulary":"Five"}',1798882869605,NULL,NULL);
INSERT INTO games VALUES(5,'verba','MXHN','{"answering":"type","kinds":["meaning"],"macrons":true,"questions":5,"seconds":0,"vocabulary":"Five"}',1798882880869,NULL,NULL);
INSERT INTO games VALUES(6,'verba','RDWX','{"answering":"choose","kinds":["meaning","latin"],"macrons":true,"practice":["meaning:amīcus","meaning:aqua","meaning:āra","meaning:dōnum","meaning:equus","meaning:puella","meaning:rosa","meaning:servus","meaning:via","meaning:vīlla","meaning:amīcus","meaning:aqua","meaning:āra","meaning:dōnum","meaning:equus","meaning:puella","meaning:rosa","meaning:servus","meaning:via","meaning:vīlla"],"questions":20,"seconds":0}',1798882896226,NULL,NULL);
CREATE TABLE journal (
  id        INTEGER PRIMARY KEY,
  game      INTEGER NOT NULL,
  game_ms   INTEGER NOT NULL,
  events    TEXT NOT NULL,
  player    TEXT,
  retry_key TEXT,
  reply     TEXT
) STRICT;
INSERT INTO journal VALUES(14,3,0,'[{"type":"deal","options":{"board":"acdtcreovbioatwl","seconds":600,"min_length":3,"reuse":"none","bare_q":false,"cancel_shared":false},"common":"abet ace aced acre arc arced are bat bed bet bird bit brace braced bred car card care cared crib cried debit debt doe doer dot dote era ire lie lied lit loot looted low ode oil owl race raced red redo rib riot rioted tab tie tied tier tire tired toe toed toil too tool two vat wire wired wit woe woo wood wooed ","rare":"abed abri acerb acred arb ardeb aril bier bio bra brei brie brio brit caret ceiba ceil cred credo deb deil derv doit doolie doter lib liber libra lira lire loo looter lowbred olio owt rec retool tabret ted til tod wooer ","seats":1}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(15,3,3,'[{"type":"word","seat":0,"word":"debit","points":2}]','e1fe8db0c5eb433','k12','{"points":2}');
INSERT INTO journal VALUES(16,4,0,'[{"type":"deal","questions":[{"kind":"meaning","prompt":"via","reading":null,"tags":null,"ask":"Give the meaning","note":"via, viae, f.","choices":null,"answers":["road"],"entry":"via, viae, f.","meaning":"road","skill":"meaning:via","decoys":[{"text":"ship","is":"nāvis: ship"},{"text":"king","is":"rēx: king"},{"text":"garden","is":"hortus: garden"}],"accepted":["road","way","street","path","route","track","highway","journey"],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"meaning","prompt":"rēx","reading":null,"tags":null,"ask":"Give the meaning","note":"rēx, rēgis, m.","choices":null,"answers":["king"],"entry":"rēx, rēgis, m.","meaning":"king","skill":"meaning:rēx","decoys":[{"text":"road","is":"via: road"},{"text":"garden","is":"hortus: garden"},{"text":"ship","is":"nāvis: ship"}],"accepted":["king","ruler","monarch"],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"meaning","prompt":"nāvis","reading":null,"tags":null,"ask":"Give the meaning","note":"nāvis, nāvis, f.","choices":null,"answers":["ship"],"entry":"nāvis, nāvis, f.","meaning":"ship","skill":"meaning:nāvis","decoys":[{"text":"road","is":"via: road"},{"text":"garden","is":"hortus: garden"},{"text":"temple","is":"templum: temple"}],"accepted":["ship","boat","vessel"],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"meaning","prompt":"templum","reading":null,"tags":null,"ask":"Give the meaning","note":"templum, templī, n.","choices":null,"answers":["temple"],"entry":"templum, templī, n.","meaning":"temple","skill":"meaning:templum","decoys":[{"text":"garden","is":"hortus: garden"},{"text":"king","is":"rēx: king"},{"text":"ship","is":"nāvis: ship"}],"accepted":["temple","shrine","sanctuary","holy place"],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"meaning","prompt":"hortus","reading":null,"tags":null,"ask":"Give the meaning","note":"hortus, hortī, m.","choices":null,"answers":["garden"],"entry":"hortus, hortī, m.","meaning":"garden","skill":"meaning:hortus","decoys":[{"text":"temple","is":"templum: temple"},{"text":"ship","is":"nāvis: ship"},{"text":"road","is":"via: road"}],"accepted":["garden","park","orchard"],"too_near":[],"entries":[],"parsings":[],"ruled":[]}],"words":[{"word":"nāvis","meaning":"ship"},{"word":"rēx","meaning":"king"},{"word":"via","meaning":"road"},{"word":"hortus","meaning":"garden"},{"word":"templum","meaning":"temple"}],"english":true,"adjustments":[],"cost":0,"seconds":0,"led":false,"orders":[[2,3,0,1,4]]}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(17,4,3461,'[{"type":"answer","right":true,"seat":0,"question":2,"given":"ship","first":true,"comes_back":false,"ms":3461}]','90956ba590c428f','k1','{"answers":["ship"],"entry":"nāvis, nāvis, f.","meaning":"ship","result":"right","question":2,"kind":"meaning","prompt":"nāvis","reading":null,"given":"ship","points":10,"comes_back":false,"explanation":"Right. nāvis: ship"}');
INSERT INTO journal VALUES(18,4,7324,'[{"type":"answer","right":true,"seat":0,"question":3,"given":"temple","first":true,"comes_back":false,"ms":3863}]','90956ba590c428f','k2','{"answers":["temple"],"entry":"templum, templī, n.","meaning":"temple","result":"right","question":3,"kind":"meaning","prompt":"templum","reading":null,"given":"temple","points":10,"comes_back":false,"explanation":"Right. templum: temple"}');
INSERT INTO journal VALUES(19,5,0,'[{"type":"deal","questions":[{"kind":"meaning","prompt":"via","reading":null,"tags":null,"ask":"Give the meaning","note":"via, viae, f.","choices":null,"answers":["road"],"entry":"via, viae, f.","meaning":"road","skill":"meaning:via","decoys":[{"text":"ship","is":"nāvis: ship"},{"text":"king","is":"rēx: king"},{"text":"garden","is":"hortus: garden"}],"accepted":["road","way","street","path","route","track","highway","journey"],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"meaning","prompt":"rēx","reading":null,"tags":null,"ask":"Give the meaning","note":"rēx, rēgis, m.","choices":null,"answers":["king"],"entry":"rēx, rēgis, m.","meaning":"king","skill":"meaning:rēx","decoys":[{"text":"road","is":"via: road"},{"text":"temple","is":"templum: temple"},{"text":"garden","is":"hortus: garden"}],"accepted":["king","ruler","monarch"],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"meaning","prompt":"hortus","reading":null,"tags":null,"ask":"Give the meaning","note":"hortus, hortī, m.","choices":null,"answers":["garden"],"entry":"hortus, hortī, m.","meaning":"garden","skill":"meaning:hortus","decoys":[{"text":"temple","is":"templum: temple"},{"text":"ship","is":"nāvis: ship"},{"text":"road","is":"via: road"}],"accepted":["garden","park","orchard"],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"meaning","prompt":"nāvis","reading":null,"tags":null,"ask":"Give the meaning","note":"nāvis, nāvis, f.","choices":null,"answers":["ship"],"entry":"nāvis, nāvis, f.","meaning":"ship","skill":"meaning:nāvis","decoys":[{"text":"road","is":"via: road"},{"text":"garden","is":"hortus: garden"},{"text":"king","is":"rēx: king"}],"accepted":["ship","boat","vessel"],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"meaning","prompt":"templum","reading":null,"tags":null,"ask":"Give the meaning","note":"templum, templī, n.","choices":null,"answers":["temple"],"entry":"templum, templī, n.","meaning":"temple","skill":"meaning:templum","decoys":[{"text":"garden","is":"hortus: garden"},{"text":"ship","is":"nāvis: ship"},{"text":"road","is":"via: road"}],"accepted":["temple","shrine","sanctuary","holy place"],"too_near":[],"entries":[],"parsings":[],"ruled":[]}],"words":[{"word":"templum","meaning":"temple"},{"word":"nāvis","meaning":"ship"},{"word":"hortus","meaning":"garden"},{"word":"via","meaning":"road"},{"word":"rēx","meaning":"king"}],"english":true,"adjustments":[],"cost":0,"seconds":0,"led":false,"orders":[[4,2,3,1,0]]}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(20,5,5172,'[{"type":"answer","right":true,"seat":0,"question":4,"given":"temple","first":true,"comes_back":false,"ms":5172}]','6e75322cc28a769','k1','{"answers":["temple"],"entry":"templum, templī, n.","meaning":"temple","result":"right","question":4,"kind":"meaning","prompt":"templum","reading":null,"given":"temple","points":10,"comes_back":false,"explanation":"Right. templum: temple"}');
INSERT INTO journal VALUES(21,6,0,'[{"type":"deal","questions":[{"kind":"meaning","prompt":"amīcus","reading":null,"tags":null,"ask":"Give the meaning","note":"amīcus, amīcī, m.","choices":["friendship","friend","bow, arch","river"],"answers":["friend"],"entry":"amīcus, amīcī, m.","meaning":"friend","skill":"meaning:amīcus","decoys":[{"text":"friendship","is":"amīcitia: friendship"},{"text":"river","is":"amnis: river"},{"text":"bow, arch","is":"arcus: bow, arch"}],"accepted":[],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"meaning","prompt":"aqua","reading":null,"tags":null,"ask":"Give the meaning","note":"aqua, aquae, f.","choices":["water","breeze","wing","eagle"],"answers":["water"],"entry":"aqua, aquae, f.","meaning":"water","skill":"meaning:aqua","decoys":[{"text":"eagle","is":"aquila: eagle"},{"text":"breeze","is":"aura: breeze"},{"text":"wing","is":"āla: wing"}],"accepted":[],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"meaning","prompt":"āra","reading":null,"tags":null,"ask":"Give the meaning","note":"āra, ārae, f.","choices":["citadel","weapons","altar","skill, art"],"answers":["altar"],"entry":"āra, ārae, f.","meaning":"altar","skill":"meaning:āra","decoys":[{"text":"skill, art","is":"ars: skill, art"},{"text":"weapons","is":"arma: weapons"},{"text":"citadel","is":"arx: citadel"}],"accepted":[],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"latin","prompt":"gift","reading":null,"tags":null,"ask":"Give the Latin","note":"noun","choices":["dolus","dolor","domus","dōnum"],"answers":["dōnum","mūnus"],"entry":"dōnum, dōnī, n.","meaning":"gift","skill":"meaning:dōnum","decoys":[{"text":"domus","is":"domus: house, home"},{"text":"dolus","is":"dolus: trick"},{"text":"dolor","is":"dolor: pain, grief"}],"accepted":[],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"latin","prompt":"horse","reading":null,"tags":null,"ask":"Give the Latin","note":"noun","choices":["reus","servus","equus","eques"],"answers":["equus"],"entry":"equus, equī, m.","meaning":"horse","skill":"meaning:equus","decoys":[{"text":"eques","is":"eques: horseman"},{"text":"servus","is":"servus: slave"},{"text":"reus","is":"reus: defendant"}],"accepted":[],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"meaning","prompt":"puella","reading":null,"tags":null,"ask":"Give the meaning","note":"puella, puellae, f.","choices":["boy","star","fight","girl"],"answers":["girl"],"entry":"puella, puellae, f.","meaning":"girl","skill":"meaning:puella","decoys":[{"text":"boy","is":"puer: boy"},{"text":"star","is":"stēlla: star"},{"text":"fight","is":"pugna: fight"}],"accepted":[],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"latin","prompt":"rose","reading":null,"tags":null,"ask":"Give the Latin","note":"noun","choices":["rōbur","Rōma","rosa","rāmus"],"answers":["rosa"],"entry":"rosa, rosae, f.","meaning":"rose","skill":"meaning:rosa","decoys":[{"text":"Rōma","is":"Rōma: Rome"},{"text":"rōbur","is":"rōbur: oak, strength"},{"text":"rāmus","is":"rāmus: branch"}],"accepted":[],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"meaning","prompt":"servus","reading":null,"tags":null,"ask":"Give the meaning","note":"servus, servī, m.","choices":["slave","talk, conversation","feeling, sense","senate"],"answers":["slave"],"entry":"servus, servī, m.","meaning":"slave","skill":"meaning:servus","decoys":[{"text":"feeling, sense","is":"sēnsus: feeling, sense"},{"text":"senate","is":"senātus: senate"},{"text":"talk, conversation","is":"sermō: talk, conversation"}],"accepted":[],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"meaning","prompt":"via","reading":null,"tags":null,"ask":"Give the meaning","note":"via, viae, f.","choices":["road, way","life","force, (in the plural) strength","country house"],"answers":["road, way","road","way"],"entry":"via, viae, f.","meaning":"road, way","skill":"meaning:via","decoys":[{"text":"life","is":"vīta: life"},{"text":"country house","is":"vīlla: country house"},{"text":"force, (in the plural) strength","is":"vīs: force, (in the plural) strength"}],"accepted":[],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"latin","prompt":"country house","reading":null,"tags":null,"ask":"Give the Latin","note":"noun","choices":["vīta","vīlla","vīnum","via"],"answers":["vīlla"],"entry":"vīlla, vīllae, f.","meaning":"country house","skill":"meaning:vīlla","decoys":[{"text":"vīta","is":"vīta: life"},{"text":"via","is":"via: road, way"},{"text":"vīnum","is":"vīnum: wine"}],"accepted":[],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"latin","prompt":"friend","reading":null,"tags":null,"ask":"Give the Latin","note":"noun","choices":["amnis","amīcus","animus","amīcitia"],"answers":["amīcus","amīca"],"entry":"amīcus, amīcī, m.","meaning":"friend","skill":"meaning:amīcus","decoys":[{"text":"amīcitia","is":"amīcitia: friendship"},{"text":"animus","is":"animus: mind, spirit"},{"text":"amnis","is":"amnis: river"}],"accepted":[],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"latin","prompt":"water","reading":null,"tags":null,"ask":"Give the Latin","note":"noun","choices":["aqua","avus","aquila","aura"],"answers":["aqua"],"entry":"aqua, aquae, f.","meaning":"water","skill":"meaning:aqua","decoys":[{"text":"aquila","is":"aquila: eagle"},{"text":"aura","is":"aura: breeze"},{"text":"avus","is":"avus: grandfather"}],"accepted":[],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"latin","prompt":"altar","reading":null,"tags":null,"ask":"Give the Latin","note":"noun","choices":["ars","arma","arx","āra"],"answers":["āra"],"entry":"āra, ārae, f.","meaning":"altar","skill":"meaning:āra","decoys":[{"text":"arx","is":"arx: citadel"},{"text":"arma","is":"arma: weapons"},{"text":"ars","is":"ars: skill, art"}],"accepted":[],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"meaning","prompt":"dōnum","reading":null,"tags":null,"ask":"Give the meaning","note":"dōnum, dōnī, n.","choices":["trick","gift","loss, damage","house, home"],"answers":["gift"],"entry":"dōnum, dōnī, n.","meaning":"gift","skill":"meaning:dōnum","decoys":[{"text":"house, home","is":"domus: house, home"},{"text":"loss, damage","is":"damnum: loss, damage"},{"text":"trick","is":"dolus: trick"}],"accepted":[],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"meaning","prompt":"equus","reading":null,"tags":null,"ask":"Give the meaning","note":"equus, equī, m.","choices":["way out, outcome","wood, grove","horseman","horse"],"answers":["horse"],"entry":"equus, equī, m.","meaning":"horse","skill":"meaning:equus","decoys":[{"text":"horseman","is":"eques: horseman"},{"text":"way out, outcome","is":"exitus: way out, outcome"},{"text":"wood, grove","is":"nemus: wood, grove"}],"accepted":[],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"latin","prompt":"girl","reading":null,"tags":null,"ask":"Give the Latin","note":"noun","choices":["puer","stēlla","pugna","puella"],"answers":["puella"],"entry":"puella, puellae, f.","meaning":"girl","skill":"meaning:puella","decoys":[{"text":"puer","is":"puer: boy"},{"text":"pugna","is":"pugna: fight"},{"text":"stēlla","is":"stēlla: star"}],"accepted":[],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"meaning","prompt":"rosa","reading":null,"tags":null,"ask":"Give the meaning","note":"rosa, rosae, f.","choices":["rose","Rome","oak, strength","defendant"],"answers":["rose"],"entry":"rosa, rosae, f.","meaning":"rose","skill":"meaning:rosa","decoys":[{"text":"Rome","is":"Rōma: Rome"},{"text":"oak, strength","is":"rōbur: oak, strength"},{"text":"defendant","is":"reus: defendant"}],"accepted":[],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"latin","prompt":"slave","reading":null,"tags":null,"ask":"Give the Latin","note":"noun","choices":["sēnsus","sermō","servus","senātus"],"answers":["servus"],"entry":"servus, servī, m.","meaning":"slave","skill":"meaning:servus","decoys":[{"text":"sēnsus","is":"sēnsus: feeling, sense"},{"text":"sermō","is":"sermō: talk, conversation"},{"text":"senātus","is":"senātus: senate"}],"accepted":[],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"latin","prompt":"road, way","reading":null,"tags":null,"ask":"Give the Latin","note":"noun","choices":["vīlla","via","vīs","vir"],"answers":["via","modus"],"entry":"via, viae, f.","meaning":"road, way","skill":"meaning:via","decoys":[{"text":"vir","is":"vir: man"},{"text":"vīlla","is":"vīlla: country house"},{"text":"vīs","is":"vīs: force, (in the plural) strength"}],"accepted":[],"too_near":[],"entries":[],"parsings":[],"ruled":[]},{"kind":"meaning","prompt":"vīlla","reading":null,"tags":null,"ask":"Give the meaning","note":"vīlla, vīllae, f.","choices":["wine","country house","life","road, way"],"answers":["country house"],"entry":"vīlla, vīllae, f.","meaning":"country house","skill":"meaning:vīlla","decoys":[{"text":"road, way","is":"via: road, way"},{"text":"life","is":"vīta: life"},{"text":"wine","is":"vīnum: wine"}],"accepted":[],"too_near":[],"entries":[],"parsings":[],"ruled":[]}],"words":[],"english":false,"adjustments":[],"cost":5,"seconds":0,"led":false,"orders":[[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19]]}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(22,6,4752,'[{"type":"answer","right":false,"taken_for":"amīcitia: friendship","seat":0,"question":0,"given":"friendship","first":true,"comes_back":true,"ms":4752}]','775cb7821b85730','k1','{"answers":["friend"],"entry":"amīcus, amīcī, m.","meaning":"friend","result":"wrong","question":0,"kind":"meaning","prompt":"amīcus","reading":null,"given":"friendship","taken_for":"amīcitia: friendship","points":-5,"comes_back":true,"explanation":"Not quite. amīcus: friend\nYour answer belongs to amīcitia: friendship"}');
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
INSERT INTO teachers VALUES('own','Teacher','930a75d2d229d3719a4a3af536fee507586601cf77bf3cec3904b4af3a6564e8');
INSERT INTO teachers VALUES('43a8e1c83722','Magistra','7b8259fa11d2dc2ec2d33fa53c4a6de85742fa144ccd72f0f26a71b2193816fd');
CREATE TABLE classes (
  id               TEXT PRIMARY KEY,
  teacher          TEXT NOT NULL,
  name             TEXT NOT NULL,
  roster_only      INTEGER NOT NULL,
  handed_out_names INTEGER NOT NULL,
  public_scores    INTEGER NOT NULL,
  listed           INTEGER NOT NULL
, syllabus TEXT, case_order TEXT NOT NULL DEFAULT 'american', year INTEGER NOT NULL DEFAULT 1, archived INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO classes VALUES('f6ac4a959384','43a8e1c83722','Latin 8b',1,0,0,0,NULL,'american',2,0);
CREATE TABLE pupils (
  id              TEXT PRIMARY KEY,
  class           TEXT NOT NULL,
  name            TEXT NOT NULL,
  handed_out_name TEXT NOT NULL,
  extra_time      INTEGER NOT NULL,
  untimed         INTEGER NOT NULL
, enrolled INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO pupils VALUES('b24760f5a279','f6ac4a959384','Ada','Valiant Ibex',0,0,1);
INSERT INTO pupils VALUES('f4017df5ff2f','f6ac4a959384','Ben','Valiant Gazelle',0,0,1);
INSERT INTO pupils VALUES('376c2be47bea','f6ac4a959384','Cy','Crimson Penguin',0,0,1);
INSERT INTO pupils VALUES('9bac51f7c50d','f6ac4a959384','Dee','Amber Condor',0,0,1);
CREATE TABLE pupil_devices (
  pupil  TEXT NOT NULL,
  player TEXT NOT NULL,
  typed  TEXT NOT NULL, confirmed INTEGER NOT NULL DEFAULT 1, stand_in TEXT NOT NULL DEFAULT '', first_seen_at INTEGER,
  PRIMARY KEY (pupil, player, typed)
) STRICT, WITHOUT ROWID;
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
  pupil  TEXT NOT NULL, device TEXT,
  PRIMARY KEY (lesson, pupil)
) STRICT, WITHOUT ROWID;
CREATE TABLE activities (
  lesson     INTEGER NOT NULL,
  number     INTEGER NOT NULL,
  game       TEXT NOT NULL,
  title      TEXT NOT NULL,
  score_unit TEXT NOT NULL,
  started_at INTEGER NOT NULL, options TEXT, board TEXT, settings TEXT NOT NULL DEFAULT '', settings_text TEXT NOT NULL DEFAULT '',
  PRIMARY KEY (lesson, number)
) STRICT, WITHOUT ROWID;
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
INSERT INTO erased VALUES('card','3626677b68b421d6e9865ff61f3b4ddb8872ec782617f21c53ee8c7921b3f927');
CREATE TABLE merged_pupils (
  pupil     TEXT NOT NULL,
  former_id TEXT NOT NULL,
  PRIMARY KEY (pupil, former_id)
) STRICT, WITHOUT ROWID;
CREATE TABLE visitors (
  class  TEXT NOT NULL,
  player TEXT NOT NULL,
  pupil  TEXT NOT NULL, by_card INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (class, player, pupil)
) STRICT, WITHOUT ROWID;
INSERT INTO visitors VALUES('f6ac4a959384','6e75322cc28a769','376c2be47bea',1);
INSERT INTO visitors VALUES('f6ac4a959384','775cb7821b85730','9bac51f7c50d',1);
INSERT INTO visitors VALUES('f6ac4a959384','90956ba590c428f','f4017df5ff2f',1);
INSERT INTO visitors VALUES('f6ac4a959384','e1fe8db0c5eb433','b24760f5a279',1);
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
INSERT INTO lists VALUES(1,'class','f6ac4a959384','vocabulary','five','Five',3,172,'{"adjectives":0,"chapters":[],"entries":5,"macrons":true,"nouns":5,"others":0,"problems":0,"verbs":0}','{"columns":null,"corrections":[],"macrons":"ask"}',replace('rēx, rēgis, m.: king\nvia, viae, f.: road\nnāvis, nāvis, f.: ship\nhortus, hortī, m.: garden\ntemplum, templī, n.: temple','\n',char(10)),'{"chapters":[],"columns":[{"header":"","role":"entry","samples":["rēx, rēgis, m.","via, viae, f.","nāvis, nāvis, f."]},{"header":"","role":"meaning","samples":["king","road","ship"]}],"notes":[],"problems":[],"skipped":[],"words":[{"chapter":"","entry":"rēx, rēgis, m.","inflected":{"conjugation":"1","declension":3,"genders":["m"],"governs":"","is_name":false,"meaning":"king","numbers":"both","other_perfect":"","part":"noun","parts":["rēx","rēgis"],"passive":"unknown","shows_lengths":true,"stem":"rēg"},"line":1,"meaning":"king","part":"noun","source":"rēx, rēgis, m.: king"},{"chapter":"","entry":"via, viae, f.","inflected":{"conjugation":"1","declension":1,"genders":["f"],"governs":"","is_name":false,"meaning":"road","numbers":"both","other_perfect":"","part":"noun","parts":["via","viae"],"passive":"unknown","shows_lengths":true,"stem":"vi"},"line":2,"meaning":"road","part":"noun","source":"via, viae, f.: road"},{"chapter":"","entry":"nāvis, nāvis, f.","inflected":{"conjugation":"1","declension":3,"genders":["f"],"governs":"","is_name":false,"meaning":"ship","numbers":"both","other_perfect":"","part":"noun","parts":["nāvis","nāvis"],"passive":"unknown","shows_lengths":true,"stem":"nāv"},"line":3,"meaning":"ship","part":"noun","source":"nāvis, nāvis, f.: ship"},{"chapter":"","entry":"hortus, hortī, m.","inflected":{"conjugation":"1","declension":2,"genders":["m"],"governs":"","is_name":false,"meaning":"garden","numbers":"both","other_perfect":"","part":"noun","parts":["hortus","hortī"],"passive":"unknown","shows_lengths":true,"stem":"hort"},"line":4,"meaning":"garden","part":"noun","source":"hortus, hortī, m.: garden"},{"chapter":"","entry":"templum, templī, n.","inflected":{"conjugation":"1","declension":2,"genders":["n"],"governs":"","is_name":false,"meaning":"temple","numbers":"both","other_perfect":"","part":"noun","parts":["templum","templī"],"passive":"unknown","shows_lengths":true,"stem":"templ"},"line":5,"meaning":"temple","part":"noun","source":"templum, templī, n.: temple"}]}');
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
INSERT INTO attempts VALUES(1,NULL,NULL,1,'b24760f5a279','e1fe8db0c5eb433','verba','right','["meaning:via"]','[]','[]',1798882775148,'{"kind":"meaning","prompt":"via","entry":"via, viae, f.","meaning":"road","expected":"road","given":"road","taken_for":"","key":"","worth":10,"ms":8912}',1,0,0);
INSERT INTO attempts VALUES(2,NULL,NULL,1,'b24760f5a279','e1fe8db0c5eb433','verba','right','["meaning:nāvis"]','[]','[]',1798882784928,'{"kind":"meaning","prompt":"nāvis","entry":"nāvis, nāvis, f.","meaning":"ship","expected":"ship","given":"ship","taken_for":"","key":"","worth":10,"ms":9780}',1,0,0);
INSERT INTO attempts VALUES(3,NULL,NULL,1,'b24760f5a279','e1fe8db0c5eb433','verba','right','["meaning:hortus"]','[]','[]',1798882794794,'{"kind":"meaning","prompt":"hortus","entry":"hortus, hortī, m.","meaning":"garden","expected":"garden","given":"garden","taken_for":"","key":"","worth":10,"ms":9867}',1,0,0);
INSERT INTO attempts VALUES(4,NULL,NULL,1,'b24760f5a279','e1fe8db0c5eb433','verba','right','["meaning:templum"]','[]','[]',1798882804102,'{"kind":"meaning","prompt":"templum","entry":"templum, templī, n.","meaning":"temple","expected":"temple","given":"temple","taken_for":"","key":"","worth":10,"ms":9307}',1,0,0);
INSERT INTO attempts VALUES(5,NULL,NULL,1,'b24760f5a279','e1fe8db0c5eb433','verba','right','["meaning:rēx"]','[]','[]',1798882813321,'{"kind":"meaning","prompt":"rēx","entry":"rēx, rēgis, m.","meaning":"king","expected":"king","given":"king","taken_for":"","key":"","worth":10,"ms":9219}',1,0,0);
INSERT INTO attempts VALUES(6,NULL,NULL,2,'b24760f5a279','e1fe8db0c5eb433','verba','wrong','["meaning:nāvis"]','[]','[]',1798882823541,'{"kind":"meaning","prompt":"nāvis","entry":"nāvis, nāvis, f.","meaning":"ship","expected":"ship","given":"xyzzy","taken_for":"","key":"xyzzy","worth":10,"ms":4674}',2,0,0);
INSERT INTO attempts VALUES(7,NULL,NULL,2,'b24760f5a279','e1fe8db0c5eb433','verba','right','["meaning:rēx"]','[]','[]',1798882832291,'{"kind":"meaning","prompt":"rēx","entry":"rēx, rēgis, m.","meaning":"king","expected":"king","given":"king","taken_for":"","key":"","worth":10,"ms":8750}',2,0,0);
INSERT INTO attempts VALUES(8,NULL,NULL,2,'b24760f5a279','e1fe8db0c5eb433','verba','right','["meaning:via"]','[]','[]',1798882840258,'{"kind":"meaning","prompt":"via","entry":"via, viae, f.","meaning":"road","expected":"road","given":"road","taken_for":"","key":"","worth":10,"ms":7967}',2,0,0);
INSERT INTO attempts VALUES(9,NULL,NULL,2,'b24760f5a279','e1fe8db0c5eb433','verba','right','["meaning:templum"]','[]','[]',1798882848452,'{"kind":"meaning","prompt":"templum","entry":"templum, templī, n.","meaning":"temple","expected":"temple","given":"temple","taken_for":"","key":"","worth":10,"ms":8194}',2,0,0);
INSERT INTO attempts VALUES(10,NULL,NULL,2,'b24760f5a279','e1fe8db0c5eb433','verba','right','["meaning:hortus"]','[]','[]',1798882862831,'{"kind":"meaning","prompt":"hortus","entry":"hortus, hortī, m.","meaning":"garden","expected":"garden","given":"garden","taken_for":"","key":"","worth":10,"ms":6647}',2,0,0);
INSERT INTO attempts VALUES(11,NULL,NULL,2,'f4017df5ff2f','90956ba590c428f','verba','right','["meaning:nāvis"]','[]','[]',1798882873072,'{"kind":"meaning","prompt":"nāvis","entry":"nāvis, nāvis, f.","meaning":"ship","expected":"ship","given":"ship","taken_for":"","key":"","worth":10,"ms":3461}',4,0,0);
INSERT INTO attempts VALUES(12,NULL,NULL,2,'f4017df5ff2f','90956ba590c428f','verba','right','["meaning:templum"]','[]','[]',1798882876935,'{"kind":"meaning","prompt":"templum","entry":"templum, templī, n.","meaning":"temple","expected":"temple","given":"temple","taken_for":"","key":"","worth":10,"ms":3863}',4,0,0);
INSERT INTO attempts VALUES(13,NULL,NULL,2,'376c2be47bea','6e75322cc28a769','verba','right','["meaning:templum"]','[]','[]',1798882886050,'{"kind":"meaning","prompt":"templum","entry":"templum, templī, n.","meaning":"temple","expected":"temple","given":"temple","taken_for":"","key":"","worth":10,"ms":5172}',5,0,0);
INSERT INTO attempts VALUES(14,NULL,NULL,4,'9bac51f7c50d','775cb7821b85730','verba','wrong','["meaning:amīcus"]','[]','[]',1798882900991,'{"kind":"meaning","prompt":"amīcus","entry":"amīcus, amīcī, m.","meaning":"friend","expected":"friend","given":"friendship","taken_for":"amīcitia: friendship","key":"","worth":15,"ms":4752}',6,0,0);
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
CREATE TABLE past_years (
  class    TEXT NOT NULL,
  year     INTEGER NOT NULL,
  name     TEXT NOT NULL,
  ended_at INTEGER NOT NULL,
  PRIMARY KEY (class, year)
) STRICT, WITHOUT ROWID;
INSERT INTO past_years VALUES('f6ac4a959384',1,'Latin 7b',1798882817781);
CREATE TABLE cards (
  pupil     TEXT PRIMARY KEY,
  code_hash TEXT NOT NULL,
  issued_at INTEGER NOT NULL,
  used_at   INTEGER
) STRICT, WITHOUT ROWID;
INSERT INTO cards VALUES('376c2be47bea','fa30297a77030ee2c7f242ef60e37e2b10f2462805cc64c5946447b787249325',1798882886082,NULL);
INSERT INTO cards VALUES('9bac51f7c50d','ebc96037f5b6b709bc576da7a00339d027104b64d33892d15425e10e00e3888f',1798882760804,1798882886233);
INSERT INTO cards VALUES('b24760f5a279','481eab7194194aabd9ecd5585ddc34f927377ec4af7f1978e3d0444768eedad6',1798882760803,1798882760990);
INSERT INTO cards VALUES('f4017df5ff2f','8692f254b6292e0408370326433a3bd3b370b0c6d476b3b8b67c437c28475599',1798882760804,1798882866543);
CREATE TABLE sign_ins (
  player  TEXT PRIMARY KEY,
  pupil   TEXT NOT NULL,
  own     INTEGER NOT NULL,
  seen_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO sign_ins VALUES('775cb7821b85730','9bac51f7c50d',1,1798882886233);
INSERT INTO sign_ins VALUES('90956ba590c428f','f4017df5ff2f',0,1798882866543);
INSERT INTO sign_ins VALUES('e1fe8db0c5eb433','b24760f5a279',1,1798882760990);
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
INSERT INTO assignments VALUES(1,'f6ac4a959384',1,'Last year''s','verba','{"answering":"type","kinds":["meaning"],"macrons":true,"questions":5,"seconds":0,"vocabulary":"Five"}','games',1,1798882766210,1577836800000);
INSERT INTO assignments VALUES(2,'f6ac4a959384',2,'Five words','verba','{"answering":"type","kinds":["meaning"],"macrons":true,"questions":5,"seconds":0,"vocabulary":"Five"}','games',1,1798882817899,4070908800000);
INSERT INTO assignments VALUES(3,'f6ac4a959384',2,'Bog','bog','{"bare_q":false,"board":"acdtcreovbioatwl","cancel_shared":false,"letters":"cubes","min_length":3,"reuse":"none","richness":"any","seconds":600,"size":4}','right',2,1798882818787,4070908800000);
INSERT INTO assignments VALUES(4,'f6ac4a959384',0,'Practice','verba','{}','games',0,1798882896226,NULL);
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
INSERT INTO homework_games VALUES(1,1,'b24760f5a279',1798882766234,1798882813321,47085,0,1);
INSERT INTO homework_games VALUES(2,2,'b24760f5a279',1798882818850,1798882862831,43965,0,1);
INSERT INTO homework_games VALUES(3,3,'b24760f5a279',1798882866508,1798882866522,3,1,0);
INSERT INTO homework_games VALUES(4,2,'f4017df5ff2f',1798882869605,1798882876935,7324,0,0);
INSERT INTO homework_games VALUES(5,2,'376c2be47bea',1798882880869,1798882886050,5172,0,0);
INSERT INTO homework_games VALUES(6,4,'9bac51f7c50d',1798882896226,1798882900991,4752,0,0);
CREATE TABLE homework_marks (
  assignment  INTEGER NOT NULL,
  pupil       TEXT NOT NULL,
  tries       INTEGER NOT NULL,
  right_tries INTEGER NOT NULL,
  progress    INTEGER NOT NULL,
  done_at     INTEGER,
  PRIMARY KEY (assignment, pupil)
) STRICT, WITHOUT ROWID;
INSERT INTO homework_marks VALUES(1,'b24760f5a279',5,5,1,1798882813321);
INSERT INTO homework_marks VALUES(2,'376c2be47bea',1,1,0,NULL);
INSERT INTO homework_marks VALUES(2,'b24760f5a279',5,4,1,1798882862831);
INSERT INTO homework_marks VALUES(2,'f4017df5ff2f',2,2,0,NULL);
INSERT INTO homework_marks VALUES(3,'b24760f5a279',0,0,1,NULL);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('lists',1);
INSERT INTO sqlite_sequence VALUES('assignments',4);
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
CREATE INDEX devices_by_player ON pupil_devices (player);
CREATE INDEX results_outside_lessons ON results (player) WHERE class IS NULL;
CREATE INDEX attempts_by_lesson ON attempts (lesson, pupil);
CREATE INDEX sign_ins_by_pupil ON sign_ins (pupil);
CREATE INDEX assignments_by_class ON assignments (class, year);
CREATE INDEX homework_games_by_pupil ON homework_games (pupil, assignment);
CREATE INDEX attempts_by_assignment ON attempts (assignment, pupil, kind, at) WHERE assignment IS NOT NULL;
CREATE INDEX attempts_by_pupil ON attempts (pupil, at, id, kind, skills, forms);
CREATE VIEW occasions (class, lesson, assignment) AS
  SELECT class, id, NULL FROM lessons UNION ALL SELECT class, NULL, id FROM assignments;
CREATE INDEX typed_attempts ON attempts (lesson, assignment, json_extract(skills, '$[0]'))
  WHERE json_extract(answer, '$.key') != '';
CREATE TRIGGER device_added AFTER INSERT ON pupil_devices BEGIN
  DELETE FROM visitors WHERE player = new.player AND pupil != '' AND pupil NOT IN (SELECT id FROM pupils)
    AND (SELECT count(*) FROM visitors WHERE player = new.player) >= 20;
  INSERT INTO visitors (class, player, pupil) SELECT class, new.player, id FROM pupils WHERE id = new.pupil
    ON CONFLICT DO NOTHING;
END;
COMMIT;
