#pragma once

// Options as the user types and reads them. The server has the last word on what is allowed.

#include <string>
#include <string_view>

#include "client-cli/server/descriptions.hpp"
#include "client-cli/session/party.hpp"

namespace ludus::client {

// Throws std::invalid_argument with a sentence that names the games, if none has that id.
const Description& description_named(const Descriptions& games, std::string_view typed);

// A value as the user would type it.
std::string option_text(const Json& value);

// The same, so that parse_option gives the value back.
std::string option_text(const Option& option, const Json& value);

// A choice's label, unless it says no more than its value.
std::string gloss_of(const Option::Choice& choice);

// What leaving the option out means.
std::string default_text(const Option& option);

// Its name, its values, what it is for and its default.
std::string describe_option(const Option& option);

// Reads a typed value; an empty text gives null, for the default. Throws std::invalid_argument with a sentence.
Json parse_option(const Option& option, std::string_view typed);

// The values with the option set, and with whatever it needs of the others.
Json with_value(const Options& options, Json values, const Option& option, const Json& value);

// The words of a line of settings. Commas part them too, except in a name, which runs up to the next option.
Texts words_of_settings(const Options& options, std::string_view line);

// Changes the values by words such as "length=4" and "targets=see,saw". Throws as parse_option does.
Json apply_settings(const Options& options, Json values, const Texts& settings);

// A view's options without those that the host need not have chosen.
Json without_defaults(const Options& options, const Json& values);

// The game's options and the room's own, and the room that values for them describe.
Options new_room_options(const Description& game);
RoomPlan plan_room(const Description& game, Json values);

// What the host has chosen for the party's room, as far as it can be known here.
Json current_options(const Description& game, const Party& party);

// A warning if sending those would drop a secret option that was set elsewhere or earlier; else empty.
std::string hidden_options_warning(const Description& game, const Party& party);

}  // namespace ludus::client
