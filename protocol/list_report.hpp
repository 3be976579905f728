#pragma once

// How a teacher's list was read, as JSON. The server's routes and `ludus latin check` give the same fields.

#include "common/latin/lists/vocabulary.hpp"
#include "protocol/json.hpp"

namespace ludus {

// The fields `columns` and `roles` of any table's report.
Json report_on_columns(std::span<const tables::Column> columns, std::span<const tables::Role> roles);

Json role_names(std::span<const tables::Role> roles);

// As a sender gives it.
Json correction_json(const latin::Correction& correction);

// All that a sender gives but the text.
Json settings_json(const latin::VocabularySource& source);

// The fields that vocabularies and target lists share: all that is not about the words.
Json report_on_lines(const latin::VocabularySource& source, const latin::VocabularyReading& reading,
                     std::span<const tables::Role> roles);

// The fields `entries`, `nouns`, `adjectives`, `verbs`, `others`, `macrons` and `chapters`. A word that is in two
// chapters counts once.
Json summary_of_reading(const latin::VocabularyReading& reading);

// All of a vocabulary's report but its `name` and `lacks`, which only a server knows.
Json report_on_reading(const latin::VocabularySource& source, const latin::VocabularyReading& reading);

}  // namespace ludus
