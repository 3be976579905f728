#include <fmt/format.h>

#include <stdexcept>

#include "client-cli/games/verba/parts.hpp"
#include "client-cli/games/verba/wording.hpp"
#include "common/latin/spelling.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client::verba {
namespace {

std::optional<size_t> choice_numbered(const Texts& choices, std::string_view number) {
  const int64_t place = parse_integer(number).value_or(0);
  return place >= 1 && place <= std::ssize(choices) ? std::optional<size_t>(place - 1) : std::nullopt;
}

// Macrons are optional, so only one that was typed tells two choices apart.
std::vector<size_t> choices_reading(const Texts& choices, const std::string& line) {
  const std::string typed = normalise(fold(line));
  const std::string bare = latin::without_macrons(typed);
  std::vector<size_t> fitting;
  for (size_t place = 0; place < choices.size(); ++place) {
    const std::string choice = normalise(fold(choices[place]));
    if (typed == choice || (typed == bare && bare == latin::without_macrons(choice))) fitting.push_back(place);
  }
  return fitting;
}

size_t choice_meant(const Texts& choices, const std::string& line) {
  if (const auto marked = line.starts_with('#') ? choice_numbered(choices, line.substr(1)) : std::nullopt)
    return *marked;
  const std::vector<size_t> fitting = choices_reading(choices, line);
  const std::optional<size_t> numbered = choice_numbered(choices, line);
  if (numbered && !fitting.empty() && fitting.front() != *numbered) {
    throw std::invalid_argument(fmt::format("Choice {0} reads {1}. Type #{0} for that one, or #{2} for choice {2}.",
                                            fitting.front() + 1, excerpt(line), *numbered + 1));
  }
  if (numbered) return *numbered;
  if (fitting.size() == 1) return fitting.front();
  throw std::invalid_argument(
      fmt::format("{} choice reads \"{}\". Type a number from 1 to {}. Commands start with a slash.",
                  fitting.empty() ? "No" : "More than one", excerpt(line), choices.size()));
}

}  // namespace

Json action_for(const Room& room, const std::string& line) {
  const State state = read_state(room);
  if (room.paused) throw std::invalid_argument(question_is_hidden);
  if (!room.still_playing() || !state.question) throw std::invalid_argument("You have no question to answer.");
  if (!state.is_open()) throw std::invalid_argument("This question takes no more answers. Wait for the next one.");
  const Question& question = *state.question;
  if (line == line_for_not_knowing) {
    if (!question.choices.empty()) throw std::invalid_argument(must_choose);
    return text_action(question, "");
  }
  return question.choices.empty() ? text_action(question, line)
                                  : choice_action(question, choice_meant(question.choices, line));
}

}  // namespace ludus::client::verba
