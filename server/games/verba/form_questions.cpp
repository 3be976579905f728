#include "server/games/verba/form_questions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "common/latin/spelling.hpp"
#include "common/random/draw.hpp"
#include "common/text/ascii.hpp"
#include "server/games/aiming.hpp"
#include "server/games/latin_gloss.hpp"
#include "server/games/verba/grammar_terms.hpp"

namespace ludus::games::verba {
namespace {

using latin::Reading;
using latin::Slot;

constexpr size_t turns_of_a_focus = 4;
constexpr size_t most_typed_decoys = 12;

// Gerunds, supines and adverbs are no topic.
std::string skill_of(const Reading& reading) {
  const latin::Topic topic = topic_of(reading);
  return topic.row.empty() || topic.column.empty() || !latin::Topic::parse(topic.id()) ? "" : topic.skill();
}

Texts tags_in(const Slot& slot) {
  const std::string joined = latin::tags_of(slot);
  const std::vector<std::string_view> tags = split(joined, '.');
  return {tags.begin(), tags.end()};
}

// The entry gives the stem, but it must not give the answer.
std::string note_for(const Question& question, std::span<const std::string> secrets) {
  const std::string entry = ", " + letters_of(question.entry) + ",";
  const auto is_in_entry = [&entry](const std::string& form) {
    const std::string letters = letters_of(form);
    const size_t place = entry.rfind(letters);
    return place != std::string::npos && !is_lower_letters(entry.substr(place - 1, 1)) &&
           !is_lower_letters(entry.substr(place + letters.size(), 1));
  };
  if (std::ranges::any_of(secrets, is_in_entry)) return question.meaning;
  return question.meaning.empty() ? question.entry : fmt::format("{}: {}", question.entry, question.meaning);
}

// American books call the gerundive the future passive participle.
Parsing as_a_participle(Parsing gerundive) {
  std::erase(gerundive.needs, latin::tags_of({.mood = latin::Mood::gerundive}));
  gerundive.needs.insert(gerundive.needs.end(), {"fut", "pass", "ptc"});
  return gerundive;
}

// Whether every term of one name is in the other. "3rd person singular present" is then no wrong choice for a passive.
bool is_part_of(const Terms& terms, const Slot& slot) {
  const Texts tags = tags_in(slot);
  return std::ranges::all_of(terms, [&tags](const Texts& term) { return std::ranges::count(tags, term.front()) > 0; });
}

}  // namespace

// Words that share their endings have the same topics, so few paradigms are looked through.
FormQuestioner::FormQuestioner(const Stock& stock, Random& random)
    : stock_(stock), random_(random), grammar_(stock.options().known_grammar()) {
  const latin::Lexicon& lexicon = stock.words().listed();
  std::map<std::tuple<const void*, latin::Part, std::string>, std::set<std::string>> skills_of_endings;
  std::map<std::string, std::vector<const latin::Word*>> words_by_skill;
  for (const latin::Word* word : stock.asked_words()) {
    const auto [known, is_first] =
        skills_of_endings.try_emplace({lexicon.endings_of(*word).data(), word->part, latin::column_of(*word)});
    if (is_first) {
      std::set<Slot> rows;
      lexicon.for_each_form(*word, [&](const Reading& reading) {
        Slot row = reading.slot;
        row.number = {};
        row.person = {};
        if (is_asked(reading) && rows.insert(row).second) known->second.insert(skill_of(reading));
      });
    }
    for (const std::string& skill : known->second) words_by_skill[skill].push_back(word);
  }
  std::vector<Topic> topics;
  for (auto& [skill, words] : words_by_skill) {
    const bool is_in_focus = std::ranges::count(stock.options().focus, skill) > 0;
    topics.push_back({skill, {words, words}, is_in_focus ? turns_of_a_focus : 0});
  }
  shuffle(topics, random);
  std::ranges::stable_sort(topics, {}, [&stock](const Topic& topic) { return stock.last_asked(topic.skill); });
  std::ranges::move(topics, std::back_inserter(topics_));
}

bool FormQuestioner::is_asked(const Reading& reading) const {
  return is_fit_to_ask(reading, grammar_) && stock_.options().asks_for(reading.slot);
}

std::optional<Question> FormQuestioner::next(Kind kind, bool only_focus) {
  for (auto turn = topics_.begin(); turn != topics_.end(); ++turn) {
    if (only_focus && turn->turns_in_focus == 0) continue;
    std::optional<Question> question = ask_topic(*turn, kind);
    if (!question) continue;
    if (only_focus) --turn->turns_in_focus;
    std::rotate(turn, turn + 1, topics_.end());
    return question;
  }
  return std::nullopt;
}

std::optional<Question> FormQuestioner::about(const std::string& skill, Kind kind) {
  const auto topic = std::ranges::find(topics_, skill, &Topic::skill);
  return topic == topics_.end() ? std::nullopt : ask_topic(*topic, kind);
}

std::vector<const latin::Word*> FormQuestioner::words_with(const std::string& skill) const {
  const auto topic = std::ranges::find(topics_, skill, &Topic::skill);
  return topic == topics_.end() ? std::vector<const latin::Word*>() : topic->words.front();
}

std::optional<Question> FormQuestioner::ask_topic(Topic& topic, Kind kind) {
  for (auto& words = topic.words.at(kind == Kind::parse ? 0 : 1); !words.empty(); words.pop_back()) {
    std::swap(words[random_.below(words.size())], words.back());
    if (auto question = ask_about(*words.back(), topic.skill, kind)) return question;
  }
  return std::nullopt;
}

// A cell is asked only one way, since that question gives the other away.
std::optional<Question> FormQuestioner::ask_about(const latin::Word& word, const std::string& skill, Kind kind) {
  const Cells cells(word, stock_, grammar_);
  std::vector<Reading> candidates = cells.all();
  std::optional<Question> question;
  const Reading* cell = draw_if(candidates, random_, [&](const Reading& one) {
    if (!is_asked(one) || skill_of(one) != skill || asked_cells_.contains({&word, cell_of(one)})) return false;
    question = kind == Kind::parse ? ask_reading(cells, one) : ask_form(cells, one);
    return question && (stock_.is_typed() || !question->decoys.empty()) && is_new(*question);
  });
  if (!cell) return std::nullopt;
  asked_cells_.emplace(&word, cell_of(*cell));
  question->skill = skill;
  question->table = cells.table_around(*cell);
  question->form = AskedForm{stock_.shown_form(*cell), latin::tags_of(cell->slot), topic_of(*cell).column};
  return question;
}

std::optional<Question> FormQuestioner::ask_reading(const Cells& cells, const Reading& cell) const {
  Question question = stock_.question_about(*cell.word, Kind::parse);
  question.prompt = stock_.shown_form(cell);
  question.note = note_for(question, std::span(&question.prompt, 1));
  question.answers = {cells.name_of(cell)};

  std::vector<Reading> readings = stock_.readings_of_shown(question.prompt);
  std::ranges::stable_sort(readings, {}, [&](const Reading& one) {
    return std::pair(one.word != cell.word, !is_fit_to_ask(one, grammar_));
  });
  std::set<Slot> named{cell_of(cell)};
  for (const Reading& reading : readings) {
    if (reading.slot == Slot()) continue;
    const std::string name =
        is_fit_to_ask(reading, grammar_) ? cells.name_of(reading) : latin::name_of(cell_of(reading));
    if (named.insert(cell_of(reading)).second) question.answers.push_back(name);
    if (!stock_.is_typed()) continue;
    Parsing& parsing = question.parsings.emplace_back(parsing_of(reading, readings));
    if (reading.word == cell.word && is_fit_to_ask(reading, grammar_)) parsing.skill = skill_of(reading);
    if (reading.slot.mood == latin::Mood::gerundive) question.parsings.push_back(as_a_participle(parsing));
  }

  Texts features;
  for (const std::string& tag : parsing_of(cell, readings).needs) features.emplace_back(feature_of(tag));
  // Naming a rarer feature would give it away.
  const bool is_plain = cell.slot.grammatical_case && !cell.slot.mood && !cell.slot.degree;
  question.ask = stock_.is_typed() && is_plain ? "Give the " + list_of(features) : "Parse this form";

  // A length mark is easily overlooked, so it alone never makes a choice wrong.
  const std::vector<Reading> alike = stock_.readings_of_letters(question.prompt);
  for (const Reading& other : neighbours_of(cells, cell)) {
    const Terms terms = terms_in(cells.name_of(other));
    if (std::ranges::none_of(alike, [&terms](const Reading& one) { return is_part_of(terms, one.slot); })) {
      add_decoy(question, cells, other);
    }
  }
  return question;
}

// What a pupil would leave unsaid need not be said.
Parsing FormQuestioner::parsing_of(const Reading& reading, std::span<const Reading> all) const {
  using latin::Mood;
  Slot needed = cell_of(reading);
  const auto is_same_but_for_gender = [&reading](const Reading& other) {
    return other.word == reading.word && other.slot.gender != reading.slot.gender &&
           distance_between(other.slot, reading.slot) == 1;
  };
  if (std::ranges::count_if(all, is_same_but_for_gender) >= 2) needed.gender.reset();
  if (needed.grammatical_case == latin::Case::locative) needed.number.reset();
  const bool is_usually_present = needed.mood == Mood::imperative || needed.mood == Mood::infinitive;
  const bool is_only_tense = grammar_.tenses.size() == 1 && needed.tense == grammar_.tenses.front();
  if (is_only_tense || (is_usually_present && needed.tense == latin::Tense::present)) needed.tense.reset();
  if (needed.mood == Mood::imperative && needed.person == 2) needed.person.reset();
  if (needed.voice == latin::Voice::active || needed.mood == Mood::participle || is_deponent(reading))
    needed.voice.reset();
  if (needed.mood == Mood::indicative) needed.mood.reset();

  Parsing parsing{.needs = tags_in(needed)};
  for (std::string& tag : tags_in(reading.slot)) {
    if (std::ranges::count(parsing.needs, tag) == 0) parsing.may.push_back(std::move(tag));
  }
  if (is_deponent(reading)) parsing.may.insert(parsing.may.end(), {"act", "pass", deponent_tag});
  if (reading.slot.mood == Mood::gerundive) parsing.may.emplace_back("pass");
  return parsing;
}

std::optional<Question> FormQuestioner::ask_form(const Cells& cells, const Reading& cell) const {
  const latin::Word& word = *cell.word;
  Question question = stock_.question_about(word, Kind::form);
  question.prompt = stock_.shown_headword(word);
  question.reading = cells.name_of(cell);
  question.tags = latin::cell_tags(word.part, cell.slot);
  question.ask = "Give the " + *question.reading;
  question.answers = {stock_.shown_form(cell)};
  if (letters_of(question.prompt) == letters_of(question.answers.front())) return std::nullopt;

  // A namesake's forms are wrong to type where the note tells the two apart, but they are never a wrong choice.
  std::set<const latin::Word*> namesakes{&word};
  for (const Reading& reading : stock_.readings_of_shown(question.prompt)) {
    if (stock_.shown_headword(*reading.word) == question.prompt) namesakes.insert(reading.word);
  }
  std::set<std::string> right_letters;
  for (const latin::Lexicon* lexicon : stock_.words().lexicons()) {
    for (const latin::Word* one : namesakes) {
      if (!lexicon->has(*one)) continue;
      const bool counts = word.meaning.empty() || is_same_word(word, *one, stock_.words());
      lexicon->for_each_form(*one, [&](const Reading& reading) {
        if (cell_of(reading) != cell_of(cell)) return;
        const bool is_another = right_letters.insert(latin::skeleton(reading.text())).second;
        const std::string form = stock_.shown_form(reading);
        if (counts && (is_another || one == &word) && std::ranges::count(question.answers, form) == 0)
          question.answers.push_back(form);
      });
    }
  }
  question.note = note_for(question, question.answers);
  if (stock_.is_typed()) question.accepted = question.answers;
  for (const Reading& other : neighbours_of(cells, cell)) {
    if (right_letters.insert(latin::skeleton(other.text())).second) add_decoy(question, cells, other);
  }
  return question;
}

// If the choices always lay around the right cell, it would be the one that the others have most in common with. So
// they mostly lie around one of its neighbours.
std::vector<Reading> FormQuestioner::neighbours_of(const Cells& cells, const Reading& cell) const {
  std::vector<Reading> others = cells.all();
  shuffle(others, random_);
  const auto sort_around = [&others](Slot centre) {
    std::ranges::stable_sort(others, {},
                             [&centre](const Reading& one) { return distance_between(cell_of(one), centre); });
  };
  sort_around(cell_of(cell));
  if (!stock_.is_typed()) sort_around(cell_of(others[random_.below(std::min(others.size(), most_choices))]));
  std::erase_if(others, [&cell](const Reading& one) { return cell_of(one) == cell_of(cell); });
  others.resize(std::min(others.size(), 2 * most_typed_decoys));
  return others;
}

void FormQuestioner::add_decoy(Question& question, const Cells& cells, const Reading& other) const {
  const std::string form = stock_.shown_form(other);
  const std::string name = cells.name_of(other);
  const std::string& text = question.kind == Kind::parse ? name : form;
  const size_t most = stock_.is_typed() ? most_typed_decoys : most_choices - 1;
  const bool is_taken =
      std::ranges::count(question.decoys, text, &Decoy::text) > 0 || std::ranges::count(question.answers, text) > 0;
  if (question.decoys.size() < most && !is_taken) question.decoys.push_back({text, fmt::format("{}: {}", form, name)});
}

}  // namespace ludus::games::verba
