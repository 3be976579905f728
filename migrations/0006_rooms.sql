-- Only the tables read a result from outside a lesson, and only the room that shows a game reads its row. If a roster
-- is damaged, the list of games has a null, and none is deleted.
DELETE FROM results WHERE class IS NULL AND NOT ranked;
DELETE FROM games WHERE id NOT IN (SELECT iif(json_valid(roster), json_extract(roster, '$.game_id'), NULL) FROM rooms);

-- This finds the oldest, which go when there are too many.
CREATE INDEX oldest_results ON results (id) WHERE class IS NULL;
