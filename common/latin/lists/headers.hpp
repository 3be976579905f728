#pragma once

#include "common/tables/columns.hpp"

namespace ludus::latin {

// The role that a vocabulary's header names, as TableKind::role_headed gives it.
std::optional<tables::Role> role_headed(const std::string& header);

// Whether a line that is no entry has a word that titles have, such as "Vocabulary" or "Verbs".
bool has_title_word(std::string_view text);

}  // namespace ludus::latin
