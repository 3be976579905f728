#include "client-cli/games/bog/solution.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client-cli/text/phrases.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client::bog {

std::string Sense::definition() const { return meaning.empty() ? entry : fmt::format("{}: {}", entry, meaning); }

std::string Sense::text() const {
  return reading.empty() ? definition() : fmt::format("{} ({})", definition(), reading);
}

std::vector<Sense> read_senses(const Json& word) {
  return optional_field<std::vector<Sense>>(word, "senses").value_or(std::vector<Sense>());
}

bool SolvedWord::was_found_by(size_t seat) const { return std::ranges::find(found_by, seat) != found_by.end(); }

Solution read_solution(const Room& room) {
  const bool cancels_shared = room.options.value("cancel_shared", false);
  Solution solution;
  const auto add = [&](const Json& entry) {
    solution.push_back({.word = ascii_upper(entry.at("word").get<std::string>()),
                        .points = entry.at("points"),
                        .common = entry.at("common"),
                        .found_by = entry.at("found_by"),
                        .is_cancelled = cancels_shared && entry.at("found_by").size() > 1,
                        .senses = read_senses(entry)});
  };
  for (const Json& entry : room.state->at("solution")) add(entry);
  for (const Json& entry : room.state->value("beyond_syllabus", Json::array())) add(entry);
  return solution;
}

std::string describe_word(const Room& room, const SolvedWord& word, size_t most_names) {
  Texts names;
  for (const size_t seat : word.found_by)
    names.insert(room.you == seat ? names.begin() : names.end(), room.seats.at(seat).name);
  // With hidden standings the server names no finder but the viewer.
  const char* unfound = room.hides_standings() ? "You did not find" : "Nobody found";
  return fmt::format("{} is {}worth {}. {} it{}.", excerpt(word.word),
                     word.common || !word.senses.empty() ? "" : "a rare word, ", count_of(word.points, "point"),
                     names.empty() ? unfound : short_list_of(names, most_names) + " found",
                     word.is_cancelled ? ", so it is cancelled" : "");
}

Texts explain_word(const SolvedWord& word) {
  Texts sentences;
  sentences.reserve(word.senses.size());
  for (const Sense& sense : word.senses) {
    sentences.push_back(fmt::format("{} is {}from {}.", word.word, sentences.empty() ? "" : "also ", sense.text()));
  }
  return sentences;
}

Texts sum_up(const Room& room) {
  constexpr size_t examples = 4;
  const Solution solution = read_solution(room);
  int64_t points = 0;
  int64_t found = 0;
  Texts missed;
  for (const SolvedWord& word : solution) {
    points += word.points;
    found += word.is_missed() ? 0 : 1;
    if (word.common && word.is_missed()) missed.push_back(excerpt(word.word));
  }
  const std::string finds = room.hides_standings() ? fmt::format("you found {}", found)
                                                   : fmt::format("{} {} found", found, found == 1 ? "was" : "were");
  Texts sentences{fmt::format("The board held {}, worth {}; {}.", count_of(std::ssize(solution), "word"),
                              count_of(points, "point"), finds)};
  if (!missed.empty()) sentences.push_back(fmt::format("Common words missed: {}.", short_list_of(missed, examples)));
  return sentences;
}

}  // namespace ludus::client::bog
