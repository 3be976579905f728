#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "client-cli/games/target_word/parts.hpp"
#include "client-cli/games/target_word/state.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client::target_word {
namespace {

constexpr const char* best_probe_note = "The best probe is the one that the hard computer would have played.";

struct Step {
  std::string word;
  std::string result;
  int64_t left = 0;
  std::string best;
  Texts examples;
};

struct ReviewedHunt {
  std::string heading;
  Texts glosses;
  std::string opening;
  std::vector<Step> steps;
  std::string verdict;
};

std::string word_in(const Json& object, const char* field) {
  return ascii_upper(optional_field<std::string>(object, field).value_or(""));
}

Step read_step(const Json& stored) {
  Step step{.word = word_in(stored, "word"),
            .result = stored.at("result"),
            .left = stored.at("left"),
            .best = word_in(stored, "best")};
  for (const Json& example : stored.at("examples")) step.examples.push_back(ascii_upper(example.get<std::string>()));
  return step;
}

std::string verdict_on(const Json& player) {
  const auto certain_after = optional_field<int64_t>(player, "certain_after");
  if (!certain_after) return "The answer was never certain beforehand.";
  if (*certain_after == 0) return "The answer was certain from the start.";
  return fmt::format("The answer was certain after {}.", count_of(*certain_after, "probe"));
}

std::vector<ReviewedHunt> read_review(const Room& room, const Json& review) {
  const Json& players = review.at("players");
  std::vector<ReviewedHunt> hunts;
  for (size_t i = 0; i < players.size(); ++i) {
    const size_t seat = (room.you.value_or(0) + i) % players.size();
    const Json& player = players.at(seat);
    ReviewedHunt& hunt = hunts.emplace_back();
    hunt.heading = fmt::format("{} hunted {}", room.seats.at(seat).name, word_in(player, "target"));
    hunt.glosses = glosses_of(player);
    hunt.opening =
        fmt::format("At the start, it could have been any of {}.", count_of(player.at("candidates"), "word"));
    for (const Json& step : player.at("steps")) hunt.steps.push_back(read_step(step));
    // The review is the same for all, so it has stars for a word that only its player may see.
    const std::vector<Probe> probes = read_state(room).hunts.at(seat).probes;
    for (size_t step = 0; step < std::min(probes.size(), hunt.steps.size()); ++step)
      hunt.steps[step].word = probes[step].word;
    hunt.verdict = verdict_on(player);
  }
  return hunts;
}

std::string step_sentence(size_t number, const Step& step) {
  if (step.result == "found") return fmt::format("Probe {}, {}, was the target.", number, step.word);
  std::string sentence =
      fmt::format("Probe {}, {}, was {} and left {}", number, step.word, step.result, count_of(step.left, "word"));
  if (!step.examples.empty()) sentence += ": " + list_of(step.examples);
  if (step.best == step.word) return sentence + ". It was the best probe.";
  return step.best.empty() ? sentence + "." : fmt::format("{}. The best probe was {}.", sentence, step.best);
}

}  // namespace

Texts review_page(const Room& room, const Json& review) {
  Texts page{best_probe_note};
  for (const ReviewedHunt& hunt : read_review(room, review)) {
    std::vector<Texts> rows{{"No.", "Probe", "Answer", "Best probe", "Words left", ""}};
    for (const Step& step : hunt.steps) {
      rows.push_back({std::to_string(rows.size()), step.word, step.result,
                      step.best == step.word ? "this one" : step.best, std::to_string(step.left),
                      fmt::format("{}", fmt::join(step.examples, " "))});
    }
    page.emplace_back();
    page.push_back("# " + hunt.heading);
    append(page, hunt.glosses);
    append(page, {hunt.opening, hunt.verdict});
    if (hunt.steps.empty()) continue;
    page.emplace_back();
    append(page, tabulate(rows, "rlllrl"));
  }
  return page;
}

Texts review_sentences(const Room& room, const Json& review) {
  Texts sentences{best_probe_note};
  for (const ReviewedHunt& hunt : read_review(room, review)) {
    sentences.push_back(fmt::format("{}. {}", hunt.heading, hunt.opening));
    append(sentences, hunt.glosses);
    for (size_t i = 0; i < hunt.steps.size(); ++i) sentences.push_back(step_sentence(i + 1, hunt.steps[i]));
    sentences.push_back(hunt.verdict);
  }
  return sentences;
}

}  // namespace ludus::client::target_word
