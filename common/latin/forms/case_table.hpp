#pragma once

#include <array>

#include "common/latin/inflect.hpp"

namespace ludus::latin {

// The twelve cells of one gender of a noun or adjective.
class CaseTable {
 public:
  // Each number has six endings, in the order of `Case`, or none at all. "|" separates alternatives, "=" stands for the
  // nominative, and "-" for no form.
  CaseTable(std::string_view nominative, std::string_view stem, std::string_view singular, std::string_view plural);

  // Gives the cell other endings.
  void set(Case grammatical_case, Number number, std::string_view endings);

  // Gives the cell one more form, which is not on the stem.
  void add(Case grammatical_case, Number number, std::string text);

  void mark_rare(Case grammatical_case, Number number);
  void mark_rare(Number number);
  void drop(Number number);

  void append_to(std::vector<Form>& forms, Gender gender) const;

 private:
  struct Spellings {
    std::vector<std::string> texts;
    bool is_rare = false;
  };

  using Cases = std::array<Spellings, usual_case_tags.size()>;

  Cases& cases_of(Number number) { return numbers_.at(static_cast<size_t>(number)); }

  std::string nominative_;
  std::string stem_;
  std::array<Cases, number_tags.size()> numbers_;
};

}  // namespace ludus::latin
