#pragma once

// The parts of which game.cpp makes the game.

#include <functional>

#include "client-cli/games/game.hpp"

namespace ludus::client::verba {

// play_screen.cpp. It reads the time from `now`.
std::unique_ptr<Screen> make_play_screen(Party& party, MessageBar& messages, std::function<Clock::time_point()> now);

// typed_answer.cpp. The action for a line of plain mode. Throws std::invalid_argument with a sentence.
Json action_for(const Room& room, const std::string& line);
inline constexpr const char* line_for_not_knowing = "-";

// narration.cpp
Texts pose_question(const Room& room);
Texts describe_position(const Room& room);
Texts narrate(const Room& before, const Room& after);
Answer answer_to(const Json& action, const Reply& reply);
std::vector<GameCommand> commands();

// ending.cpp
std::string describe_result(const Room& room, const Result& result);
Texts sum_up(const Room& room);
// The viewer's questions by how they went; nothing until the viewer has finished.
Texts what_was_learnt(const Room& room);
// The same, or else a sentence that says why there is no list.
Texts words_page(const Room& room);
Texts review_page(const Room& room, const Json& review);

}  // namespace ludus::client::verba
