#include "server/games/verba/word_questions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <ranges>

#include "common/latin/phrase.hpp"
#include "common/latin/spelling.hpp"
#include "common/random/draw.hpp"
#include "server/games/verba/skills.hpp"

namespace ludus::games::verba {
namespace {

constexpr size_t most_likely_words = 60;

uint32_t letter_set(std::string_view letters) {
  uint32_t set = 0;
  for (const char letter : letters) set |= 1U << (static_cast<unsigned char>(letter) % 32);
  return set;
}

void add_new(Texts& texts, const Texts& more) {
  for (const std::string& text : more) {
    if (std::ranges::count(texts, text) == 0) texts.push_back(text);
  }
}

}  // namespace

WordQuestioner::WordQuestioner(const Stock& stock, Random& random)
    : stock_(stock), random_(random), glossary_(stock.words()) {
  std::set<std::string> focus;
  for (const std::string& skill : stock.options().focus) {
    if (skill.starts_with(family_of_words)) focus.insert(letters_of(skill.substr(family_of_words.size())));
  }
  candidates_.reserve(stock.asked_words().size());
  for (const latin::Word* word : stock.asked_words()) {
    if (!has_a_meaning(*word)) continue;
    const std::string letters = latin::skeleton(word->headword());
    const bool is_in_focus = !focus.empty() && focus.contains(letters_of(word->headword()));
    const std::string skill = skill_of_word(*word);
    candidates_.push_back({word, skill, letters, letter_set(letters), is_in_focus, stock.last_asked(skill)});
  }
  shuffle(candidates_, random);
  for (Candidate& candidate : candidates_) turns_.push_back(&candidate);
  std::ranges::stable_sort(turns_, {}, &Candidate::last_asked);
}

std::optional<Question> WordQuestioner::next(Kind kind, bool only_focus) {
  return ask_first(kind, [only_focus](const Candidate& one) { return !only_focus || one.is_in_focus; });
}

std::optional<Question> WordQuestioner::about(const std::string& skill, Kind kind) {
  return ask_first(kind, [&skill](const Candidate& one) { return one.skill == skill; });
}

std::optional<Question> WordQuestioner::ask_first(Kind kind, const std::function<bool(const Candidate&)>& is_wanted) {
  for (auto turn = turns_.begin(); turn != turns_.end(); ++turn) {
    Candidate& asked = **turn;
    if (!is_wanted(asked)) continue;
    if (std::exchange(asked.was_tried.at(static_cast<size_t>(kind)), true)) continue;
    Question question = kind == Kind::meaning ? ask_meaning(asked) : ask_latin(asked);
    if ((!stock_.is_typed() && question.decoys.empty()) || !is_new(question)) continue;
    question.skill = asked.skill;
    turns_.erase(turn);
    turns_.push_back(&asked);
    return question;
  }
  return std::nullopt;
}

std::vector<Entry> WordQuestioner::likely_words() const {
  std::vector<Entry> words;
  for (const Candidate* one : turns_ | std::views::reverse | std::views::take(most_likely_words)) {
    words.push_back({name_of(*one->word), shortened(one->word->meaning)});
  }
  return words;
}

// Cum is two words, and vīta is also a form of vītō.
std::vector<const latin::Word*> WordQuestioner::words_spelt(const std::string& headword) const {
  std::vector<const latin::Word*> words;
  for (const latin::Reading& reading : stock_.readings_of_shown(headword)) {
    if (std::ranges::count(words, reading.word) == 0) words.push_back(reading.word);
  }
  return words;
}

// Melior is a form of bonus, but does not mean "good".
bool WordQuestioner::is_in_a_degree(const latin::Word& word, const std::string& form) const {
  return std::ranges::all_of(stock_.readings_of_shown(form), [&word](const latin::Reading& reading) {
    return reading.word != &word || reading.slot.degree;
  });
}

Question WordQuestioner::ask_meaning(const Candidate& asked) const {
  const latin::Word& word = *asked.word;
  Question question = stock_.question_about(word, Kind::meaning);
  question.prompt = name_of(word);
  question.ask = "Give the meaning";
  if (question.entry != question.prompt) question.note = question.entry;
  question.answers = {question.meaning};

  std::vector<const latin::Word*> right = words_spelt(question.prompt);
  right.insert(right.begin(), &word);
  for (const latin::Word* one : right) {
    const bool is_namesake = stock_.words().listed().has(*one) && name_of(*one) == question.prompt;
    if (is_namesake) add_new(question.answers, senses_in(one->meaning));
    if (stock_.is_typed() && (one == &word || is_namesake || !is_in_a_degree(*one, question.prompt)))
      add_new(question.accepted, glossary_.accepted_senses(*one));
  }
  if (stock_.is_typed()) question.too_near = glossary_.senses_near(question.accepted);
  for (const latin::Word* other : near_misses(asked, right)) question.decoys.push_back(decoy_of(*other, Kind::meaning));
  return question;
}

Question WordQuestioner::ask_latin(const Candidate& asked) const {
  const latin::Word& word = *asked.word;
  Question question = stock_.question_about(word, Kind::latin);
  question.prompt = question.meaning;
  question.ask = "Give the Latin";
  if (word.part != latin::Part::other) question.note = latin::name_of(word.part);

  auto [right, further] = glossary_.synonyms_of(word);
  for (const latin::Word* one : right) add_new(question.answers, {name_of(*one)});
  for (const latin::Word* one : right) add_new(question.answers, dictionary_forms(*one));
  right.insert(right.end(), further.begin(), further.end());
  for (const latin::Word* one : stock_.is_typed() ? std::span(right) : std::span<const latin::Word*>()) {
    add_new(question.accepted, dictionary_forms(*one));
    question.entries.push_back(latin::entry_of(*one));
  }
  for (const latin::Word* other : near_misses(asked, right)) question.decoys.push_back(decoy_of(*other, Kind::latin));
  return question;
}

// A verb whose meaning is "carries" is portat, and not portō.
std::string WordQuestioner::name_of(const latin::Word& word) const {
  std::optional<std::string> name;
  if (stock_.words().listed().has(word) && glossary_.is_in_third_person(word)) {
    stock_.words().listed().for_each_form(word, [&](const latin::Reading& reading) {
      const latin::Slot& slot = reading.slot;
      if (!name && slot.person == 3 && slot.tense == latin::Tense::present) name = stock_.shown_form(reading);
    });
  }
  return name.value_or(stock_.shown_headword(word));
}

// A verb may be named by its infinitive, an adjective by any gender, and a small word by any of its spellings.
Texts WordQuestioner::dictionary_forms(const latin::Word& word) const {
  Texts forms{stock_.shown_headword(word)};
  add_new(forms, {name_of(word)});
  if (latin::is_a_phrase(word)) add_new(forms, {trim(forms.front().substr(0, forms.front().find_first_of(",([+", 1)))});
  const latin::Lexicon& lexicon =
      stock_.words().listed().has(word) ? stock_.words().listed() : latin::Lexicon::built_in();
  std::optional<latin::Slot> named;
  std::optional<latin::Slot> infinitive;
  lexicon.for_each_form(word, [&](const latin::Reading& reading) {
    if (!named && reading.text() == word.headword()) named = reading.slot;
    if (word.part == latin::Part::verb && !infinitive && reading.text() == word.parts[latin::infinitive] &&
        reading.slot.mood == latin::Mood::infinitive) {
      infinitive = reading.slot;
    }
  });
  if (named) named->gender.reset();
  lexicon.for_each_form(word, [&](const latin::Reading& reading) {
    latin::Slot slot = reading.slot;
    slot.gender.reset();
    if (slot == named || slot == infinitive) add_new(forms, {stock_.shown_form(reading)});
  });
  return forms;
}

// Pupils mix up words that start alike, and that are made of the same letters.
int WordQuestioner::likeness(const Candidate& first, const Candidate& second) {
  constexpr int for_same_part = 1000;
  const std::string& one = first.letters;
  const std::string& other = second.letters;
  const auto same_start = std::ranges::mismatch(one, other).in1 - one.begin();
  const auto same_end = std::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).first - one.rbegin();
  const auto lengths = std::abs(std::ssize(one) - std::ssize(other));
  return static_cast<int>(3 * same_start + same_end - lengths) - std::popcount(first.letter_set ^ second.letter_set) +
         (first.word->part == second.word->part ? for_same_part : 0);
}

