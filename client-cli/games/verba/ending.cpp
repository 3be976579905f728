#include <fmt/format.h>

#include <algorithm>

#include "client-cli/games/verba/parts.hpp"
#include "client-cli/games/verba/wording.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client::verba {
namespace {

// The indent also keeps a prompt that starts with "# " from being a heading.
std::string line_about(const PastQuestion& question) {
  return fmt::format("  {}: {}", subject_of(question.prompt, question.reading),
                     question.kind == "latin" ? question.entry : question.answer);
}

Texts questions_that_went(const State& state, std::string_view outcome, const std::string& heading) {
  Texts paragraphs{"", "# " + heading};
  const size_t bare = paragraphs.size();
  for (const PastQuestion& question : state.learnt) {
    if (question.outcome != outcome) continue;
    const bool tells_mistake = outcome != "known" && !question.given.empty();
    paragraphs.push_back(line_about(question) + (tells_mistake ? fmt::format(" (you said: {})", question.given) : ""));
  }
  return paragraphs.size() > bare ? paragraphs : Texts();
}

}  // namespace

// Whether the clock or the teacher stopped a player does not matter here.
std::string describe_result(const Room&, const Result& result) {
  return (result.outcome == "gave_up" ? "gave up at " : "scored ") + count_of(result.score, "point");
}

Texts sum_up(const Room& room) {
  const State state = read_state(room);
  if (state.learnt.empty()) return {};
  const auto learnt = std::ranges::count(state.learnt, "learnt", &PastQuestion::outcome);
  return {fmt::format("You knew {} of {} at once{}.{}", state.right, state.learnt.size(),
                      learnt == 0 ? "" : fmt::format(", and learnt {} more", learnt),
                      state.best_streak < 2 ? "" : fmt::format(" Your best streak was {}.", state.best_streak))};
}

Texts what_was_learnt(const Room& room) {
  const State state = read_state(room);
  Texts paragraphs = questions_that_went(state, "learnt", "Learnt in this game");
  append(paragraphs, questions_that_went(state, "to_learn", "Still to learn"));
  append(paragraphs, questions_that_went(state, "known", "Known at once"));
  return paragraphs;
}

Texts words_page(const Room& room) {
  if (!room.you) return {"You are watching. The review has the questions that were missed."};
  if (room.still_playing()) return {"Your words are listed when you have finished."};
  Texts page = sum_up(room);
  append(page, what_was_learnt(room));
  return page.empty() ? Texts{"You answered no question."} : page;
}

Texts review_page(const Room&, const Json& review) {
  auto questions = read_as<std::vector<PastQuestion>>(review.at("questions"));
  std::erase_if(questions, [](const PastQuestion& question) { return question.wrong == 0; });
  if (questions.empty()) return {"No question was missed."};
  std::ranges::stable_sort(questions, std::greater(), &PastQuestion::wrong);
  Texts paragraphs{"# The questions that were missed most"};
  for (const PastQuestion& question : questions) {
    paragraphs.push_back(
        fmt::format("{} (missed by {} of {})", line_about(question), question.wrong, question.right + question.wrong));
  }
  return paragraphs;
}

}  // namespace ludus::client::verba
