#include <fmt/format.h>

#include "server/games/aiming.hpp"
#include "server/games/game_type.hpp"
#include "server/games/seed.hpp"
#include "server/games/verba/dealer.hpp"
#include "server/games/verba/quiz.hpp"

namespace ludus::games::verba {
namespace {

constexpr size_t most_aimed_topics = 6;

std::vector<std::string> rules_of_typing(const Options& chosen) {
  const auto asks = [&chosen](Kind kind) { return std::ranges::count(chosen.kinds, kind) > 0; };
  Texts paragraphs{"You need no macrons. Capitals, \"to\", articles and brackets do not matter."};
  if (asks(Kind::meaning)) {
    paragraphs.emplace_back(
        "One sense of a meaning is enough. A slip of one letter is forgiven, unless it spells another meaning of the "
        "list. Latin must be spelt right.");
  }
  if (asks(Kind::parse)) {
    paragraphs.emplace_back(
        "Type a reading in full or in short: \"genitive plural\", \"gen pl\" or \"3 sg perfect\". You can leave out "
        "\"indicative\" and \"active\".");
  }
  return paragraphs;
}

class Verba final : public GameTypeWith<Options, Quiz> {
 public:
  Verba()
      : GameTypeWith({.id = "verba",
                      .title = "Verba",
                      .subject = "Latin",
                      .summary = "One word at a time: its meaning, or its form. Keep your streak going.",
                      .max_seats = max_players,
                      .boards = {{.id = "verba", .title = "Verba", .time_breaks_ties = true},
                                 {.id = "verba-typed", .title = "Verba, typed", .time_breaks_ties = true}},
                      .progress_unit = "questions",
                      .usual_progress = {.share = 0.75},
                      .practises = "words",
                      .figures = {{"question_points", points_for_a_question}}}) {}

  // The kinds of question follow from what is weak, unless they were chosen.
  Json aimed_at(const Json& given, std::span<const std::string> weak, std::span<const Json> played) const override {
    Json aimed = continuing(with_words_played(given, played), played, {"answering"});
    if (!played.empty() && !aimed.contains("vocabulary")) aimed["vocabulary"] = "";  // and not the syllabus's
    const bool has_kinds = !aimed.value("kinds", Json()).is_null();
    const std::vector<Kind> kinds = Options::table().read(aimed).kinds;
    const bool wants_words = !has_kinds || has_words(kinds);
    const bool wants_forms = !has_kinds || has_forms(kinds);
    Texts focus;
    size_t topics = 0;
    for (const std::string& skill : weak.first(std::min(weak.size(), most_focus_skills))) {
      const bool is_topic = wants_forms && topics < most_aimed_topics && latin::Topic::of_skill(skill);
      if (is_topic) ++topics;
      if (is_topic || (wants_words && skill.starts_with(family_of_words))) focus.push_back(skill);
    }
    if (focus.empty()) {
      throw Refusal("no_weak_forms",
                    "The class has shown no weak words or forms for these questions yet. Play a usual game first.");
    }
    aimed["focus"] = focus;
    if (has_kinds) return aimed;
    if (topics < focus.size()) aimed["kinds"] = {"meaning", "latin"};
    if (topics > 0) {
      aimed["kinds"].push_back("parse");
      aimed["kinds"].push_back("form");
    }
    return aimed;
  }

  std::vector<std::string> adjustments(const games::Options& options, const Library& library) const override {
    return deal_questions(options.as<Options>(), library, Random::seeded(0)).adjustments;
  }

  std::function<Event()> preparation(const games::Options& options, const Library& library) const override {
    return [options, library] {
      const auto& chosen = options.as<Options>();
      // A deal takes thousands of random numbers, which the system gives slowly.
      return Event::of(deal_questions(chosen, library, Random::seeded(random_from(chosen.seed).next())));
    };
  }

  Deal deal(const games::Options& options, size_t seats, const Library& /*library*/, const UsedWords& /*used*/,
            const Event& prepared) const override {
    Dealt dealt = prepared.as<Dealt>();
    for (Seat seat = 0; seat < seats; ++seat) dealt.orders.push_back(order_for(seat, dealt, options.as<Options>()));
    return {.event = Event::of(std::move(dealt))};
  }

 protected:
  void check(Options& chosen, const Library& library) const override {
    const Stock stock(chosen, library);
    chosen.latin.chapters = stock.words().chapters();
    std::ignore = possible_kinds(stock);
    if (chosen.led) chosen.seconds = 0;
  }

  size_t place_of_board(const Options& chosen) const override { return static_cast<size_t>(chosen.answering); }

  RulesText rules_text(const Options& chosen) const override {
    const bool is_typed = chosen.answering == Answering::type;
    Texts how{
        fmt::format("{} the answer to each question. Every correct answer counts: any sense of a meaning, any word "
                    "that has it, and any reading of a form.",
                    is_typed ? "Type" : "Choose"),
        chosen.led ? "Your teacher leads. Everybody has the same question, and sees the answer together."
                   : "A wrong answer shows the right one, and the question comes back a little later. In a race, "
                     "all have the same questions, each in their own order."};
    if (chosen.seconds != 0) how.push_back(fmt::format("The game ends after {}.", duration_text(chosen.seconds)));
    RulesText rules{{.paragraphs = std::move(how)}};
    if (is_typed) rules.push_back({"Typing", rules_of_typing(chosen)});
    rules.push_back({"Points",
                     {fmt::format("Only your first try counts. A right one scores {}. A wrong one costs enough that "
                                  "guessing loses: {}. Time only breaks ties, so think first.",
                                  points_for_a_question,
                                  is_typed ? "a little if you parse, and otherwise nothing" : "5 with four choices")}});
    return rules;
  }
};

}  // namespace

const GameType& game_type() {
  static const Verba type;
  return type;
}

}  // namespace ludus::games::verba
