#include "client-cli/games/verba/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "client-cli/games/game.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client::verba {

std::string with_stop(const std::string& text) {
  return text.ends_with('.') || text.ends_with('?') || text.ends_with('!') ? text : text + ".";
}

std::string question_title(const State& state) {
  if (state.question.value().again) return "Once more";
  return fmt::format("Question {} of {}", state.led ? state.led->number : state.right + state.wrong + 1, state.total);
}

std::string subject_of(const std::string& prompt, const std::string& reading) {
  return reading.empty() ? prompt : prompt + ", " + reading;
}

std::string word_of(const Verdict& verdict) {
  return verdict.meaning.empty() ? verdict.entry : verdict.entry + ": " + verdict.meaning;
}

Texts other_answers(const Verdict& verdict) {
  const bool is_about_a_form = verdict.kind == "parse" || verdict.kind == "form";
  return is_about_a_form && !verdict.answers.empty() ? Texts(verdict.answers.begin() + 1, verdict.answers.end())
                                                     : Texts();
}

std::string headline_of(const Verdict& verdict) {
  std::string headline = verdict.given.empty() ? "No answer" : "Not quite";
  if (verdict.is_right()) headline = "Right";
  if (verdict.points == 0) return headline + ".";
  return fmt::format("{}: {}{}.", headline, verdict.points > 0 ? '+' : '-',
                     count_of(std::abs(verdict.points), "point"));
}

Texts leaders_of(const Room& room, const State& state, size_t name_width) {
  if (room.hides_standings()) return {};
  std::vector<size_t> seats = room.listed_seats();
  const size_t most = leaders_among(seats.size());
  std::erase_if(seats, [&](size_t seat) {
    return seat >= state.players.size() || state.players[seat].score <= 0 || state.players[seat].status == "quit";
  });
  std::ranges::stable_sort(seats, std::greater(), [&](size_t seat) { return state.players[seat].score; });
  seats.resize(std::min(seats.size(), most));
  Texts leaders;
  for (const size_t seat : seats) {
    leaders.push_back(fmt::format("{} {}", room.short_name(seat, name_width), state.players[seat].score));
  }
  return leaders;
}

std::string finished_sentence(const Room& room) {
  return fmt::format("{} of {} {} finished.", room.results.size(), room.listed_seats().size(),
                     room.results.size() == 1 ? "has" : "have");
}

}  // namespace ludus::client::verba
