-- A database in format 2, dumped after its server was killed. Never edit it.
PRAGMA application_id = 1280656469;
PRAGMA user_version = 2;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE players (
  id         TEXT PRIMARY KEY,
  token_hash TEXT NOT NULL UNIQUE,
  name       TEXT NOT NULL,
  created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO players VALUES('0926a54af340116','fe7c2d84cf1bb1271d8b4ef8fc9d0d337b7ab4299890c4e52736d1982fc71bed','Cy',1798210461161);
INSERT INTO players VALUES('27065a8cd71d35e','df6724626aa6de0f3c31759eff31c2598ca9ec45e85933785b5dd56d4b11aa57','Ben',1798210461159);
INSERT INTO players VALUES('6b473d00a3b9c78','1554eddb21ca99a1057727ce0f8aee4228560d7ed68df3c1fda9236cb641e830','Ada',1798210461156);
INSERT INTO players VALUES('83cf4dffd38bb5b','14b4a951d3cf26cd4838c6d8f6a45719cb15aa45b4dabd85d78b6f3698b4aeb8','Dee',1798210461164);
CREATE TABLE suspensions (
  player TEXT NOT NULL,
  board  TEXT NOT NULL,
  PRIMARY KEY (player, board)
) STRICT, WITHOUT ROWID;
CREATE TABLE rooms (
  code   TEXT PRIMARY KEY,
  roster TEXT NOT NULL
) STRICT;
INSERT INTO rooms VALUES('WHJW','{"game":"bog","game_id":2,"host":"83cf4dffd38bb5b","options":{"bare_q":false,"cancel_shared":false,"letters":"dictionary","min_length":3,"reuse":"none","richness":"any","seconds":1,"size":4},"paused":false,"private":false,"round":2,"seats":[{"computer":null,"left":false,"name":"Dee","player":"83cf4dffd38bb5b","suspended":false,"totals":{"board_points":3,"board_words":2,"points":2,"rounds":1,"words":1}}],"spectators":[]}');
INSERT INTO rooms VALUES('RWKR','{"game":"bog","game_id":3,"host":"6b473d00a3b9c78","options":{"bare_q":false,"board":"acdtcreovbioatwl","cancel_shared":true,"letters":"cubes","min_length":3,"reuse":"none","richness":"any","seconds":180,"size":4,"word_list":"a8acd14d8dd62a24"},"paused":true,"private":false,"round":1,"seats":[{"computer":null,"left":false,"name":"Ada","player":"6b473d00a3b9c78","suspended":false},{"computer":null,"left":false,"name":"Ben","player":"27065a8cd71d35e","suspended":false},{"computer":null,"left":false,"name":"Cy","player":"0926a54af340116","suspended":false}],"spectators":[]}');
CREATE TABLE room_clocks (
  room        TEXT PRIMARY KEY,
  game        INTEGER NOT NULL,
  game_ms     INTEGER NOT NULL,
  attended_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO room_clocks VALUES('RWKR',3,2546,1798210467068);
INSERT INTO room_clocks VALUES('WHJW',2,1044,1798210463055);
CREATE TABLE room_retries (
  room    TEXT PRIMARY KEY,
  replies TEXT NOT NULL
) STRICT;
INSERT INTO room_retries VALUES('WHJW','{}');
CREATE TABLE games (
  id          INTEGER PRIMARY KEY,
  type        TEXT NOT NULL,
  room        TEXT NOT NULL,
  options     TEXT NOT NULL,
  started_at  INTEGER NOT NULL,
  finished_at INTEGER,
  record      TEXT
) STRICT;
INSERT INTO games VALUES(1,'bog','WHJW','{"bare_q":false,"cancel_shared":false,"letters":"dictionary","min_length":3,"reuse":"none","richness":"any","seconds":180,"size":4}',1798210461408,1798210461414,'[[0,[{"common":"","options":{"bare_q":false,"board":"aaaaaaaaaaaaaaaa","cancel_shared":false,"letters":"dictionary","min_length":3,"reuse":"none","richness":"any","seconds":180,"size":4},"rare":"aaa aaaaa ","seats":1,"type":"deal"}]],[2,[{"points":2,"seat":0,"type":"word","word":"aaaaa"}]],[3,[{"outcome":"finished","seat":0,"type":"stop"}]]]');
INSERT INTO games VALUES(2,'bog','WHJW','{"bare_q":false,"cancel_shared":false,"letters":"dictionary","min_length":3,"reuse":"none","richness":"any","seconds":1,"size":4}',1798210461609,1798210462654,'[[0,[{"common":"","options":{"bare_q":false,"board":"aaaaaaaaaaaaaaaa","cancel_shared":false,"letters":"dictionary","min_length":3,"reuse":"none","richness":"any","seconds":1,"size":4},"rare":"aaa aaaaa ","seats":1,"type":"deal"}]],[2,[{"points":1,"seat":0,"type":"word","word":"aaa"}]],[1042,[{"type":"time_up"}]]]');
INSERT INTO games VALUES(3,'bog','RWKR','{"bare_q":false,"board":"acdtcreovbioatwl","cancel_shared":true,"letters":"cubes","min_length":3,"reuse":"none","richness":"any","seconds":180,"size":4,"word_list":"a8acd14d8dd62a24"}',1798210463127,NULL,NULL);
CREATE TABLE journal (
  id        INTEGER PRIMARY KEY,
  game      INTEGER NOT NULL,
  game_ms   INTEGER NOT NULL,
  events    TEXT NOT NULL,
  player    TEXT,
  retry_key TEXT,
  reply     TEXT
) STRICT;
INSERT INTO journal VALUES(7,3,0,'[{"common":"bat debit vat ","options":{"bare_q":false,"board":"acdtcreovbioatwl","cancel_shared":true,"letters":"cubes","min_length":3,"reuse":"none","richness":"any","seconds":180,"size":4,"word_list":"a8acd14d8dd62a24"},"rare":"cred ","seats":3,"type":"deal"}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(8,3,4,'[{"points":2,"seat":0,"type":"word","word":"debit"}]','6b473d00a3b9c78','a1','{"points":2}');
INSERT INTO journal VALUES(9,3,6,'[{"points":1,"seat":1,"type":"word","word":"vat"}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(10,3,8,'[{"outcome":"finished","seat":1,"type":"stop"}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(11,3,13,'[{"outcome":"gave_up","seat":2,"type":"stop"}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(12,3,18,'[{"seat":0,"type":"proposal","word":"acdt"}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(13,3,20,'[{"seat":0,"type":"proposal","word":"cdt"}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(14,3,23,'[{"seat":0,"type":"proposal","word":"vbio"}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(15,3,26,'[{"approved":true,"type":"ruling","unchecked":false,"word":"acdt"},{"points":1,"seat":0,"type":"word","word":"acdt"}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(16,3,34,'[{"approved":false,"type":"ruling","unchecked":false,"word":"cdt"}]',NULL,NULL,NULL);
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
  at         INTEGER NOT NULL,
  UNIQUE (game, seat)
) STRICT;
INSERT INTO results VALUES(1,1,0,'83cf4dffd38bb5b','Dee','bog-4',2,-2,3,'finished',1,1,1798210461414);
INSERT INTO results VALUES(2,2,0,'83cf4dffd38bb5b','Dee','bog-4',1,-1,1000,'finished',0,NULL,1798210462654);
INSERT INTO results VALUES(3,3,1,'27065a8cd71d35e','Ben','bog-4',1,-1,8,'finished',0,NULL,1798210463137);
INSERT INTO results VALUES(4,3,2,'0926a54af340116','Cy','bog-4',0,0,13,'gave_up',0,NULL,1798210463142);
CREATE TABLE erased_target_lists (length INTEGER PRIMARY KEY) STRICT;
CREATE TABLE added_targets (word TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
CREATE TABLE used_targets (word TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
CREATE TABLE dictionaries (
  name    TEXT PRIMARY KEY,
  version INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO dictionaries VALUES('a8acd14d8dd62a24',2);
INSERT INTO dictionaries VALUES('server',1);
CREATE TABLE dictionary_parts (
  id      INTEGER PRIMARY KEY,
  version INTEGER NOT NULL,
  text    TEXT NOT NULL
) STRICT;
INSERT INTO dictionary_parts VALUES(1,1,replace('aaa\naaaaa\n','\n',char(10)));
INSERT INTO dictionary_parts VALUES(2,2,replace('bat\ncred\ndebit\nvat\n','\n',char(10)));
CREATE TABLE proposals (
  word     TEXT PRIMARY KEY,
  status   TEXT NOT NULL,
  times    INTEGER NOT NULL,
  first_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO proposals VALUES('acdt','approved',1,1798210463147);
INSERT INTO proposals VALUES('cdt','rejected',1,1798210463149);
INSERT INTO proposals VALUES('vbio','pending',1,1798210463151);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('results',4);
CREATE INDEX results_by_board ON results (board, sort_key, play_ms, at) WHERE ranked;
CREATE INDEX results_by_player ON results (player, board, sort_key, play_ms, at) WHERE ranked;
COMMIT;
