#include "common/latin/inflect.hpp"

#include <algorithm>
#include <map>

#include "common/latin/forms/minor_parts.hpp"
#include "common/latin/forms/parts_of_speech.hpp"
#include "common/latin/phrase.hpp"
#include "common/latin/spelling.hpp"

namespace ludus::latin {

std::vector<Form> inflect(const Word& word) {
  std::vector<Form> forms;
  if (word.part == Part::noun) forms = noun_forms(word);
  if (word.part == Part::adjective) forms = adjective_forms(word);
  if (word.part == Part::verb) forms = verb_forms(word);
  if (!is_inflected(word.part) && !is_a_phrase(word)) forms = minor_part_forms(word);
  if (word.shows_lengths) return forms;
  for (Form& form : forms) form.text = without_macrons(form.text);
  return forms;
}

std::string cell_tags(Part part, Slot slot) {
  if (part == Part::noun) slot.gender.reset();
  return tags_of(slot);
}

std::vector<Cell> paradigm_of(const Word& word) {
  // The indicatives and subjunctives of both voices come first, and then each other mood.
  const auto is_earlier = [](const Slot& one, const Slot& other) {
    const auto section = [](const Slot& slot) { return slot.is_conjugated() ? std::nullopt : slot.mood; };
    return section(one) == section(other) ? one < other : section(one) < section(other);
  };
  std::map<Slot, std::vector<std::string>, decltype(is_earlier)> by_slot;
  for (Form& form : inflect(word)) {
    if (word.part == Part::noun) form.slot.gender.reset();
    std::vector<std::string>& texts = by_slot[form.slot];
    if (std::string text = word.spelt(form.text); std::ranges::count(texts, text) == 0)
      texts.push_back(std::move(text));
  }
  std::vector<Cell> cells;
  cells.reserve(by_slot.size());
  for (auto& [slot, texts] : by_slot) cells.push_back({cell_tags(word.part, slot), std::move(texts)});
  return cells;
}

}  // namespace ludus::latin
