#pragma once

// A list's settings and reading as JSON. It is part of the storage format, so a change needs a migration.

#include "protocol/fields.hpp"
#include "server/words/lists/list.hpp"

namespace ludus::words {

// Reads `columns`, `corrections` and `macrons` as a report's `settings` has them. Throws a Refusal.
ListSource source_with(std::string text, const Fields& settings);

// The field `macrons` alone, if it is there.
std::optional<bool> may_drop_macrons_by(const Fields& settings);

std::string stored_reading(const ListReading& reading);
ListReading reading_from_stored(const std::string& stored);

}  // namespace ludus::words
