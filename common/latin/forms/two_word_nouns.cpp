#include <algorithm>

#include "common/latin/forms/parts_of_speech.hpp"

namespace ludus::latin {
namespace {

// One that stays as it is has a single form, with an empty slot.
std::vector<Form> forms_of_member(const Word& member) {
  if (member.part == Part::noun) return noun_forms(member);
  return member.part == Part::adjective ? adjective_forms(member) : std::vector<Form>{{.text = member.headword()}};
}

bool is_unchanging(const Form& form) { return form.slot == Slot(); }

}  // namespace

std::vector<Form> two_word_forms(const Word& noun) {
  const std::vector<Form> seconds = forms_of_member(noun.members.back());
  const bool is_one_word = noun.headword().find(' ') == std::string::npos;
  std::vector<Form> forms;
  for (const Form& first : forms_of_member(noun.members.front())) {
    for (const Form& second : seconds) {
      if (first.slot != second.slot && !is_unchanging(first) && !is_unchanging(second)) continue;
      const Slot slot = is_unchanging(first) ? second.slot : first.slot;
      const Use use = std::max(first.use, second.use);
      forms.push_back({slot, first.text + (is_one_word ? "" : " ") + second.text, use});
      if (noun.may_be_joined)
        forms.push_back({slot, first.text + (is_one_word ? " " : "") + second.text, Use::alternative});
    }
  }
  return forms;
}

}  // namespace ludus::latin
