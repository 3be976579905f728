#include "common/latin/forms/form_list.hpp"

#include <algorithm>
#include <utility>

#include "common/text/ascii.hpp"

namespace ludus::latin {
namespace {

std::string stem_with_ending(std::string_view stem, std::string_view ending) {
  std::string text(stem.size() + ending.size(), ' ');
  std::ranges::copy(ending, std::ranges::copy(stem, text.data()).out);
  return text;
}

}  // namespace

void SlotFiller::add(std::string_view stem, std::string_view ending) {
  std::string text = stem_with_ending(stem, ending);
  if (std::ranges::find(forms_.begin() + first_, forms_.end(), text, &Form::text) != forms_.end()) return;
  forms_.push_back({slot_, std::move(text), std::exchange(use_, Use::alternative)});
}

void SlotFiller::add_each(std::string_view stem, std::string_view endings) {
  for (const std::string_view ending : split(endings, '|')) add(stem, ending);
}

void add_endings(std::vector<Form>& forms, std::string_view stem, std::span<const Form> endings, Use use) {
  for (const Form& ending : endings) {
    forms.push_back({ending.slot, stem_with_ending(stem, ending.text), std::max(use, ending.use)});
  }
}

void add_declined(std::vector<Form>& forms, Slot kind, std::string_view stem, std::span<const Form> endings, Use use) {
  for (const Form& ending : endings) {
    kind.number = ending.slot.number;
    kind.gender = ending.slot.gender;
    kind.grammatical_case = ending.slot.grammatical_case;
    forms.push_back({kind, stem_with_ending(stem, ending.text), std::max(use, ending.use)});
  }
}

}  // namespace ludus::latin
