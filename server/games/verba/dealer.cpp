#include "server/games/verba/dealer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "common/random/draw.hpp"
#include "common/text/ascii.hpp"
#include "server/games/seed.hpp"
#include "server/games/verba/form_questions.hpp"
#include "server/games/verba/marking.hpp"
#include "server/games/verba/word_questions.hpp"

namespace ludus::games::verba {
namespace {

bool has_form_to_ask(const Stock& stock) {
  const latin::Syllabus grammar = stock.options().known_grammar();
  return std::ranges::any_of(stock.asked_words(), [&](const latin::Word* word) {
    bool has_one = false;
    stock.words().listed().for_each_form(*word, [&](const latin::Reading& reading) {
      has_one = has_one || (is_fit_to_ask(reading, grammar) && stock.options().asks_for(reading.slot));
    });
    return has_one;
  });
}

bool has_enough_meanings(const Stock& stock) {
  size_t count = 0;
  return std::ranges::any_of(stock.asked_words(), [&count](const latin::Word* word) {
    return has_a_meaning(*word) && ++count == fewest_words;
  });
}

// The kinds take turns until there are enough questions, or no kind has another.
class Questioners {
 public:
  Questioners(const Stock& stock, std::vector<Kind> kinds, Random& random) : kinds_(std::move(kinds)) {
    shuffle(kinds_, random);
    if (has_words(kinds_)) of_words.emplace(stock, random);
    if (has_forms(kinds_)) of_forms.emplace(stock, random);
  }

  void add_to(std::vector<Question>& questions, size_t wanted, bool only_focus) {
    std::vector<Kind> kinds = kinds_;
    for (size_t turn = 0; !kinds.empty() && questions.size() < wanted;) {
      const Kind kind = kinds[turn %= kinds.size()];
      if (auto question = is_about_a_word(kind) ? of_words->next(kind, only_focus) : of_forms->next(kind, only_focus)) {
        questions.push_back(std::move(*question));
        ++turn;
      } else {
        std::erase(kinds, kind);
      }
    }
  }

  // One question for each skill, of any kind that it has left.
  void add_about(std::vector<Question>& questions, size_t wanted, const Texts& skills, Random& random) {
    for (const std::string& skill : skills) {
      const bool is_word = skill.starts_with(family_of_words);
      std::vector<Kind> kinds = kinds_;
      std::erase_if(kinds, [is_word](Kind kind) { return is_about_a_word(kind) != is_word; });
      shuffle(kinds, random);
      for (const Kind kind : kinds) {
        if (questions.size() == wanted) return;
        std::optional<Question> question = is_word ? of_words->about(skill, kind) : of_forms->about(skill, kind);
        if (!question) continue;
        questions.push_back(std::move(*question));
        break;
      }
    }
  }

  std::optional<WordQuestioner> of_words;
  std::optional<FormQuestioner> of_forms;

