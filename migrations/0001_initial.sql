-- Times are milliseconds: since 1970 in columns that end in "at", of game time in those that end in "ms".

CREATE TABLE players (
  id         TEXT PRIMARY KEY,
  token_hash TEXT NOT NULL UNIQUE,
  name       TEXT NOT NULL,
  created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Boards on which a player is unranked for having given up.
CREATE TABLE suspensions (
  player TEXT NOT NULL,
  board  TEXT NOT NULL,
  PRIMARY KEY (player, board)
) STRICT, WITHOUT ROWID;

-- Open rooms. The roster is JSON: options, seats, spectators, host and the current game.
CREATE TABLE rooms (
  code   TEXT PRIMARY KEY,
  roster TEXT NOT NULL
) STRICT;

-- Written every few seconds, so kept apart from the much larger rows of rooms.
CREATE TABLE room_clocks (
  room        TEXT PRIMARY KEY,
  game        INTEGER NOT NULL,
  game_ms     INTEGER NOT NULL,
  attended_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- A room's retry keys and replies as they were when its last game finished, as JSON. Later ones are in the journal.
CREATE TABLE room_retries (
  room    TEXT PRIMARY KEY,
  replies TEXT NOT NULL
) STRICT;

-- When a game finishes, its journal rows become its record: a JSON array of [game_ms, events].
CREATE TABLE games (
  id          INTEGER PRIMARY KEY,
  type        TEXT NOT NULL,
  room        TEXT NOT NULL,
  options     TEXT NOT NULL,
  started_at  INTEGER NOT NULL,
  finished_at INTEGER,
  record      TEXT
) STRICT;

-- The moves of running games. It has no index by game, so that a commit appends to one page however many rooms moved.
CREATE TABLE journal (
  id        INTEGER PRIMARY KEY,
  game      INTEGER NOT NULL,
  game_ms   INTEGER NOT NULL,
  events    TEXT NOT NULL,
  player    TEXT,
  retry_key TEXT,
  reply     TEXT
) STRICT;

-- One row for each seat that has finished. A computer has no player. sort_key is the score, negated where high wins.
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
CREATE INDEX results_by_board ON results (board, sort_key, play_ms, at) WHERE ranked;
CREATE INDEX results_by_player ON results (player, board, sort_key, play_ms, at) WHERE ranked;

-- The targets of a length are the built-in ones, unless the admin has erased them, and the added ones.
CREATE TABLE erased_target_lists (length INTEGER PRIMARY KEY) STRICT;
CREATE TABLE added_targets (word TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
CREATE TABLE used_targets (word TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
