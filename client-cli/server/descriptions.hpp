#pragma once

// What the server says of its games at /api/v1/games. The client knows no option, range or rule by itself.

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "client-cli/server/read_json.hpp"
#include "client-cli/server/server.hpp"
#include "client-cli/text/layout.hpp"

namespace ludus::client {

struct Option {
  enum class Kind : uint8_t { choice, choices, flag, integer, letters, words, name, names, json };
  BOOST_DESCRIBE_NESTED_ENUM(Kind, choice, choices, flag, integer, letters, words, name, names, json)

  // Where the values come from, if the server keeps them.
  enum class Source : uint8_t { none, vocabularies, word_lists, chapters, levels };
  BOOST_DESCRIBE_NESTED_ENUM(Source, vocabularies, word_lists, chapters, levels)

  struct Choice {
    Json value;
    std::string label;
  };

  // The value that another option must have.
  struct Condition {
    std::string option;  // empty if there is no condition
    Json value;
  };

  std::string name;
  std::string label;
  std::string about;
  Kind kind = Kind::name;
  Json default_;  // null if leaving the option out means what `when_empty` says
  std::string when_empty;
  Json lesson_default;
  std::vector<Json> filled_in;  // values that a view can show although nobody chose them
  std::string overrules;        // the option whose earlier value gives way when this one is set
  bool secret = false;
  std::string only_in;
  Condition only_with;
  bool in_forms = true;
  std::vector<Choice> choices;
  std::optional<int64_t> min;
  std::optional<int64_t> max;
  Source source = Source::none;
  std::vector<Option> fields;  // of a saved level

  // The choices, with no and yes for a flag, and with every slot for a level.
  std::vector<Choice> all_choices() const;
};
BOOST_DESCRIBE_STRUCT(Option::Choice, (), (value, label))
BOOST_DESCRIBE_STRUCT(Option::Condition, (), (option, value))
BOOST_DESCRIBE_STRUCT(Option, (),
                      (name, label, about, kind, default_, when_empty, lesson_default, filled_in, overrules, secret,
                       only_in, only_with, in_forms, choices, min, max, source, fields))

using Options = std::vector<Option>;

// Whether the option, which is one of those, can be set beside these values.
bool applies(const Option& option, const Options& options, const Json& values);

struct RuleSection {
  std::string heading;
  Texts paragraphs;
};
BOOST_DESCRIBE_STRUCT(RuleSection, (), (heading, paragraphs))

struct Description {
  std::string id;
  std::string title;
  std::string summary;
  bool in_turns = false;  // if not, the game is a race, in which all play at once
  Texts computer_strengths;
  std::string cost_of_giving_up;
  std::string cost_of_pausing;
  std::string score_unit;
  std::map<std::string, std::string> singulars;  // of its units
  std::map<std::string, int64_t> figures;        // of its rules, which its board needs
  Options options;                               // the first is the main one, and is a choice
  std::vector<RuleSection> rules;                // under the default options

  // Those that a host can set, and those that a teacher can.
  Options room_options() const;
  Options lesson_options() const;

  // "1 point", "2 points".
  std::string count_in(const std::string& unit, int64_t count) const;

  // Null if no option takes its values from there.
  const Option* option_from(Option::Source source) const;

  // Null if the game has only one language.
  const Option* language_option() const;
};
BOOST_DESCRIBE_STRUCT(Description, (),
                      (id, title, summary, in_turns, computer_strengths, cost_of_giving_up, cost_of_pausing, score_unit,
                       singulars, figures, options, rules))

using Descriptions = std::vector<Description>;

// What some options make of a game.
struct Variant {
  std::vector<RuleSection> rules;
  Texts options_text;
  std::string board;  // the top ten that it is played for
};
BOOST_DESCRIBE_STRUCT(Variant, (), (rules, options_text, board))

// These block, and throw as Server::fetch does.
Descriptions fetch_descriptions(const Server& server);
Variant fetch_variant(const Server& server, const Description& game, Json options, size_t seats);

// Null if there is no such game.
const Description* find_description(const Descriptions& games, std::string_view id);

// The option that chooses a saved level. Throws std::invalid_argument if no game has one.
const Option& level_option(const Descriptions& games);

// "Target Word, 4 letters".
std::string describe_game(std::string_view title, const Texts& options_text);

// The rules as paragraphs, in which "# " starts a heading. The example follows the first section.
Texts rule_paragraphs(const Description& game, const Variant& variant, const Texts& example);

}  // namespace ludus::client
