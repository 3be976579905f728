#pragma once

#include "common/latin/forms/form_list.hpp"

namespace ludus::latin {

// Whether the entry is itself a comparative, as melior is.
bool is_comparative(const Word& adjective);

// Degrees and participles are declined with these.
const EndingTable& endings_like_bonus();
const EndingTable& endings_like_minor();
const EndingTable& forms_of_plus();
EndingTable present_participle_endings(std::string_view its_nominative, std::string_view stem);

}  // namespace ludus::latin
