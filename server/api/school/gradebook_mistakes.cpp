#include "server/api/school/gradebook_mistakes.hpp"

#include <fmt/format.h>

#include "common/latin/grammar.hpp"
#include "common/text/ascii.hpp"
#include "server/api/calendar.hpp"
#include "server/school/reports/report.hpp"

namespace ludus::api {
namespace {

// A part that a mistake does not have is empty.
struct WordedMistake {
  std::string asked;
  std::string given;
  std::string expected;
  std::string note;
};

std::string question_behind(const games::Attempt::Answer& answer) {
  if (answer.kind == "meaning") return "Give the meaning: " + answer.prompt;
  if (answer.kind == "latin") return "Give the Latin: " + answer.prompt;
  if (answer.kind == "form") return "Give the form: " + answer.prompt;
  if (answer.kind == "parse") return fmt::format("Parse: {} (from {})", answer.prompt, answer.entry);
  return answer.prompt;
}

WordedMistake wrong_answer_in_words(const games::Attempt::Answer& answer) {
  return {question_behind(answer), answer.given, answer.expected,
          answer.taken_for.empty() ? "" : "Mixed up with " + answer.taken_for};
}

// "rēgis (genitive singular masculine) and bonam (accusative singular feminine)".
std::string tiles_with_readings(const games::Attempt& attempt) {
  std::vector<std::string> tiles;
  tiles.reserve(attempt.forms.size());
  for (const games::Attempt::Form& form : attempt.forms) {
    tiles.push_back(fmt::format("{} ({})", form.text, latin::name_of(latin::slot_of(form.tags))));
  }
  return list_of(tiles);
}

// A tile may have other readings, so those that were judged are called only the closest.
WordedMistake match_in_words(const games::Attempt& attempt) {
  std::vector<std::string> texts;
  texts.reserve(attempt.forms.size());
  for (const games::Attempt::Form& form : attempt.forms) texts.push_back(form.text);

  const bool is_pair = texts.size() == 2;
  const std::string asked = fmt::format("{} {}", is_pair ? "Paired" : "Grouped", list_of(texts));
  if (attempt.kind == "right") return {.asked = asked, .note = "That is right, but it needed a hint."};
  const bool is_grammar_right = attempt.fails == std::vector<std::string>{"colour"};
  return {
      .asked = asked,
      .note = fmt::format(
          "They {} in {}. {}.", is_pair ? "differ" : "are neither all alike nor all different", list_of(attempt.fails),
          is_grammar_right ? "The grammar was right" : "The closest readings are " + tiles_with_readings(attempt))};
}

// PRAEMIUM has no grammar, and so no forms.
WordedMistake overlooked_match_in_words(const games::Attempt& attempt) {
  return {.asked = "Said “no more matches”",
          .note = fmt::format("There was still a match: {}.",
                              attempt.forms.empty() ? "the two PRAEMIUM tiles" : tiles_with_readings(attempt))};
}

WordedMistake mistake_in_words(const games::Attempt& attempt) {
  if (attempt.kind == "skipped")
    return {.asked = "Gave up a game", .note = "That counts as one try that is not right."};
  if (attempt.answer) return wrong_answer_in_words(*attempt.answer);
  return attempt.kind == "missed" ? overlooked_match_in_words(attempt) : match_in_words(attempt);
}

}  // namespace

Json shown_mistake(const store::AttemptRow& row) {
  const WordedMistake mistake = mistake_in_words(school::attempt_in(row));
  return {{"at", format_time(row.at)},
          {"asked", mistake.asked},
          {"given", games::null_if_empty(mistake.given)},
          {"expected", games::null_if_empty(mistake.expected)},
          {"note", games::null_if_empty(mistake.note)}};
}

}  // namespace ludus::api
