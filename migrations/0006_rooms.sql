-- This finds the oldest results from outside lessons, which go when there are too many.
CREATE INDEX oldest_results ON results (id) WHERE class IS NULL;
