#pragma once

// The built-in Latin vocabulary, with the fields of a list's report.

#include "server/api/http.hpp"

namespace ludus::api {

// Its sizes and chapters.
const Json& summary_of_built_in_list();

// Answers with those and every word.
void get_built_in_list(Context& context, Call& call);

}  // namespace ludus::api
