#pragma once

#include <gtest/gtest.h>

#include <map>

#include "common/latin/entries/known_words.hpp"
#include "common/latin/entry.hpp"
#include "common/latin/inflect.hpp"
#include "common/text/ascii.hpp"

namespace ludus::latin {

using Paradigm = std::map<std::string, std::vector<std::string>, std::less<>>;

inline Paradigm paradigm_for(std::string_view entry, std::span<const Word> known) {
  const ReadEntry read = read_entries({.text = std::string(entry)}, KnownWords(known)).front();
  EXPECT_EQ(read.problem, "") << entry;
  Paradigm paradigm;
  if (!read.word) return paradigm;
  for (Cell& cell : paradigm_of(*read.word)) paradigm[cell.tags] = std::move(cell.forms);
  return paradigm;
}

// Cells are "TAGS=FORM|FORM", separated by "; ". Nothing after the equals sign means that there is no such cell.
// The built-in words are left out, so that it is the rules that are tested.
inline void expect_cells(std::string_view entry, std::string_view cells) {
  Paradigm paradigm = paradigm_for(entry, {});
  for (std::string_view cell : split(cells, ';')) {
    cell.remove_prefix(cell.find_first_not_of(' '));
    const std::string tags(cell.substr(0, cell.find('=')));
    std::string forms;
    for (const std::string& form : paradigm[tags]) forms += (forms.empty() ? "" : "|") + form;
    EXPECT_EQ(forms, cell.substr(tags.size() + 1)) << entry << ": " << tags;
  }
}

// The same for the `Use` of each cell's first form, which is "dealt", "deponent" or "rare".
inline void expect_uses(std::string_view entry, std::string_view cells) {
  constexpr auto names = std::to_array<std::string_view>({"dealt", "deponent", "rare", "alternative"});
  const ReadEntry read = read_entries({.text = std::string(entry)}, KnownWords({})).front();
  ASSERT_TRUE(read.word) << entry;
  std::map<std::string, std::string_view> uses;
  for (const Form& form : inflect(*read.word))
    uses.emplace(tags_of(form.slot), names.at(static_cast<size_t>(form.use)));
  for (std::string_view cell : split(cells, ';')) {
    cell.remove_prefix(cell.find_first_not_of(' '));
    const std::string tags(cell.substr(0, cell.find('=')));
    EXPECT_EQ(uses[tags], cell.substr(tags.size() + 1)) << entry << ": " << tags;
  }
}

}  // namespace ludus::latin
