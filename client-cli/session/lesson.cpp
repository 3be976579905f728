#include "client-cli/session/lesson.hpp"

#include <fmt/format.h>

namespace ludus::client {

bool was_time_added(const Room& before, const Room& after, Clock::time_point now) {
  constexpr std::chrono::seconds longest_lag{2};
  if (!after.lesson || before.stage() != after.stage() || !after.still_playing()) return false;
  // The neighbours are not to read that one pupil was given extra time.
  if (before.pace != after.pace || !before.clock_reading || !after.clock_reading) return false;
  // A move brings a new turn with a new clock.
  if (after.turn && *before.state != *after.state) return false;
  return *after.time_left(now) > *before.time_left(now) + longest_lag;
}

std::string next_game_sentence(const Room& room) { return room.host_name + " starts the next game."; }

std::string team_sentence(const Room& room) {
  if (!room.lesson) return "";
  if (room.lesson->together) return "The whole class works together, towards one goal.";
  return room.lesson->team ? fmt::format("You are in team {}.", room.lesson->team->name) : "";
}

Texts lesson_news(const Room& before, const Room& after, Clock::time_point now) {
  Texts sentences;
  if (!after.lesson || before.code != after.code) return sentences;
  if (const std::string team = team_sentence(after); team != team_sentence(before)) {
    sentences.push_back(team.empty() ? "Now everybody plays for themselves." : team);
  }
  if (!before.you || !after.you) return sentences;
  if (const std::string& name = after.seats.at(*after.you).name; name != before.seats.at(*before.you).name) {
    sentences.push_back(fmt::format("You are called {} now.", name));
  }
  if (was_time_added(before, after, now)) sentences.emplace_back("There is more time now.");
  return sentences;
}

bool is_about_name(const Reply& refusal) {
  return refusal.error == "name_taken" || refusal.error == "bad_name" || refusal.error == "not_on_roster";
}

std::string prospect_of(const Doorstep& doorstep) {
  return doorstep.has_knocked() ? "Wait here: you go in as soon as the teacher says so."
                                : "If the teacher lets you back in, the lesson goes on here.";
}

}  // namespace ludus::client