// They look like the word, and are of its part of speech where the list has enough. No word of their spelling may mean
// what a right one does, and no two may mean the same.
std::vector<const latin::Word*> WordQuestioner::near_misses(const Candidate& asked,
                                                            const std::vector<const latin::Word*>& right) const {
  constexpr size_t luck = 4;
  std::vector<std::pair<int, const Candidate*>> ranked;
  ranked.reserve(candidates_.size());
  for (const Candidate& other : candidates_) {
    ranked.emplace_back(likeness(asked, other) + static_cast<int>(random_.below(luck)), &other);
  }
  std::ranges::make_heap(ranked);

  std::vector<const latin::Word*> taken = right;
  while (!ranked.empty() && taken.size() < right.size() + most_choices - 1) {
    std::ranges::pop_heap(ranked);
    const Candidate& other = *ranked.back().second;
    ranked.pop_back();
    std::vector<const latin::Word*> spelt_alike{other.word};
    for (const latin::Reading& reading : stock_.readings_of_letters(other.letters)) {
      if (reading.word != spelt_alike.back()) spelt_alike.push_back(reading.word);
    }
    const auto clash = [this](const latin::Word* one, const latin::Word* another) {
      return one == another || glossary_.may_mean_the_same(*one, *another);
    };
    if (std::ranges::find_first_of(spelt_alike, taken, clash) == spelt_alike.end()) taken.push_back(other.word);
  }
  return {taken.begin() + std::ssize(right), taken.end()};
}

Decoy WordQuestioner::decoy_of(const latin::Word& word, Kind kind) const {
  const std::string headword = name_of(word);
  const std::string meaning = shortened(word.meaning);
  return {kind == Kind::meaning ? meaning : headword, fmt::format("{}: {}", headword, meaning)};
}

}  // namespace ludus::games::verba
