#include "common/latin/lexicon.hpp"

#include <algorithm>
#include <map>

#include "common/latin/built_in.hpp"
#include "common/latin/spelling.hpp"

namespace ludus::latin {
namespace {

// No form is nearly so long. The bound keeps the cost of looking up a long text linear.
constexpr size_t longest_stem = 200;

uint32_t hash_of(std::string_view letters) { return static_cast<uint32_t>(std::hash<std::string_view>()(letters)); }

auto places_with(const std::vector<std::pair<uint32_t, uint32_t>>& sorted, std::string_view letters) {
  return std::ranges::equal_range(sorted, hash_of(letters), {}, &std::pair<uint32_t, uint32_t>::first);
}

// What many of the word's forms start with. They only save room: a form that starts with none is a stem of its own.
std::vector<std::string> likely_stems(const Word& word) {
  std::vector<std::string> stems{word.stem};
  if (word.part == Part::verb) {
    const std::string& perfect_part = word.parts[perfect];
    stems.push_back(drop_letters(perfect_part, perfect_part.ends_with(" sum") ? letter_count("us sum") : 1));
    stems.push_back(drop_letters(word.parts[supine], 2));
  }
  if (!word.shows_lengths) std::ranges::transform(stems, stems.begin(), without_macrons);
  return stems;
}

// Gives the place of the longest stem that the text starts with, and adds one if there is none.
size_t stem_for(const std::string& text, std::vector<std::string>& stems) {
  const auto fit = [&text](const std::string& stem) { return text.starts_with(stem) ? stem.size() : 0; };
  const auto best = std::ranges::max_element(stems, {}, fit);
  if (fit(*best) > 0) return static_cast<size_t>(best - stems.begin());
  stems.push_back(text);
  return stems.size() - 1;
}

bool matches(const std::string& text, std::string_view spelling, Match match) {
  if (match == Match::exact) return text == spelling;
  return (match == Match::skeleton ? skeleton(text) : without_macrons(text)) == spelling;
}

}  // namespace

Lexicon::Lexicon(std::vector<Word> words) : own_words_(std::move(words)), words_(own_words_) { inflect_words(); }

size_t Lexicon::EndingHash::operator()(const Ending& ending) const {
  size_t hash = std::hash<std::string>()(ending.text) + ending.stem;
  const auto add = [&hash]<class... Values>(const Values&... features) {
    ((hash = hash * 31 + std::hash<Values>()(features)), ...);
  };
  const Slot& slot = ending.slot;
  add(slot.degree, slot.mood, slot.tense, slot.number, slot.person, slot.gender, slot.grammatical_case);
  return hash;
}

void Lexicon::inflect_words() {
  std::map<std::vector<const Ending*>, uint32_t> known_tables;
  inflections_.reserve(words_.size());
  for (const Word& word : words_) {
    std::vector<std::string> stems = likely_stems(word);
    const std::vector<Form> forms = inflect(word);
    std::vector<const Ending*> endings;
    endings.reserve(forms.size());
    for (const Form& form : forms) {
      const size_t stem = stem_for(form.text, stems);
      const Ending ending{form.slot, form.use, static_cast<uint16_t>(stem), form.text.substr(stems[stem].size())};
      endings.push_back(&*endings_.insert(ending).first);
    }
    for (const std::string& stem : stems) {
      if (!stem.empty()) words_by_stem_.emplace_back(hash_of(skeleton(stem)), inflections_.size());
    }
    const auto [table, is_new] = known_tables.try_emplace(std::move(endings), tables_.size());
    if (is_new) add_table(table->first);
    inflections_.push_back({std::move(stems), table->second});
  }
  std::ranges::sort(words_by_stem_);
  words_by_stem_.erase(std::unique(words_by_stem_.begin(), words_by_stem_.end()), words_by_stem_.end());
}

void Lexicon::add_table(std::span<const Ending* const> endings) {
  Table& table = tables_.emplace_back();
  table.endings.reserve(endings.size());
  table.by_text.reserve(endings.size());
  for (const Ending* ending : endings) {
    table.by_text.emplace_back(hash_of(skeleton(ending->text)), table.endings.size());
    table.endings.emplace_back(*ending);
  }
  std::ranges::sort(table.by_text);
}

const Lexicon& Lexicon::built_in() {
  static const Lexicon lexicon{std::span(built_in_words())};
  return lexicon;
}

bool Lexicon::has(const Word& word) const {
  return !std::less()(&word, words_.data()) && std::less()(&word, words_.data() + words_.size());
}

bool Lexicon::shows_lengths() const { return std::ranges::all_of(words_, &Word::shows_lengths); }

std::vector<Reading> Lexicon::readings_of(std::string_view spelling, Match match) const {
  const std::string plain = skeleton(spelling);
  const std::string_view letters = plain;
  std::vector<std::pair<uint32_t, uint32_t>> likely;  // the places of a word and of its ending
  for (size_t cut = 1; cut <= std::min(letters.size(), longest_stem); ++cut) {
    for (const auto& by_stem : places_with(words_by_stem_, letters.substr(0, cut))) {
      for (const auto& by_text : places_with(table_of(words_[by_stem.second]).by_text, letters.substr(cut))) {
        likely.emplace_back(by_stem.second, by_text.second);
      }
    }
  }
  std::ranges::sort(likely);
  likely.erase(std::unique(likely.begin(), likely.end()), likely.end());

  std::vector<Reading> found;
  for (const auto& [word, ending] : likely) {
    const Reading reading = reading_of(words_[word], endings_of(words_[word])[ending]);
    if (matches(reading.text(), spelling, match)) found.push_back(reading);
  }
  return found;
}

}  // namespace ludus::latin
