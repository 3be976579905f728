-- A database in format 1, dumped after its server was killed. Never edit it.
PRAGMA application_id = 1280656469;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE players (
  id         TEXT PRIMARY KEY,
  token_hash TEXT NOT NULL UNIQUE,
  name       TEXT NOT NULL,
  created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO players VALUES('75670c744caa6cc','4898d275f0eed62e99fdd26bbb51c834f6d3e0fc20555f81aa21c30135946960','Cy',1798201387395);
INSERT INTO players VALUES('cd4d0003d592c85','864e7a4178bf77e0ad272023daa0588444f29a8f4ede7cacd78bd23197ecc33d','Zoë',1798201387394);
INSERT INTO players VALUES('d034572d1f0bbfe','8323fa4a81953b7d12cb1753ba2162b706698b579346f171ea27567afa051154','Ada',1798201387393);
INSERT INTO players VALUES('ed7d586e61dce23','0f5a3c95112922b56ba390816252513437ee526ae2e7dd47c78487e0e10751b0','Dee',1798201387397);
CREATE TABLE suspensions (
  player TEXT NOT NULL,
  board  TEXT NOT NULL,
  PRIMARY KEY (player, board)
) STRICT, WITHOUT ROWID;
INSERT INTO suspensions VALUES('ed7d586e61dce23','target-word-3');
CREATE TABLE rooms (
  code   TEXT PRIMARY KEY,
  roster TEXT NOT NULL
) STRICT;
INSERT INTO rooms VALUES('KCDC','{"game":"target-word","game_id":1,"host":"75670c744caa6cc","options":{"length":3,"reuse_words":false,"strict":true},"paused":false,"private":false,"round":1,"seats":[{"computer":null,"left":false,"name":"Cy","player":"75670c744caa6cc","suspended":false}],"spectators":[]}');
INSERT INTO rooms VALUES('WMRT','{"game":"target-word","game_id":3,"host":"d034572d1f0bbfe","options":{"length":4,"reuse_words":false,"strict":true,"targets":["lamp","zork","fish"],"turn_seconds":600},"paused":true,"private":true,"round":1,"seats":[{"computer":null,"left":false,"name":"Ada","player":"d034572d1f0bbfe","suspended":false},{"computer":null,"left":false,"name":"Zoë","player":"cd4d0003d592c85","suspended":false},{"computer":"hard","left":true,"name":"Computer (hard)","player":null,"suspended":false}],"spectators":[{"computer":null,"left":false,"name":"Dee","player":"ed7d586e61dce23","suspended":false}]}');
CREATE TABLE room_clocks (
  room        TEXT PRIMARY KEY,
  game        INTEGER NOT NULL,
  game_ms     INTEGER NOT NULL,
  attended_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO room_clocks VALUES('KCDC',1,8,1798201389378);
INSERT INTO room_clocks VALUES('WMRT',3,2505,1798201391381);
CREATE TABLE room_retries (
  room    TEXT PRIMARY KEY,
  replies TEXT NOT NULL
) STRICT;
INSERT INTO room_retries VALUES('KCDC','{"75670c744caa6cc":[["c1","{\"result\":\"odd\"}"],["c2","{\"result\":\"found\"}"]]}');
CREATE TABLE games (
  id          INTEGER PRIMARY KEY,
  type        TEXT NOT NULL,
  room        TEXT NOT NULL,
  options     TEXT NOT NULL,
  started_at  INTEGER NOT NULL,
  finished_at INTEGER,
  record      TEXT
) STRICT;
INSERT INTO games VALUES(1,'target-word','KCDC','{"length":3,"reuse_words":false,"strict":true}',1798201387398,1798201387406,'[[0,[{"strict":true,"targets":["cat"],"turn_seconds":0,"type":"deal"}]],[5,[{"result":"odd","seat":0,"type":"probe","word":"day"}]],[6,[{"result":"found","seat":0,"type":"probe","word":"cat"}]]]');
INSERT INTO games VALUES(2,'target-word','FTHN','{"length":3,"reuse_words":true,"strict":true}',1798201387408,1798201387409,'[[0,[{"strict":true,"targets":["cat"],"turn_seconds":0,"type":"deal"}]],[0,[{"outcome":"gave_up","seat":0,"type":"withdraw"}]]]');
INSERT INTO games VALUES(3,'target-word','WMRT','{"length":4,"reuse_words":false,"strict":true,"targets":["lamp","zork","fish"],"turn_seconds":600}',1798201387414,NULL,NULL);
CREATE TABLE journal (
  id        INTEGER PRIMARY KEY,
  game      INTEGER NOT NULL,
  game_ms   INTEGER NOT NULL,
  events    TEXT NOT NULL,
  player    TEXT,
  retry_key TEXT,
  reply     TEXT
) STRICT;
INSERT INTO journal VALUES(6,3,0,'[{"strict":true,"targets":["lamp","zork","fish"],"turn_seconds":600,"type":"deal"}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(7,3,1,'[{"outcome":"ended","seat":2,"type":"withdraw"}]',NULL,NULL,NULL);
INSERT INTO journal VALUES(8,3,2,'[{"result":"odd","seat":0,"type":"probe","word":"limp"}]','d034572d1f0bbfe','a1','{"result":"odd"}');
INSERT INTO journal VALUES(9,3,3,'[{"crossed":"ae","pinned":"o","position":1,"seat":1,"type":"notes"}]',NULL,NULL,NULL);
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
INSERT INTO results VALUES(1,1,0,'75670c744caa6cc','Cy','target-word-3',2,2,6,'finished',1,1,1798201387406);
INSERT INTO results VALUES(2,2,0,'ed7d586e61dce23','Dee','target-word-3',0,0,0,'gave_up',0,NULL,1798201387409);
INSERT INTO results VALUES(3,3,2,NULL,'Computer (hard)','target-word-4',0,0,0,'ended',0,NULL,1798201387415);
CREATE TABLE erased_target_lists (length INTEGER PRIMARY KEY) STRICT;
INSERT INTO erased_target_lists VALUES(3);
CREATE TABLE added_targets (word TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
INSERT INTO added_targets VALUES('cat');
INSERT INTO added_targets VALUES('zork');
CREATE TABLE used_targets (word TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
INSERT INTO used_targets VALUES('cat');
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('results',3);
CREATE INDEX results_by_board ON results (board, sort_key, play_ms, at) WHERE ranked;
CREATE INDEX results_by_player ON results (player, board, sort_key, play_ms, at) WHERE ranked;
COMMIT;
