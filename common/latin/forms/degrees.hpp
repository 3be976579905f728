#pragma once

#include "common/latin/inflect.hpp"

namespace ludus::latin {

// Adds the comparative, the superlative and the three adverbs, as far as the adjective has them.
void add_degrees_and_adverbs(std::vector<Form>& forms, const Word& adjective);

}  // namespace ludus::latin
