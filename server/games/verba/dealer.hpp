#pragma once

#include "server/games/verba/messages.hpp"
#include "server/games/verba/stock.hpp"

namespace ludus::games::verba {

inline constexpr size_t fewest_words = 5;
inline constexpr size_t max_deal_bytes = size_t{512} * 1024;

bool has_words(const std::vector<Kind>& kinds);
bool has_forms(const std::vector<Kind>& kinds);

// The kinds of question that the options ask for and the words allow. It is quick, and throws a `bad_option` Refusal if
// there is none.
std::vector<Kind> possible_kinds(const Stock& stock);

// A deal without its seats. Throws a Refusal.
Dealt deal_questions(const Options& options, const Library& library, Random random);

// The order in which that seat gets the questions.
QuestionOrder order_for(Seat seat, const Dealt& dealt, const Options& options);

}  // namespace ludus::games::verba
