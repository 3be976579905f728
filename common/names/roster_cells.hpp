#pragma once

#include <string_view>

// What a cell of a class list is, if it is no pupil's name.
namespace ludus {

// Whether a line by itself reads like "Year 7 Latin", "Class list" or "Total: 30".
bool is_roster_title(std::string_view text);

// Whether a name reads like a mark book's "Points possible" or "Class average", or is its test student.
bool is_mark_book_label(std::string_view name);

// Whether a cell reads like an e-mail address, a number, a date, a form or a gender.
bool is_other_data(std::string_view cell);

bool is_email_address(std::string_view word);

// Whether a cell reads like "tmarsh2", "tilda.marsh" or "MarshTil".
bool is_login(std::string_view cell);

// Whether a word is one like the "van" of "van Dijk".
bool is_particle(std::string_view word);

// What a cell of roles or statuses says of a person.
enum class Standing { unknown, pupil, adult, gone };
Standing standing_in(std::string_view cell);

// Whether a name starts with "Mrs", "Herr" or the like.
bool has_adults_title(std::string_view name);

}  // namespace ludus
