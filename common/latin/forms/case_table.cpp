#include "common/latin/forms/case_table.hpp"

#include <utility>

#include "common/text/ascii.hpp"

namespace ludus::latin {

CaseTable::CaseTable(std::string_view nominative, std::string_view stem, std::string_view singular,
                     std::string_view plural)
    : nominative_(nominative), stem_(stem) {
  for (const auto& [number, row] : {std::pair(Number::singular, singular), std::pair(Number::plural, plural)}) {
    if (row.empty()) continue;
    uint8_t place = 0;
    for (const std::string_view endings : split(row, ' ')) set(static_cast<Case>(place++), number, endings);
  }
}

void CaseTable::set(Case grammatical_case, Number number, std::string_view endings) {
  std::vector<std::string>& texts = cases_of(number).at(static_cast<size_t>(grammatical_case)).texts;
  texts.clear();
  for (const std::string_view ending : split(endings, '|')) {
    if (ending != "-") texts.push_back(ending == "=" ? nominative_ : stem_ + std::string(ending));
  }
}

void CaseTable::add(Case grammatical_case, Number number, std::string text) {
  cases_of(number).at(static_cast<size_t>(grammatical_case)).texts.push_back(std::move(text));
}

void CaseTable::mark_rare(Case grammatical_case, Number number) {
  cases_of(number).at(static_cast<size_t>(grammatical_case)).is_rare = true;
}

void CaseTable::mark_rare(Number number) {
  for (Spellings& cell : cases_of(number)) cell.is_rare = true;
}

void CaseTable::drop(Number number) { cases_of(number) = {}; }

void CaseTable::append_to(std::vector<Form>& forms, Gender gender) const {
  for (size_t number = 0; number < numbers_.size(); ++number) {
    for (size_t place = 0; place < usual_case_tags.size(); ++place) {
      const Spellings& cell = numbers_[number][place];
      const Slot slot{
          .number = static_cast<Number>(number), .gender = gender, .grammatical_case = static_cast<Case>(place)};
      Use use = cell.is_rare ? Use::rare : Use::dealt;
      for (const std::string& text : cell.texts) forms.push_back({slot, text, std::exchange(use, Use::alternative)});
    }
  }
}

}  // namespace ludus::latin
