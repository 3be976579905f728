#pragma once

#include "common/text/csv.hpp"
#include "server/api/school/gradebook.hpp"

namespace ludus::api {

// A row for each pupil on the register, or for that one alone, with a status and a percentage for each assignment.
void write_gradebook(CsvWriter& csv, const Gradebook& book, const std::optional<std::string>& only_pupil);

}  // namespace ludus::api
