#pragma once

#include <string>
#include <string_view>

#include "common/text/list_mark.hpp"

namespace ludus {

// What a column of a class list holds. A plain "Name" is the surname beside "Vorname", the first name beside
// "Surname", and otherwise the whole name.
enum class RosterColumn { first, preferred, particle, surname, name, pupil, other };

RosterColumn column_headed(std::string_view heading);

// Whether a line by itself reads like "Year 7 Latin", "Class list" or "Total: 30".
bool is_roster_title(std::string_view text);

// Whether a cell reads like an e-mail address, a number, a date, a form or a gender.
bool is_other_data(std::string_view cell);

// The cell without the e-mail addresses, dates and long numbers among its words.
std::string without_other_data(std::string_view cell);

// "Livia Drusilla" for "Drusilla, Livia". Any other text comes back as it is.
std::string turned_round(std::string_view cell);

}  // namespace ludus
