-- Vocabularies and named target lists. The owner's kind is server, teacher or class, and the server's id is empty. The
-- list's kind is the option that chooses it: vocabulary or target_list. The key is the folded name.
--
-- The text and the settings (JSON) are what the teacher gave, and bytes is their size. The reading (JSON) is what that
-- version of the reader made of them, and the summary (JSON) is what a catalogue shows of it. A list that is saved again
-- gets a new id. The long columns come last, so that a catalogue does not read them.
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

-- Earlier formats kept only the text. Such a list has reader 0 and an empty reading until the server has read it. They
-- played a word that lacked its macrons, so that stays allowed.
INSERT INTO lists (owner_kind, owner, kind, key, name, reader, bytes, summary, settings, text, reading)
  SELECT owner_kind, owner, kind, key, name, 0, length(CAST(text AS BLOB)),
    json_object('entries', entries, 'nouns', 0, 'adjectives', 0, 'verbs', 0, 'others', 0, 'macrons', json('false'),
                'chapters', json_array(), 'problems', 0),
    json_object('macrons', iif(kind = 'vocabulary', 'optional', 'ask')), text, ''
  FROM (SELECT 'server' AS owner_kind, '' AS owner, 'vocabulary' AS kind, key, name, 0 AS entries, text FROM vocabularies
        UNION ALL
        SELECT 'class', class, kind, key, name, entries, text FROM class_lists);

DROP TABLE vocabularies;
DROP TABLE class_lists;
