#include "server/games/verba/explanation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

namespace ludus::games::verba {
namespace {

// "rēx, genitive plural: rēgum"
std::string question_and_answer(const Question& question) {
  const std::string reading = question.reading ? ", " + *question.reading : "";
  return fmt::format("{}{}: {}", question.prompt, reading, question.answers.front());
}

std::string explanation_of(const Question& question, const Answered& answer) {
  if (answer.right) {
    return fmt::format("{} {}", answer.slip ? "Right, but mind the spelling." : "Right.",
                       question_and_answer(question));
  }
  std::string text =
      fmt::format("{} {}", answer.given.empty() ? "Here it is." : "Not quite.", question_and_answer(question));
  if (!is_about_a_word(question.kind) && question.answers.size() > 1) {
    text += fmt::format("\nAlso right: {}", fmt::join(std::span(question.answers).subspan(1), "; "));
  }
  if (answer.taken_for) text += "\nYour answer belongs to " + *answer.taken_for;
  return text;
}

}  // namespace

ShownQuestion shown_question(const Dealt& dealt, QuestionId id, size_t earlier_askings) {
  ShownQuestion shown{dealt.questions[id].asked(), id, earlier_askings > 0};
  if (shown.choices) {
    std::ranges::rotate(*shown.choices,
                        shown.choices->begin() + static_cast<std::ptrdiff_t>(earlier_askings % shown.choices->size()));
  }
  return shown;
}

Verdict verdict_on(const Dealt& dealt, const Answered& answer) {
  const Question& question = dealt.questions[answer.question];
  const int64_t points = answer.right ? points_for_a_question : -dealt.cost;
  Verdict verdict{question.solved(), answer.right ? "right" : "wrong",
                  answer.question,   question.kind,
                  question.prompt,   question.reading,
                  answer.given,      answer.slip,
                  answer.taken_for,  answer.first ? points : 0,
                  answer.comes_back, explanation_of(question, answer)};
  if (answer.right) verdict.table.reset();
  return verdict;
}

Summary summary_of(const Question& question) {
  return {question.kind, question.prompt, question.reading, question.answers.front(), question.entry};
}

std::vector<Learnt> what_was_learnt(const Dealt& dealt, const Sheet& sheet) {
  std::vector<Learnt> all;
  std::vector<bool> is_listed(dealt.questions.size());
  for (const Answered& answer : sheet.counted()) {
    if (is_listed[answer.question]) continue;
    is_listed[answer.question] = true;
    const Mastery later = sheet.has_mastered(answer.question) ? Mastery::learnt : Mastery::to_learn;
    all.push_back({summary_of(dealt.questions[answer.question]), answer.given,
                   answer.right && answer.first ? Mastery::known : later});
  }
  return all;
}

std::string mistakes_in_words(const Dealt& dealt, const Sheet& sheet) {
  std::string text;
  for (const Answered& answer : sheet.counted()) {
    if (answer.right || !answer.first) continue;
    text += "  " + question_and_answer(dealt.questions[answer.question]);
    text += answer.given.empty() ? "\n" : fmt::format(" (not \"{}\")\n", answer.given);
  }
  return text;
}

Stage::Solution solution_of(const Question& question, const ShownQuestion& shown,
                            std::span<const Answered* const> answers) {
  Stage::Solution solution{question.solved()};
  std::map<std::string, size_t> mistakes;
  for (const Answered* answer : answers) {
    ++(answer->right ? solution.right : solution.wrong);
    if (answer->taken_for) ++mistakes[shown.choices ? answer->given : *answer->taken_for];
  }
  const Stage::Share model{question.answers.front(), solution.right, true};
  if (shown.choices) {
    for (const std::string& choice : *shown.choices) {
      solution.spread.push_back(choice == model.text ? model : Stage::Share{choice, mistakes[choice]});
    }
    return solution;
  }
  for (const auto& [text, count] : mistakes) solution.spread.push_back({text, count});
  std::ranges::stable_sort(solution.spread, std::greater(), &Stage::Share::count);
  solution.spread.resize(std::min(solution.spread.size(), most_choices - 1));
  solution.spread.insert(solution.spread.begin(), model);
  return solution;
}

}  // namespace ludus::games::verba
