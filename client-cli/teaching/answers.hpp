#pragma once

// Reading the answers of the teacher's routes, which docs/reference/http.md describes.

#include <string>
#include <string_view>

#include "client-cli/text/layout.hpp"
#include "protocol/json.hpp"

namespace ludus::client::teaching {

// A field of any kind as it is shown: "Ada", "12", "yes", or nothing for null.
std::string text_of(const Json& object, const char* field);

// The item with that id, or else the only one of that name in any case. A part of a name will not do, because what is
// found may be erased. Throws std::runtime_error with a sentence about the `kind` of item.
Json find_named(const Json& items, std::string_view typed, std::string_view kind);

// The same for a pupil, but a first name will do if only one pupil has it, as it does for joining.
Json find_pupil(const Json& pupils, std::string_view typed);

// Whether nothing has happened in a class's open lesson for a long time.
inline bool is_at_rest(const Json& school_class) { return school_class.value("lesson_at_rest", false); }

// A blank line, the heading and the lines; nothing if there are no lines.
Texts section(const std::string& heading, const Texts& lines);

// The rows beneath their titles, lined up as by `tabulate`; nothing if there are no rows.
Texts titled_table(const Texts& titles, std::vector<Texts> rows, std::string_view alignment);

}  // namespace ludus::client::teaching
