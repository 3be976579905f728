#include "common/words/dictionary_index.hpp"

#include <fmt/format.h>

#include <sstream>
#include <stdexcept>
#include <vector>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus {
namespace {

struct IndexEntry {
  char letter = 0;
  size_t first = 0;
  size_t last = 0;

  bool operator==(const IndexEntry&) const = default;
};

std::vector<IndexEntry> entries_for(std::string_view dictionary) {
  std::vector<IndexEntry> entries;
  for (size_t start = 0, end = 0; (end = dictionary.find('\n', start)) != std::string_view::npos; start = end + 1) {
    if (entries.empty() || entries.back().letter != dictionary[start]) entries.push_back({dictionary[start], start});
    entries.back().last = end;
  }
  return entries;
}

std::vector<IndexEntry> entries_in(std::string_view index_file) {
  const std::string text = fold(index_file);
  std::vector<IndexEntry> entries;
  size_t number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    if (trim(line).empty()) continue;
    std::istringstream fields{trim(line)};
    IndexEntry& entry = entries.emplace_back();
    if (!(fields >> entry.letter >> entry.first >> entry.last) || !fields.eof()) {
      throw std::invalid_argument(
          fmt::format("Line {} of the index is not a letter and two offsets: \"{}\".", number, excerpt(line)));
    }
  }
  return entries;
}

}  // namespace

std::string make_index(std::string_view dictionary) {
  std::string index;
  for (const auto& [letter, first, last] : entries_for(dictionary)) {
    index += fmt::format("{} {:6} {:6}\n", letter, first, last);
  }
  return index;
}

std::string look_up_by_index(std::string_view dictionary, std::string_view index_file, std::string_view letters) {
  const std::vector<IndexEntry> entries = entries_in(index_file);
  if (entries != entries_for(dictionary)) {
    throw std::invalid_argument("The index does not belong to this dictionary. Make it again with mkindex.");
  }
  std::string parts;
  for (const auto& [letter, first, last] : entries) {
    if (letters.find(letter) != std::string_view::npos) parts += dictionary.substr(first, last + 1 - first);
  }
  return parts;
}

}  // namespace ludus