 private:
  std::vector<Kind> kinds_;
};

void lay_out_choices(Question& question, Random& random) {
  Texts& choices = question.choices.emplace(1, question.answers.front());
  for (const Decoy& decoy : question.decoys) choices.push_back(decoy.text);
  shuffle(choices, random);
}

// A wrong answer costs half as much again as would make guessing break even. Only a reading can be guessed by typing.
int64_t cost_of_a_wrong_answer(const std::vector<Question>& questions) {
  constexpr int64_t whole = 720'720;  // every number of choices divides it
  int64_t chances = 0;
  for (const Question& question : questions) {
    if (question.choices || question.kind == Kind::parse)
      chances += whole / std::max<int64_t>(2, std::ssize(question.decoys) + 1);
  }
  const int64_t misses = whole * std::ssize(questions) - chances;
  return (points_for_a_question * 3 / 2 * chances + misses - 1) / misses;
}

Texts adjustments_of(const Options& options, const std::vector<Kind>& kinds, const std::vector<Question>& questions) {
  Texts sentences;
  if (has_words(options.kinds) && !has_words(kinds)) {
    sentences.emplace_back("Fewer than five of the words have a meaning, so all questions are about forms.");
  }
  if (has_forms(options.kinds) && !has_forms(kinds)) {
    sentences.emplace_back("The words have no forms to ask in this grammar, so all questions are about meanings.");
  }
  if (questions.size() < options.questions) {
    sentences.push_back(
        fmt::format("These words make only {}.", count_of(std::ssize(questions), "different question")));
  }
  return sentences;
}

}  // namespace

bool has_words(const std::vector<Kind>& kinds) { return std::ranges::any_of(kinds, is_about_a_word); }
bool has_forms(const std::vector<Kind>& kinds) { return !std::ranges::all_of(kinds, is_about_a_word); }

std::vector<Kind> possible_kinds(const Stock& stock) {
  const LatinWords& words = stock.words();
  if (stock.asked_words().size() < fewest_words) {
    throw words.too_small_for("Verba, which needs five words. It has {count} that can be asked.",
                              {{"count", stock.asked_words().size()}});
  }
  std::vector<Kind> kinds = stock.options().kinds;
  const bool lacks_meanings = has_words(kinds) && !has_enough_meanings(stock);
  if (lacks_meanings && kinds == Options().kinds) kinds = {Kind::parse, Kind::form};
  if (lacks_meanings) std::erase_if(kinds, is_about_a_word);
  if (has_forms(kinds) && !has_form_to_ask(stock)) std::erase_if(kinds, std::not_fn(is_about_a_word));
  if (!kinds.empty()) return kinds;
  throw words.too_small_for(lacks_meanings ? "questions about meanings. Give at least five of its words a meaning."
                                           : "questions about these forms. Choose other grammar, or ask for meanings.",
                            Json::object());
}

Dealt deal_questions(const Options& options, const Library& library, Random random) {
  const Stock stock(options, library);
  const std::vector<Kind> kinds = possible_kinds(stock);
  Questioners questioners(stock, kinds, random);
  Dealt dealt;
  questioners.add_about(dealt.questions, options.questions, options.practice, random);
  if (!options.focus.empty()) {
    questioners.add_to(dealt.questions, options.questions, true);
    if (dealt.questions.empty()) {
      throw Refusal("no_weak_forms",
                    "These options leave out all of the weak words and forms. Choose the list and the kinds of "
                    "question in which they went wrong.");
    }
  }
  questioners.add_to(dealt.questions, options.questions, false);
  if (dealt.questions.empty()) {
    throw stock.words().too_small_for("questions with a wrong answer to choose. Add words, or type the answers.",
                                      Json::object());
  }

  if (options.practice.empty()) shuffle(dealt.questions, random);
  for (Question& question : dealt.questions) {
    if (!stock.is_typed()) lay_out_choices(question, random);
    for (const Ruling& ruling : stock.is_typed() ? std::span(library.rulings()) : std::span<const Ruling>()) {
      if (is_about(ruling, question)) question.ruled.push_back(ruling.text);
    }
  }
  if (questioners.of_words && stock.is_typed()) {
    dealt.english = questioners.of_words->is_english();
    dealt.words = questioners.of_words->likely_words();
  }
  dealt.adjustments = adjustments_of(options, kinds, dealt.questions);
  dealt.cost = cost_of_a_wrong_answer(dealt.questions);
  dealt.seconds = options.seconds;
  dealt.led = options.led;
  if (json_text(dealt).size() <= max_deal_bytes) return dealt;
  throw Refusal("bad_option",
                "The questions have more meanings and synonyms than a game can hold. Ask fewer, or shorten the longest "
                "meanings of the vocabulary.");
}

QuestionOrder order_for(Seat seat, const Dealt& dealt, const Options& options) {
  QuestionOrder order(dealt.led ? 0 : dealt.questions.size());
  std::iota(order.begin(), order.end(), 0);
  // A pupil who stops early has then done what mattered most.
  if (!options.practice.empty()) return order;
  Random random = Random::seeded(random_from(options.seed).next() + seat + 1);
  shuffle(order, random);
  return order;
}

}  // namespace ludus::games::verba
