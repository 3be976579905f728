#pragma once

// What both modes say of a game.

#include "client-cli/games/verba/state.hpp"

namespace ludus::client::verba {

inline constexpr const char* question_is_hidden = "The question is hidden.";
inline constexpr const char* answer_is_held = "Your answer is in. Wait for the others.";

inline constexpr const char* teacher_goes_on = "Wait for the teacher to go on.";
inline constexpr const char* must_choose = "Give your best guess. If it is wrong, you are shown the answer.";

// The text with a full stop, unless it ends as a sentence does already.
std::string with_stop(const std::string& text);

// "Question 7 of 20", or "Once more" for one that has come back. The state must have a question.
std::string question_title(const State& state);

// "rēx", or "rēx, genitive plural".
std::string subject_of(const std::string& prompt, const std::string& reading);

// "rēx, rēgis, m.: king".
std::string word_of(const Verdict& verdict);

// The further readings or forms that were right. The further answers about a word only repeat parts of the first.
Texts other_answers(const Verdict& verdict);

// "Right: +10 points." or "Not quite."
std::string headline_of(const Verdict& verdict);

// "Ada 50" for each of the few who lead. Nobody else is ever named.
Texts leaders_of(const Room& room, const State& state, size_t name_width);

// "12 of 30 have finished."
std::string finished_sentence(const Room& room);

}  // namespace ludus::client::verba
