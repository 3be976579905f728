-- The first try at a question of Verba says what was asked and what was given, as JSON.
ALTER TABLE attempts ADD COLUMN answer TEXT;
