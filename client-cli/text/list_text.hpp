#pragma once

// A list's report, which docs/reference/http.md describes, in words. In paragraphs, "# " starts a heading.

#include <string>

#include "client-cli/text/layout.hpp"
#include "protocol/json.hpp"

namespace ludus::client {

// "chapters 1 to 8, 10 and Animals", for an array of names; empty if there are none.
std::string describe_chapters(const Json& names);

// "20 nouns, 10 adjectives, 10 verbs and 3 other words, with macrons, in chapters 1 to 8", for a report or a summary.
std::string describe_vocabulary(const Json& vocabulary);

// Why a line gave no word, and what is suggested for it.
std::string explain_line(const Json& note);

// As paragraphs: what asks for the teacher's attention, and the lines that do not.
Texts describe_remarks(const Json& report);
Texts describe_skipped(const Json& report);

// A sentence for each column of a list or a roster, with its role.
Texts describe_columns(const Json& report);

// The roles that were used, with commas between them, as the user would give them.
std::string roles_used(const Json& report);

// The columns, and how to change their roles and confirm the suggestions, as sentences. The flags are spelt as the user
// types them.
Texts describe_choices(const Json& report, std::string_view columns_flag, std::string_view confirm_flag);

int64_t count_suggestions(const Json& report);

}  // namespace ludus::client
