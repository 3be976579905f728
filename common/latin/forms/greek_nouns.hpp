#pragma once

#include <optional>

#include "common/latin/forms/case_table.hpp"

namespace ludus::latin {

// The table of a noun whose entry shows a Greek ending, as "Aenēās, Aenēae" and "Dēlos, Dēlī" do.
std::optional<CaseTable> greek_declension(const Word& noun);

// Gives a noun of the third declension the Greek endings that it has beside the Latin ones, if any.
void add_greek_endings(CaseTable& table, const Word& noun);

}  // namespace ludus::latin
