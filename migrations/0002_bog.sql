-- Bog's dictionaries: the admin's, named 'server', and the word lists that rooms can choose, named by a hash.
CREATE TABLE dictionaries (
  name    TEXT PRIMARY KEY,
  version INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- A version's text is its parts in order of id: sorted words, each followed by a line feed. Parts are written and
-- deleted one to a commit, so that no move waits for a whole list. Those of a version that has no name are left-overs.
CREATE TABLE dictionary_parts (
  id      INTEGER PRIMARY KEY,
  version INTEGER NOT NULL,
  text    TEXT NOT NULL
) STRICT;

-- Words that players want in the dictionary. The status is pending, approved or rejected.
CREATE TABLE proposals (
  word     TEXT PRIMARY KEY,
  status   TEXT NOT NULL,
  times    INTEGER NOT NULL,
  first_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
