#include "server/games/verba/paper.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "common/random/draw.hpp"
#include "server/games/seed.hpp"
#include "server/games/verba/messages.hpp"
#include "server/games/verba/options.hpp"

namespace ludus::games::verba {
namespace {

std::string title_of_paper(const std::vector<Question>& questions) {
  if (std::ranges::all_of(questions, is_about_a_word, &Question::kind)) return "Latin words";
  return std::ranges::none_of(questions, is_about_a_word, &Question::kind) ? "Latin forms" : "Latin words and forms";
}

PaperQuestion on_paper(const Question& question) {
  PaperQuestion printed{question.kind, question.prompt,  question.reading, question.ask,
                        question.note, question.choices, std::nullopt,     question.answers};
  if (const auto& choices = question.choices) {
    printed.choice = static_cast<size_t>(std::ranges::find(*choices, question.answers.front()) - choices->begin());
  }
  printed.answers.insert(printed.answers.end(), question.ruled.begin(), question.ruled.end());
  return printed;
}

// For each place of version B, the place in A of its question. The first kind goes last, and each kind is shuffled.
QuestionOrder order_of_version_b(const std::vector<PaperQuestion>& first, Random& random) {
  std::map<Kind, QuestionOrder> by_kind;
  for (size_t place = 0; place < first.size(); ++place) by_kind[first[place].kind].push_back(place);
  std::vector<QuestionOrder> parts;
  parts.reserve(by_kind.size());
  for (auto& [kind, part] : by_kind) parts.push_back(std::move(part));
  std::ranges::rotate(parts, parts.begin() + 1);

  QuestionOrder order;
  for (QuestionOrder& part : parts) {
    shuffle(part, random);
    for (size_t place = 0; place < part.size(); ++place) {
      if (part[place] == order.size() + place) std::swap(part[place], part[(place + 1) % part.size()]);
    }
    order.insert(order.end(), part.begin(), part.end());
  }
  return order;
}

// The right choice avoids the letter that A has at this number. If there is room, it leaves its own letter in A too.
void move_choices(PaperQuestion& question, std::optional<size_t> beside_it, Random& random) {
  if (!question.choices || !question.choice) return;
  Texts& choices = *question.choices;
  std::vector<size_t> places;
  for (size_t place = 0; place < choices.size(); ++place) {
    if (place != beside_it) places.push_back(place);
  }
  if (places.size() > 1) std::erase(places, *question.choice);
  const size_t place = places.at(random.below(places.size()));
  shuffle(choices, random);
  std::swap(choices.at(place), *std::ranges::find(choices, question.answers.front()));
  question.choice = place;
}

// On a screen the earlier question has gone, but on paper both can be seen.
bool asks_a_word_both_ways(const std::vector<Question>& questions) {
  std::set<std::string_view> entries;
  return std::ranges::any_of(questions, [&entries](const Question& question) {
    return is_about_a_word(question.kind) && !entries.insert(question.entry).second;
  });
}

}  // namespace

Paper paper_of(const games::Options& options, const Event& prepared) {
  const std::vector<Question>& questions = prepared.as<Dealt>().questions;
  std::vector<PaperQuestion> first;
  first.reserve(questions.size());
  for (const Kind kind : {Kind::meaning, Kind::latin, Kind::parse, Kind::form}) {
    for (const Question& question : questions) {
      if (question.kind == kind) first.push_back(on_paper(question));
    }
  }

  Random random = Random::seeded(random_from(options.as<Options>().seed).next());
  std::vector<PaperQuestion> second;
  second.reserve(first.size());
  for (const size_t place : order_of_version_b(first, random)) {
    const std::optional<size_t> beside_it = first[second.size()].choice;
    move_choices(second.emplace_back(first[place]), beside_it, random);
  }

  Paper paper{title_of_paper(questions), {{"A", std::move(first)}, {"B", std::move(second)}}, {}};
  if (asks_a_word_both_ways(questions)) {
    paper.adjustments.emplace_back(
        "Some words are asked both ways, so one question may give away another. To avoid it, ask fewer questions, or "
        "only one way.");
  }
  return paper;
}

}  // namespace ludus::games::verba
