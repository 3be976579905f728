#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ludus {

// A cell such as "3. **River** (n.) - flowing water", taken apart.
struct TargetCell {
  std::string word;  // in lower case, but it may still be several words, or none
  std::string meaning;

  bool has_word() const;
};

// `comma_starts_meaning` is for a list of lines such as "river, flowing water".
TargetCell read_target_cell(std::string_view cell, bool comma_starts_meaning = false);

// The items of "cat, dog and fig" or "1. cat 2. dog", or with `spaces_part` also of "cat dog fig". A cell that lists no
// words is its own only item.
std::vector<std::string> listed_words(std::string_view cell, bool spaces_part = false);

bool starts_with_capital(std::string_view cell);

}  // namespace ludus
