-- A database in format 3, dumped after its server was killed. Never edit it.
PRAGMA application_id = 1280656469;
PRAGMA user_version = 3;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE players (
  id         TEXT PRIMARY KEY,
  token_hash TEXT NOT NULL UNIQUE,
  name       TEXT NOT NULL,
  created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO players VALUES('327d16d90944e4e','348bd75bbe4459a0a9d2f6d9456a5f9b33bb822e38aa0595b86bdd4f391c8dc8','Ada',1798223939494);
INSERT INTO players VALUES('4001a8a5780ae4d','8d394df474394929c59dc8c9699078137bd43d9f10601c70aa5275e853a22bb3','Dee',1798223939500);
INSERT INTO players VALUES('5900549499fa0b9','f9728e1e53b8fbd650146e4b74ed895406ef2482bc517c2ce3d1aca3c7708e79','Ben',1798223939497);
INSERT INTO players VALUES('f289a624f180048','708d4ffd1cb9c8eb5f98ed4df7522d27b8acecfe1ee6ca881fb4b21a9394a351','Cy',1798223939498);
CREATE TABLE suspensions (
  player TEXT NOT NULL,
  board  TEXT NOT NULL,
  PRIMARY KEY (player, board)
) STRICT, WITHOUT ROWID;
CREATE TABLE rooms (
  code   TEXT PRIMARY KEY,
  roster TEXT NOT NULL
) STRICT;
INSERT INTO rooms VALUES('JCCJ','{"game":"dracones","game_id":1,"host":"327d16d90944e4e","options":{"cases":["nom","gen","dat","acc","abl"],"declensions":[1,2,3,4,5],"layout":"standard","macrons":true,"seconds":0,"tiles":[{"kind":"noun","text":"hircī","x":0,"y":0,"z":0},{"kind":"adjective","text":"rōscidōs","x":2,"y":0,"z":0},{"kind":"noun","text":"rēgēs","x":4,"y":0,"z":0},{"kind":"adjective","text":"bonī","x":6,"y":0,"z":0},{"kind":"praemium","text":"praemium","x":8,"y":0,"z":0},{"kind":"praemium","text":"praemium","x":6,"y":0,"z":1}],"vocabulary":"year 8"},"paused":true,"private":false,"round":1,"seats":[{"computer":null,"left":false,"name":"Ada","player":"327d16d90944e4e","suspended":false}],"spectators":[]}');
INSERT INTO rooms VALUES('PRJK','{"game":"parimpar","game_id":2,"host":"5900549499fa0b9","options":{"level":8,"macrons":true,"own_level":{"conjugations":["1","2","3","3io","4","irregular"],"deponents":false,"moods":["ind"],"name":"Mine","tenses":["pres","perf"],"value":30,"voices":["act"]},"seconds":600,"table":"shared","tiles":[{"colour":"red","text":"amō"},{"colour":"red","text":"amās"},{"colour":"red","text":"amat"},{"colour":"red","text":"amāmus"},{"colour":"red","text":"amātis"},{"colour":"red","text":"amant"}]},"paused":true,"private":false,"round":1,"seats":[{"computer":null,"left":false,"name":"Ben","player":"5900549499fa0b9","suspended":false},{"computer":null,"left":false,"name":"Cy","player":"f289a624f180048","suspended":false}],"spectators":[]}');
INSERT INTO rooms VALUES('KCFT','{"game":"parimpar","game_id":3,"host":"4001a8a5780ae4d","options":{"level":7,"macrons":true,"seconds":0,"table":"own"},"paused":false,"private":false,"round":1,"seats":[{"computer":null,"left":false,"name":"Dee","player":"4001a8a5780ae4d","suspended":false}],"spectators":[]}');
CREATE TABLE room_clocks (
  room        TEXT PRIMARY KEY,
  game        INTEGER NOT NULL,
  game_ms     INTEGER NOT NULL,
  attended_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO room_clocks VALUES('JCCJ',1,12,1798223941377);
INSERT INTO room_clocks VALUES('KCFT',3,104,1798223941377);
INSERT INTO room_clocks VALUES('PRJK',2,10,1798223941377);
CREATE TABLE room_retries (
  room    TEXT PRIMARY KEY,
  replies TEXT NOT NULL
) STRICT;
INSERT INTO room_retries VALUES('KCFT','{}');
CREATE TABLE games (
  id          INTEGER PRIMARY KEY,
  type        TEXT NOT NULL,
  room        TEXT NOT NULL,
  options     TEXT NOT NULL,
  started_at  INTEGER NOT NULL,
  finished_at INTEGER,
  record      TEXT
) STRICT;
INSERT INTO games VALUES(1,'dracones','JCCJ','{"cases":["nom","gen","dat","acc","abl"],"declensions":[1,2,3,4,5],"layout":"standard","macrons":true,"seconds":0,"tiles":[{"kind":"noun","text":"hircī","x":0,"y":0,"z":0},{"kind":"adjective","text":"rōscidōs","x":2,"y":0,"z":0},{"kind":"noun","text":"rēgēs","x":4,"y":0,"z":0},{"kind":"adjective","text":"bonī","x":6,"y":0,"z":0},{"kind":"praemium","text":"praemium","x":8,"y":0,"z":0},{"kind":"praemium","text":"praemium","x":6,"y":0,"z":1}],"vocabulary":"year 8"}',1798223939679,NULL,NULL);
INSERT INTO games VALUES(2,'parimpar','PRJK','{"level":8,"macrons":true,"own_level":{"conjugations":["1","2","3","3io","4","irregular"],"deponents":false,"moods":["ind"],"name":"Mine","tenses":["pres","perf"],"value":30,"voices":["act"]},"seconds":600,"table":"shared","tiles":[{"colour":"red","text":"amō"},{"colour":"red","text":"amās"},{"colour":"red","text":"amat"},{"colour":"red","text":"amāmus"},{"colour":"red","text":"amātis"},{"colour":"red","text":"amant"}]}',1798223939721,NULL,NULL);
INSERT INTO games VALUES(3,'parimpar','KCFT','{"level":7,"macrons":true,"seconds":0,"table":"own"}',1798223939821,1798223939929,'[[0,[{"level":{"conjugations":["1","2","3","3io","4","irregular"],"deponents":false,"moods":["ind","subj"],"name":"Level 7","tenses":["pres","impf","perf"],"value":70,"voices":["act","pass"]},"macrons":true,"seats":1,"seconds":0,"shared":false,"tiles":[{"colour":"blue","inside":["pres.ind.act.1.sg"],"text":"intersum","words":[["intersum, interesse, interfuī, interfutūrus + dat.","to take part in",["pres.ind.act.1.sg"]]]},{"colour":"green","inside":["perf.subj.act.3.pl"],"text":"nāvigāverint","words":[["nāvigō, nāvigāre, nāvigāvī, nāvigātum","to sail",["futp.ind.act.3.pl","perf.subj.act.3.pl"]]]},{"colour":"green","inside":["impf.ind.act.3.sg"],"text":"cōnstituēbat","words":[["cōnstituō, cōnstituere, cōnstituī, cōnstitūtum","to decide, to set up",["impf.ind.act.3.sg"]]]},{"colour":"red","inside":["pres.ind.act.3.sg"],"text":"abest","words":[["absum, abesse, āfuī, āfutūrus","to be away",["pres.ind.act.3.sg"]]]},{"colour":"green","inside":["perf.ind.pass.3.pl"],"text":"fugātī sunt","words":[["fugō, fugāre, fugāvī, fugātum","to put to flight",["perf.ind.pass.3.pl"]]]},{"colour":"blue","inside":["perf.ind.pass.3.sg"],"text":"parātus est","words":[["parō, parāre, parāvī, parātum","to get ready",["perf.ind.pass.3.sg"]]]},{"colour":"green","inside":["perf.subj.act.3.pl"],"text":"habitāverint","words":[["habitō, habitāre, habitāvī, habitātum","to live (in a place)",["futp.ind.act.3.pl","perf.subj.act.3.pl"]]]},{"colour":"green","inside":["perf.subj.act.3.pl"],"text":"docuerint","words":[["doceō, docēre, docuī, doctum","to teach",["futp.ind.act.3.pl","perf.subj.act.3.pl"]]]},{"colour":"blue","inside":["impf.ind.pass.3.pl"],"text":"referēbantur","words":[["referō, referre, rettulī, relātum","to bring back, to report",["impf.ind.pass.3.pl"]]]},{"colour":"blue","inside":["perf.ind.act.3.sg"],"text":"clāmāvit","words":[["clāmō, clāmāre, clāmāvī, clāmātum","to shout",["perf.ind.act.3.sg"]]]},{"colour":"blue","inside":["perf.ind.act.1.pl"],"text":"cōnspeximus","words":[["cōnspiciō, cōnspicere, cōnspexī, cōnspectum","to catch sight of",["perf.ind.act.1.pl"]]]},{"colour":"red","inside":["pres.ind.pass.3.pl"],"text":"pōnuntur","words":[["pōnō, pōnere, posuī, positum","to put",["pres.ind.pass.3.pl"]]]},{"colour":"green","inside":["pres.ind.act.3.sg"],"text":"imperat","words":[["imperō, imperāre, imperāvī, imperātum + dat.","to order",["pres.ind.act.3.sg"]]]},{"colour":"blue","inside":["impf.ind.act.3.sg"],"text":"redībat","words":[["redeō, redīre, rediī, reditum","to go back",["impf.ind.act.3.sg"]]]},{"colour":"green","inside":["pres.ind.pass.1.sg"],"text":"habeor","words":[["habeō, habēre, habuī, habitum","to have, to hold",["pres.ind.pass.1.sg"]]]},{"colour":"red","inside":["pres.subj.pass.3.pl"],"text":"retineantur","words":[["retineō, retinēre, retinuī, retentum","to hold back",["pres.subj.pass.3.pl"]]]},{"colour":"blue","inside":["impf.ind.act.2.sg"],"text":"nesciēbās","words":[["nesciō, nescīre, nescīvī, nescītum","to be unaware, not to know",["impf.ind.act.2.sg"]]]},{"colour":"green","inside":["perf.ind.act.3.sg"],"text":"praebuit","words":[["praebeō, praebēre, praebuī, praebitum","to offer, to provide",["perf.ind.act.3.sg"]]]},{"colour":"green","inside":["impf.subj.pass.2.pl"],"text":"putārēminī","words":[["putō, putāre, putāvī, putātum","to think, to consider",["impf.subj.pass.2.pl"]]]},{"colour":"red","inside":["impf.ind.pass.2.sg"],"text":"afferēbāris","words":[["afferō, afferre, attulī, allātum","to bring",["impf.ind.pass.2.sg"]]]},{"colour":"red","inside":["pres.ind.act.2.sg"],"text":"portās","words":[["portō, portāre, portāvī, portātum","to carry",["pres.ind.act.2.sg"]]]},{"colour":"red","inside":["perf.ind.act.3.sg"],"text":"dīxit","words":[["dīcō, dīcere, dīxī, dictum","to say",["perf.ind.act.3.sg"]]]},{"colour":"green","inside":["pres.ind.act.1.sg"],"text":"cantō","words":[["cantō, cantāre, cantāvī, cantātum","to sing",["pres.ind.act.1.sg"]]]},{"colour":"red","inside":["impf.subj.pass.1.pl"],"text":"prohibērēmur","words":[["prohibeō, prohibēre, prohibuī, prohibitum","to prevent",["impf.subj.pass.1.pl"]]]},{"colour":"blue","inside":["impf.subj.pass.3.pl"],"text":"vocārentur","words":[["vocō, vocāre, vocāvī, vocātum","to call",["impf.subj.pass.3.pl"]]]},{"colour":"blue","inside":["pres.subj.pass.3.pl"],"text":"ferantur","words":[["ferō, ferre, tulī, lātum","to carry, to put up with",["pres.subj.pass.3.pl"]]]},{"colour":"green","inside":["impf.ind.act.2.sg"],"text":"mūniēbās","words":[["mūniō, mūnīre, mūnīvī, mūnītum","to fortify, to protect",["impf.ind.act.2.sg"]]]},{"colour":"red","inside":["perf.ind.act.1.sg"],"text":"auxī","words":[["augeō, augēre, auxī, auctum","to increase",["perf.ind.act.1.sg"]]]},{"colour":"blue","inside":["impf.ind.act.1.sg"],"text":"cēlābam","words":[["cēlō, cēlāre, cēlāvī, cēlātum","to hide",["impf.ind.act.1.sg"]]]},{"colour":"red","inside":["perf.ind.act.2.sg"],"text":"aedificāvistī","words":[["aedificō, aedificāre, aedificāvī, aedificātum","to build",["perf.ind.act.2.sg"]]]},{"colour":"red","inside":["impf.subj.act.3.sg"],"text":"terrēret","words":[["terreō, terrēre, terruī, territum","to frighten",["impf.subj.act.3.sg"]]]},{"colour":"blue","inside":["pres.subj.act.2.sg"],"text":"pariās","words":[["pariō, parere, peperī, partum","to give birth to, to produce",["pres.subj.act.2.sg"]]]},{"colour":"green","inside":["pres.subj.pass.3.pl"],"text":"cōgantur","words":[["cōgō, cōgere, coēgī, coāctum","to force, to gather",["pres.subj.pass.3.pl"]]]},{"colour":"blue","inside":["impf.ind.act.3.pl"],"text":"festīnābant","words":[["festīnō, festīnāre, festīnāvī, festīnātum","to hurry",["impf.ind.act.3.pl"]]]},{"colour":"blue","inside":["pres.ind.act.2.pl"],"text":"trahitis","words":[["trahō, trahere, trāxī, tractum","to drag",["pres.ind.act.2.pl"]]]},{"colour":"green","inside":["perf.subj.act.1.sg"],"text":"voluerim","words":[["volō, velle, voluī, –","to want",["perf.subj.act.1.sg"]]]}],"type":"deal"}]],[3,[{"fails":[],"points":-5,"readings":["perf.subj.act.3.pl","perf.subj.act.3.pl","perf.subj.act.3.pl"],"result":"wrong","seat":0,"tiles":[1,6,7],"type":"no_more"}]],[5,[{"fails":[],"points":-10,"readings":["perf.subj.act.3.pl","perf.subj.act.3.pl","perf.subj.act.3.pl"],"result":"wrong","seat":0,"shown":1,"tiles":[1,6,7],"type":"no_more"}]],[7,[{"fails":[],"points":-10,"readings":["perf.subj.act.3.pl","perf.subj.act.3.pl","perf.subj.act.3.pl"],"result":"wrong","seat":0,"shown":2,"tiles":[1,6,7],"type":"no_more"}]],[9,[{"fails":[],"points":-10,"readings":["perf.subj.act.3.pl","perf.subj.act.3.pl","perf.subj.act.3.pl"],"result":"wrong","seat":0,"shown":3,"tiles":[1,6,7],"type":"no_more"}]],[11,[{"points":0,"result":"right","seat":0,"tiles":[1,6,7],"type":"group"}]],[14,[{"fails":[],"points":-5,"readings":["impf.ind.act.3.sg","pres.ind.act.3.sg","perf.ind.act.3.sg"],"result":"wrong","seat":0,"tiles":[2,3,9],"type":"no_more"}]],[16,[{"fails":[],"points":-10,"readings":["impf.ind.act.3.sg","pres.ind.act.3.sg","perf.ind.act.3.sg"],"result":"wrong","seat":0,"shown":1,"tiles":[2,3,9],"type":"no_more"}]],[18,[{"fails":[],"points":-10,"readings":["impf.ind.act.3.sg","pres.ind.act.3.sg","perf.ind.act.3.sg"],"result":"wrong","seat":0,"shown":2,"tiles":[2,3,9],"type":"no_more"}]],[20,[{"fails":[],"points":-10,"readings":["impf.ind.act.3.sg","pres.ind.act.3.sg","perf.ind.act.3.sg"],"result":"wrong","seat":0,"shown":3,"tiles":[2,3,9],"type":"no_more"}]],[21,[{"points":0,"result":"right","seat":0,"tiles":[2,3,9],"type":"group"}]],[24,[{"fails":[],"points":-5,"readings":["perf.ind.pass.3.pl","impf.ind.pass.3.pl","pres.ind.pass.3.pl"],"result":"wrong","seat":0,"tiles":[4,8,11],"type":"no_more"}]],[26,[{"fails":[],"points":-10,"readings":["perf.ind.pass.3.pl","impf.ind.pass.3.pl","pres.ind.pass.3.pl"],"result":"wrong","seat":0,"shown":1,"tiles":[4,8,11],"type":"no_more"}]],[27,[{"fails":[],"points":-10,"readings":["perf.ind.pass.3.pl","impf.ind.pass.3.pl","pres.ind.pass.3.pl"],"result":"wrong","seat":0,"shown":2,"tiles":[4,8,11],"type":"no_more"}]],[29,[{"fails":[],"points":-10,"readings":["perf.ind.pass.3.pl","impf.ind.pass.3.pl","pres.ind.pass.3.pl"],"result":"wrong","seat":0,"shown":3,"tiles":[4,8,11],"type":"no_more"}]],[31,[{"points":0,"result":"right","seat":0,"tiles":[4,8,11],"type":"group"}]],[33,[{"fails":[],"points":-5,"readings":["pres.ind.act.1.sg","pres.ind.act.3.sg","pres.ind.act.2.sg"],"result":"wrong","seat":0,"tiles":[0,12,20],"type":"no_more"}]],[35,[{"fails":[],"points":-10,"readings":["pres.ind.act.1.sg","pres.ind.act.3.sg","pres.ind.act.2.sg"],"result":"wrong","seat":0,"shown":1,"tiles":[0,12,20],"type":"no_more"}]],[37,[{"fails":[],"points":-10,"readings":["pres.ind.act.1.sg","pres.ind.act.3.sg","pres.ind.act.2.sg"],"result":"wrong","seat":0,"shown":2,"tiles":[0,12,20],"type":"no_more"}]],[39,[{"fails":[],"points":-10,"readings":["pres.ind.act.1.sg","pres.ind.act.3.sg","pres.ind.act.2.sg"],"result":"wrong","seat":0,"shown":3,"tiles":[0,12,20],"type":"no_more"}]],[40,[{"points":0,"result":"right","seat":0,"tiles":[0,12,20],"type":"group"}]],[43,[{"fails":[],"points":-5,"readings":["perf.ind.act.3.sg","pres.ind.act.1.sg","impf.ind.act.2.sg"],"result":"wrong","seat":0,"tiles":[21,22,16],"type":"no_more"}]],[45,[{"fails":[],"points":-10,"readings":["perf.ind.act.3.sg","pres.ind.act.1.sg","impf.ind.act.2.sg"],"result":"wrong","seat":0,"shown":1,"tiles":[21,22,16],"type":"no_more"}]],[47,[{"fails":[],"points":-10,"readings":["perf.ind.act.3.sg","pres.ind.act.1.sg","impf.ind.act.2.sg"],"result":"wrong","seat":0,"shown":2,"tiles":[21,22,16],"type":"no_more"}]],[48,[{"fails":[],"points":-10,"readings":["perf.ind.act.3.sg","pres.ind.act.1.sg","impf.ind.act.2.sg"],"result":"wrong","seat":0,"shown":3,"tiles":[21,22,16],"type":"no_more"}]],[50,[{"points":0,"result":"right","seat":0,"tiles":[21,22,16],"type":"group"}]],[54,[{"fails":[],"points":-5,"readings":["impf.subj.pass.3.pl","impf.subj.pass.2.pl","impf.subj.pass.1.pl"],"result":"wrong","seat":0,"tiles":[24,18,23],"type":"no_more"}]],[56,[{"fails":[],"points":-10,"readings":["impf.subj.pass.3.pl","impf.subj.pass.2.pl","impf.subj.pass.1.pl"],"result":"wrong","seat":0,"shown":1,"tiles":[24,18,23],"type":"no_more"}]],[58,[{"fails":[],"points":-10,"readings":["impf.subj.pass.3.pl","impf.subj.pass.2.pl","impf.subj.pass.1.pl"],"result":"wrong","seat":0,"shown":2,"tiles":[24,18,23],"type":"no_more"}]],[59,[{"fails":[],"points":-10,"readings":["impf.subj.pass.3.pl","impf.subj.pass.2.pl","impf.subj.pass.1.pl"],"result":"wrong","seat":0,"shown":3,"tiles":[24,18,23],"type":"no_more"}]],[61,[{"points":0,"result":"right","seat":0,"tiles":[24,18,23],"type":"group"}]],[64,[{"fails":[],"points":-5,"readings":["perf.ind.pass.3.sg","pres.ind.pass.1.sg","impf.ind.pass.2.sg"],"result":"wrong","seat":0,"tiles":[5,14,19],"type":"no_more"}]],[65,[{"fails":[],"points":-10,"readings":["perf.ind.pass.3.sg","pres.ind.pass.1.sg","impf.ind.pass.2.sg"],"result":"wrong","seat":0,"shown":1,"tiles":[5,14,19],"type":"no_more"}]],[67,[{"fails":[],"points":-10,"readings":["perf.ind.pass.3.sg","pres.ind.pass.1.sg","impf.ind.pass.2.sg"],"result":"wrong","seat":0,"shown":2,"tiles":[5,14,19],"type":"no_more"}]],[69,[{"fails":[],"points":-10,"readings":["perf.ind.pass.3.sg","pres.ind.pass.1.sg","impf.ind.pass.2.sg"],"result":"wrong","seat":0,"shown":3,"tiles":[5,14,19],"type":"no_more"}]],[70,[{"points":0,"result":"right","seat":0,"tiles":[5,14,19],"type":"group"}]],[73,[{"fails":[],"points":-5,"readings":["pres.subj.pass.3.pl","pres.subj.pass.3.pl","pres.subj.pass.3.pl"],"result":"wrong","seat":0,"tiles":[25,15,32],"type":"no_more"}]],[75,[{"fails":[],"points":-10,"readings":["pres.subj.pass.3.pl","pres.subj.pass.3.pl","pres.subj.pass.3.pl"],"result":"wrong","seat":0,"shown":1,"tiles":[25,15,32],"type":"no_more"}]],[76,[{"fails":[],"points":-10,"readings":["pres.subj.pass.3.pl","pres.subj.pass.3.pl","pres.subj.pass.3.pl"],"result":"wrong","seat":0,"shown":2,"tiles":[25,15,32],"type":"no_more"}]],[78,[{"fails":[],"points":-10,"readings":["pres.subj.pass.3.pl","pres.subj.pass.3.pl","pres.subj.pass.3.pl"],"result":"wrong","seat":0,"shown":3,"tiles":[25,15,32],"type":"no_more"}]],[80,[{"points":0,"result":"right","seat":0,"tiles":[25,15,32],"type":"group"}]],[82,[{"fails":[],"points":-5,"readings":["impf.ind.act.3.pl","pres.ind.act.2.pl","perf.ind.act.1.pl"],"result":"wrong","seat":0,"tiles":[33,34,10],"type":"no_more"}]],[84,[{"fails":[],"points":-10,"readings":["impf.ind.act.3.pl","pres.ind.act.2.pl","perf.ind.act.1.pl"],"result":"wrong","seat":0,"shown":1,"tiles":[33,34,10],"type":"no_more"}]],[86,[{"fails":[],"points":-10,"readings":["impf.ind.act.3.pl","pres.ind.act.2.pl","perf.ind.act.1.pl"],"result":"wrong","seat":0,"shown":2,"tiles":[33,34,10],"type":"no_more"}]],[87,[{"fails":[],"points":-10,"readings":["impf.ind.act.3.pl","pres.ind.act.2.pl","perf.ind.act.1.pl"],"result":"wrong","seat":0,"shown":3,"tiles":[33,34,10],"type":"no_more"}]],[89,[{"points":0,"result":"right","seat":0,"tiles":[33,34,10],"type":"group"}]],[91,[{"fails":[],"points":-5,"readings":["impf.subj.act.3.sg","pres.subj.act.2.sg","perf.subj.act.1.sg"],"result":"wrong","seat":0,"tiles":[30,31,35],"type":"no_more"}]],[93,[{"fails":[],"points":-10,"readings":["impf.subj.act.3.sg","pres.subj.act.2.sg","perf.subj.act.1.sg"],"result":"wrong","seat":0,"shown":1,"tiles":[30,31,35],"type":"no_more"}]],[95,[{"fails":[],"points":-10,"readings":["impf.subj.act.3.sg","pres.subj.act.2.sg","perf.subj.act.1.sg"],"result":"wrong","seat":0,"shown":2,"tiles":[30,31,35],"type":"no_more"}]],[96,[{"fails":[],"points":-10,"readings":["impf.subj.act.3.sg","pres.subj.act.2.sg","perf.subj.act.1.sg"],"result":"wrong","seat":0,"shown":3,"tiles":[30,31,35],"type":"no_more"}]],[98,[{"points":0,"result":"right","seat":0,"tiles":[30,31,35],"type":"group"}]],[100,[{"ends":"no_more","points":12,"result":"right","seat":0,"type":"no_more"}]]]');
CREATE TABLE journal (
  id        INTEGER PRIMARY KEY,
  game      INTEGER NOT NULL,
  game_ms   INTEGER NOT NULL,
  events    TEXT NOT NULL,
  player    TEXT,
  retry_key TEXT,
  reply     TEXT
) STRICT;
INSERT INTO journal VALUES(1,1,0,'[{"macrons":true,"seats":1,"seconds":0,"tiles":[{"inside":["gen.sg.m","nom.pl.m"],"kind":"noun","text":"hircī","words":[["hircus, hircī, m.","goat",["gen.sg.m","nom.pl.m","voc.pl.m"]]],"x":0,"y":0,"z":0},{"inside":["acc.pl.m"],"kind":"adjective","text":"rōscidōs","words":[["rōscidus, rōscida, rōscidum","",["acc.pl.m"]]],"x":2,"y":0,"z":0},{"inside":["nom.pl.m","acc.pl.m"],"kind":"noun","text":"rēgēs","words":[["rēx, rēgis, m.","king",["nom.pl.m","acc.pl.m","voc.pl.m"]]],"x":4,"y":0,"z":0},{"inside":["gen.sg.m","gen.sg.n","nom.pl.m"],"kind":"adjective","text":"bonī","words":[["bonus, bona, bonum","good",["gen.sg.m","nom.pl.m","voc.pl.m","gen.sg.n"]]],"x":6,"y":0,"z":0},{"inside":[],"kind":"praemium","text":"praemium","words":[],"x":8,"y":0,"z":0},{"inside":[],"kind":"praemium","text":"praemium","words":[],"x":6,"y":0,"z":1}],"type":"deal"}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(2,1,3,'[{"fails":["case"],"points":-20,"readings":["nom.pl.m","acc.pl.m"],"result":"wrong","seat":0,"tiles":[0,1],"type":"match"}]','327d16d90944e4e','a1','{"action":"match","at_ms":2,"explanation":"hircī: genitive singular masculine; nominative or vocative plural masculine (hircus, hircī, m.: goat)\nrōscidōs: accusative plural masculine (rōscidus, rōscida, rōscidum)\nThey differ in case, even with hircī as nominative plural masculine and rōscidōs as accusative plural masculine.","fails":["case"],"penalty":20,"points":-20,"result":"wrong","tiles":[{"closest":{"name":"nominative plural masculine","tags":"nom.pl.m"},"id":0,"text":"hircī","words":[{"entry":"hircus, hircī, m.","meaning":"goat","readings":["gen.sg.m","nom.pl.m","voc.pl.m"],"summary":"genitive singular masculine; nominative or vocative plural masculine"}]},{"closest":{"name":"accusative plural masculine","tags":"acc.pl.m"},"id":1,"text":"rōscidōs","words":[{"entry":"rōscidus, rōscida, rōscidum","meaning":"","readings":["acc.pl.m"],"summary":"accusative plural masculine"}]}],"verdict":"They differ in case, even with hircī as nominative plural masculine and rōscidōs as accusative plural masculine."}');
INSERT INTO journal VALUES(3,1,6,'[{"points":-3,"seat":0,"tile":0,"type":"hint"}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(4,1,7,'[{"fails":[],"points":-5,"readings":["acc.pl.m","acc.pl.m"],"result":"wrong","seat":0,"tiles":[1,2],"type":"no_more"}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(5,1,9,'[{"points":100,"result":"right","seat":0,"tiles":[4,5],"type":"match"}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(6,2,0,'[{"level":{"conjugations":["1","2","3","3io","4","irregular"],"deponents":false,"moods":["ind"],"name":"Mine","tenses":["pres","perf"],"value":30,"voices":["act"]},"macrons":true,"seats":2,"seconds":600,"shared":true,"tiles":[{"colour":"red","inside":["pres.ind.act.1.sg"],"text":"amō","words":[["amō, amāre, amāvī, amātum","to love",["pres.ind.act.1.sg"]]]},{"colour":"red","inside":["pres.ind.act.2.sg"],"text":"amās","words":[["amō, amāre, amāvī, amātum","to love",["pres.ind.act.2.sg"]]]},{"colour":"red","inside":["pres.ind.act.3.sg"],"text":"amat","words":[["amō, amāre, amāvī, amātum","to love",["pres.ind.act.3.sg"]]]},{"colour":"red","inside":["pres.ind.act.1.pl"],"text":"amāmus","words":[["amō, amāre, amāvī, amātum","to love",["pres.ind.act.1.pl"]]]},{"colour":"red","inside":["pres.ind.act.2.pl"],"text":"amātis","words":[["amō, amāre, amāvī, amātum","to love",["pres.ind.act.2.pl"]]]},{"colour":"red","inside":["pres.ind.act.3.pl"],"text":"amant","words":[["amō, amāre, amāvī, amātum","to love",["pres.ind.act.3.pl"]]]}],"type":"deal"}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(7,2,3,'[{"points":30,"result":"right","seat":1,"tiles":[0,1,2],"type":"group"}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(8,2,5,'[{"fails":[],"points":-5,"readings":["pres.ind.act.1.pl","pres.ind.act.2.pl","pres.ind.act.3.pl"],"result":"wrong","seat":0,"tiles":[3,4,5],"type":"no_more"}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(9,2,7,'[{"fails":[],"points":-10,"readings":["pres.ind.act.1.pl","pres.ind.act.2.pl","pres.ind.act.3.pl"],"result":"wrong","seat":0,"shown":1,"tiles":[3,4,5],"type":"no_more"}]',NULL,NULL,NULL);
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
  at         INTEGER NOT NULL, overall_board TEXT, overall_rank INTEGER,
  UNIQUE (game, seat)
) STRICT;
INSERT INTO results VALUES(1,3,0,'4001a8a5780ae4d','Dee','parimpar-7',-338,338,100,'finished',1,1,1798223939928,'parimpar',1);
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
INSERT INTO vocabularies VALUES('year 8','Year 8',replace('Stage 4\nhircus -ī m: goat\nrōscidus -a -um\nlībō (1) [passive]: to pour\n','\n',char(10)));
CREATE TABLE saved_levels (
  player TEXT NOT NULL,
  slot   INTEGER NOT NULL,
  rules  TEXT NOT NULL,
  locked INTEGER NOT NULL,
  PRIMARY KEY (player, slot)
) STRICT, WITHOUT ROWID;
INSERT INTO saved_levels VALUES('5900549499fa0b9',8,'{"conjugations":["1","2","3","3io","4","irregular"],"deponents":false,"moods":["ind"],"name":"Mine","tenses":["pres","perf"],"value":30,"voices":["act"]}',1);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('results',1);
CREATE INDEX results_by_board ON results (board, sort_key, play_ms, at) WHERE ranked;
CREATE INDEX results_by_player ON results (player, board, sort_key, play_ms, at) WHERE ranked;
CREATE INDEX results_by_overall_board ON results (overall_board, sort_key, play_ms, at)
  WHERE ranked AND overall_board IS NOT NULL;
CREATE INDEX overall_results_by_player ON results (player, overall_board, sort_key, play_ms, at)
  WHERE ranked AND overall_board IS NOT NULL;
COMMIT;
