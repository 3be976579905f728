#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/json.hpp"

// What a game says of itself. Rooms act on it, and clients draw their menus, forms and help from it.
namespace ludus::games {

// A top-ten table.
struct Board {
  std::string id;
  std::string title;
  std::string unit = "points";  // a plural in -s, like every unit
  bool low_wins = false;
  std::string overall;            // the id of a table across several, if results here enter that too
  bool is_overall = false;        // whether this is such a table
  bool time_breaks_ties = false;  // in a room too, as it does in every top ten

  // Scores as numbers that sort best first.
  int64_t sort_key(int64_t score) const { return low_wins ? score : -score; }
};

enum class OptionKind { choice, choices, flag, integer, letters, words, name, names, json };

// A secret option fixes the deal, so a rematch drops it.
enum class Secret { no, until_the_deal, until_the_end };

// The value that an earlier option must have.
struct Condition {
  std::string option;  // empty if there is no condition
  std::string value;
};

struct OptionDescription {
  std::string name;
  std::string label;
  std::string about;
  std::string when_empty;  // what leaving it out means, where the default does not say
  bool is_rare = false;
  Secret secret = Secret::no;

  // These hold while the value is not the default, and {value} stands for the value.
  std::string unranked;  // why the game is then not ranked
  std::string phrase;    // for a line that sums the options up

  bool omits_default = false;  // options are stored and shown without it while it has its default
  Condition only_with;         // otherwise it is refused, and is not stored or shown

  Json lesson_default;
  Json form = Json::object();  // further fields for clients, which GameOption in openapi.json lists

  // The functions in option_table.hpp set these.
  OptionKind kind = OptionKind::json;
  Json default_value;

  Json to_json() const;
};

struct RulesSection {
  std::string heading;  // the first section has none
  std::vector<std::string> paragraphs;
};
using RulesText = std::vector<RulesSection>;

// What an ordinary pupil gets done, in a game's unit of progress. It is low on purpose, since a class should reach a
// goal that is made of it.
struct UsualProgress {
  double share = 0.5;     // of all that there is to do
  double per_minute = 4;  // where the time is limited, or the game has no end
};

struct Description {
  std::string id;
  std::string title;
  std::string subject;
  std::string summary;
  size_t max_seats = 1;  // a lesson with more pupils has several tables
  std::vector<Board> boards;
  std::string progress_unit;
  UsualProgress usual_progress;

  bool is_in_turns = false;
  bool has_computer_players = false;

  // Whether all wait for the last to finish. Until then they see no result but their own, a score can still change,
  // and the clock also runs for those who are waiting.
  bool ends_together = false;

  // If it is not empty, giving up a ranked game leaves a player unranked on its board until they next finish one.
  std::string cost_of_giving_up;

  bool takes_proposals = false;   // of words for the dictionary
  std::string practises;          // the reports' grid that its attempts feed, if it can be aimed at weak skills
  Json figures = Json::object();  // numbers of the rules that a client's board shows

  std::vector<OptionDescription> options;  // they come from the game's OptionTable
};

Json to_json(const RulesText& rules);

template <class Value>
Json null_if_empty(const Value& value) {
  if constexpr (requires { value.has_value(); }) {
    return value_or_null(value);
  } else if constexpr (requires { value.empty(); }) {
    return value.empty() ? Json() : Json(value);
  } else {
    return value;
  }
}

}  // namespace ludus::games
