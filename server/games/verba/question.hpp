#pragma once

#include <boost/describe.hpp>
#include <string>
#include <vector>

#include "protocol/json_text.hpp"

// A question holds all that marks it, so a game outlasts its list.
namespace ludus::games::verba {

using Texts = std::vector<std::string>;

BOOST_DEFINE_ENUM_CLASS(Kind, meaning, latin, parse, form)

inline bool is_about_a_word(Kind kind) { return kind == Kind::meaning || kind == Kind::latin; }

inline constexpr std::string_view family_of_words = "meaning:";  // their skills start with it
inline constexpr size_t most_choices = 4;

// The part of a word's table that holds a form.
struct Table {
  struct Row {
    std::string name;
    Texts cells;
  };

  std::string title;
  Texts columns;
  std::vector<Row> rows;
  size_t row = 0;
  size_t column = 0;
};
BOOST_DESCRIBE_STRUCT(Table::Row, (), (name, cells))
BOOST_DESCRIBE_STRUCT(Table, (), (title, columns, rows, row, column))

// What may be seen before the answer is given.
struct Asked {
  Kind kind = Kind::meaning;
  std::string prompt;
  std::optional<std::string> reading;
  std::optional<std::string> tags;
  std::string ask;
  std::string note;
  std::optional<Texts> choices;
};
BOOST_DESCRIBE_STRUCT(Asked, (), (kind, prompt, reading, tags, ask, note, choices))

// What is shown after it.
struct Solved {
  Texts answers;  // the first is the right choice
  std::string entry;
  std::string meaning;
  Omittable<Table> table;
};
BOOST_DESCRIBE_STRUCT(Solved, (), (answers, entry, meaning, table))

// A likely wrong answer, and what it really is.
struct Decoy {
  std::string text;
  std::string is;
};
BOOST_DESCRIBE_STRUCT(Decoy, (), (text, is))

// One reading of a form, as tags: those that an answer needs, and those that it may have too.
struct Parsing {
  Texts needs;
  Texts may;
  std::string skill;  // empty if it is another word's, or no topic
};
BOOST_DESCRIBE_STRUCT(Parsing, (), (needs, may, skill))

// The form that a question is about, as reports want it.
struct AskedForm {
  std::string text;
  std::string tags;
  std::string column;
};
BOOST_DESCRIBE_STRUCT(AskedForm, (), (text, tags, column))

struct Question : Asked, Solved {
  std::string skill;  // empty for a form that is no topic
  Omittable<AskedForm> form;
  std::vector<Decoy> decoys;

  // These mark a typed answer.
  Texts accepted;                 // senses or Latin
  Texts too_near;                 // the list's other meanings that are only a slip away
  Texts entries;                  // of the right words, which an answer may go on to quote
  std::vector<Parsing> parsings;  // every reading of the form
  Texts ruled;                    // what the teacher has accepted

  const Asked& asked() const { return *this; }
  const Solved& solved() const { return *this; }
};
BOOST_DESCRIBE_STRUCT(Question, (Asked, Solved), (skill, form, decoys, accepted, too_near, entries, parsings, ruled))

// A word of the list, which tells what a typed answer was taken for.
struct Entry {
  std::string word;
  std::string meaning;
};
BOOST_DESCRIBE_STRUCT(Entry, (), (word, meaning))

struct QuestionSet {
  std::vector<Question> questions;
  std::vector<Entry> words;  // empty unless meanings are typed
  bool english = false;      // whether the meanings are known to be
  Texts adjustments;
};
BOOST_DESCRIBE_STRUCT(QuestionSet, (), (questions, words, english, adjustments))

}  // namespace ludus::games::verba
