-- Teachers' Latin word lists. The key is the folded name, and the text is the list as it was sent, in UTF-8.
CREATE TABLE vocabularies (
  key  TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  text TEXT NOT NULL
) STRICT;

-- The Parimpar levels that players have defined. The rules are JSON.
CREATE TABLE saved_levels (
  player TEXT NOT NULL,
  slot   INTEGER NOT NULL,
  rules  TEXT NOT NULL,
  locked INTEGER NOT NULL,
  PRIMARY KEY (player, slot)
) STRICT, WITHOUT ROWID;

-- A result can also enter a table across several boards.
ALTER TABLE results ADD COLUMN overall_board TEXT;
ALTER TABLE results ADD COLUMN overall_rank INTEGER;
CREATE INDEX results_by_overall_board ON results (overall_board, sort_key, play_ms, at)
  WHERE ranked AND overall_board IS NOT NULL;
CREATE INDEX overall_results_by_player ON results (player, overall_board, sort_key, play_ms, at)
  WHERE ranked AND overall_board IS NOT NULL;
