#pragma once

#include "server/games/verba/sheet.hpp"

// What players are told of questions and answers.
namespace ludus::games::verba {

// The choices of a question that comes back have moved, so that their places cannot be learnt.
ShownQuestion shown_question(const Dealt& dealt, QuestionId id, size_t earlier_askings);

Verdict verdict_on(const Dealt& dealt, const Answered& answer);
Summary summary_of(const Question& question);

// Each question that the player has answered, in that order.
std::vector<Learnt> what_was_learnt(const Dealt& dealt, const Sheet& sheet);

// The part of a transcript that tells of one player's mistakes.
std::string mistakes_in_words(const Dealt& dealt, const Sheet& sheet);

// How the answers to one question are spread, in words that no player typed.
Stage::Solution solution_of(const Question& question, const ShownQuestion& shown,
                            std::span<const Answered* const> answers);

}  // namespace ludus::games::verba
