#include "server/games/latin_gloss.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/latin/spelling.hpp"
#include "common/latin/unfit.hpp"

namespace ludus::games {
namespace {

using latin::Reading;

template <class Test>
void drop_unless_all(std::vector<Reading>& readings, const Test& test) {
  if (!std::ranges::all_of(readings, test)) std::erase_if(readings, test);
}

// The readings that the class has met are summed up before the others.
std::string reading_in_words(const LatinWords& words, const latin::Word& word, std::span<const Reading> readings,
                             latin::CaseOrder order) {
  std::string text;
  for (const bool known : {true, false}) {
    std::vector<latin::Slot> slots;
    for (const Reading& reading : readings) {
      const bool belongs = reading.word == &word && words.is_known(reading) == known && reading.slot != latin::Slot();
      if (belongs && std::ranges::count(slots, reading.slot) == 0) slots.push_back(reading.slot);
    }
    if (slots.empty()) continue;
    text += (text.empty() ? "" : "; ") + latin::summary_of(slots, order);
  }
  return text;
}

}  // namespace

bool is_same_word(const latin::Word& one, const latin::Word& other, const LatinWords& words) {
  if (&one == &other) return true;
  return words.listed().has(one) != words.listed().has(other) && one.part == other.part &&
         latin::skeleton(one.stem) == latin::skeleton(other.stem) &&
         latin::skeleton(one.headword()) == latin::skeleton(other.headword()) && one.declension == other.declension &&
         one.conjugation == other.conjugation;
}

Gloss gloss_of(const LatinWords& words, std::vector<Reading> readings, latin::CaseOrder order) {
  if (readings.empty()) return {};
  drop_unless_all(readings, [](const Reading& reading) { return latin::is_unfit(*reading.word); });
  std::ranges::stable_sort(readings, {}, [&words](const Reading& reading) {
    // Amor is "love" before it is "I am loved".
    return std::tuple(reading.use >= latin::Use::rare, !words.is_known(reading),
                      reading.text() != reading.word->headword());
  });

  Gloss gloss{.word = latin::without_macrons(readings.front().text())};
  std::vector<const latin::Word*> glossed;
  for (const Reading& reading : readings) {
    const latin::Word& word = *reading.word;
    if (std::ranges::any_of(glossed, [&](const latin::Word* other) { return is_same_word(word, *other, words); })) {
      continue;
    }
    glossed.push_back(&word);
    std::string in_words = reading_in_words(words, word, readings, order);
    // Voluit and volvit have the same letters.
    if (const std::string spelling = latin::without_macrons(reading.text()); spelling != gloss.word) {
      in_words += fmt::format("{}spelt {}", in_words.empty() ? "" : ", ", spelling);
    }
    gloss.senses.push_back({latin::entry_of(word), word.meaning, std::move(in_words)});
  }
  return gloss;
}

std::string text_of(const Sense& sense) {
  std::string text = sense.entry;
  if (!sense.meaning.empty()) text += ": " + sense.meaning;
  return sense.reading.empty() ? text : fmt::format("{} ({})", text, sense.reading);
}

}  // namespace ludus::games
