#pragma once

#include "server/games/verba/messages.hpp"

namespace ludus::games::verba {

inline constexpr size_t longest_answer = 200;  // in characters

Mark mark_choice(const Question& question, const std::string& chosen);

// Throws an `incomplete` Refusal for a reading that is right as far as it goes.
Mark mark_typed(const Question& question, const QuestionSet& set, std::string_view typed);

// It is the same for typed answers that are marked alike. It is empty if nothing was typed, and for questions about
// forms, on which the teacher does not rule.
std::string key_of_answer(const Question& question, const QuestionSet& set, std::string_view typed);

// Whether the ruling is about this question.
bool is_about(const Ruling& ruling, const Question& question);

}  // namespace ludus::games::verba
