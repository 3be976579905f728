-- Leaderboards that stay quick however many results there are. A day here is one of UTC: it only divides the indexes,
-- so that a period reads the first entries of each of its days, in whatever time zone it began.
CREATE INDEX results_by_day ON results (board, at / 86400000, sort_key, play_ms, at) WHERE ranked;
CREATE INDEX overall_results_by_day ON results (overall_board, at / 86400000, sort_key, play_ms, at)
  WHERE ranked AND overall_board IS NOT NULL;

-- Each result once for each table that it is on. The class is empty for a public table.
CREATE VIEW entries (class, board, player, sort_key, play_ms, at, id) AS
  SELECT CAST('' AS TEXT), board, player, sort_key, play_ms, at, id FROM results
    WHERE ranked AND player IS NOT NULL
  UNION ALL SELECT CAST('' AS TEXT), overall_board, player, sort_key, play_ms, at, id FROM results
    WHERE ranked AND player IS NOT NULL AND overall_board IS NOT NULL
  UNION ALL SELECT class, board, player, sort_key, play_ms, at, id FROM results
    WHERE class_ranked AND class IS NOT NULL
  UNION ALL SELECT class, overall_board, player, sort_key, play_ms, at, id FROM results
    WHERE class_ranked AND class IS NOT NULL AND overall_board IS NOT NULL;

-- The entries that their player has not bettered since. better_at is when the player last did better before, or -1. So
-- an entry is its player's best since the time T if better_at < T <= at. The triggers below keep this table.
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
CREATE INDEX bests_of_all_time ON bests (class, board, sort_key, play_ms, at, id, better_at) WHERE better_at < 0;
CREATE INDEX bests_by_day ON bests (class, board, at / 86400000, sort_key, play_ms, at, id, better_at);

-- These two views are procedures: inserting a row runs the trigger.
CREATE VIEW offer_as_best AS SELECT * FROM entries WHERE false;
CREATE VIEW find_bests_again AS SELECT class, board, player FROM entries WHERE false;

-- A player's bests get later as they get worse. So the next better one is the latest of all better entries.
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

INSERT INTO offer_as_best SELECT * FROM entries;
