#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "client-cli/text/layout.hpp"
#include "protocol/json.hpp"

namespace ludus::client {

// One option of a game, as the user sets it. The server has the last word on what is allowed.
struct Option {
  enum Kind : uint8_t {
    choice,
    several,  // any of the values
    number,
    words,
    letters,
    name,
    names,     // with commas between them
    json_file  // the JSON in a file
  };

  // What the server can say of the values.
  enum Source : uint8_t { nothing, vocabularies, chapters, levels };

  std::string key;
  std::string label;
  std::string about;
  Kind kind = choice;
  // For a choice, its values with the default first. For `several`, all that can be ticked. Otherwise the values that
  // the server may fill in by itself.
  Json values = Json::array();
  std::string when_empty;  // what leaving any other kind out means
  Json usually_ticked;
  Source source = nothing;
};

// A value as the user would type it.
std::string option_text(const Json& value);

// The same, so that parse_option gives the value back.
std::string option_text(const Option& option, const Json& value);

// The option that goes with a game's list.
Option chapters_option();

// 'the list "Book 1", chapters 1 to 8', for the list that the option of that key names; empty if it names none.
std::string describe_chosen_list(const Json& options, const char* key);

// Reads a typed value; an empty text gives null, for the default. Throws std::invalid_argument with a sentence.
Json parse_option(const Option& option, std::string_view typed);

// Changes the values by words such as "length=4" and "targets=see,saw". Throws as parse_option does.
Json apply_settings(const std::vector<Option>& options, Json values, const Texts& settings);

// A view's options without those that the host need not have chosen.
Json without_defaults(const std::vector<Option>& options, const Json& values);

}  // namespace ludus::client
