#include "common/latin/unfit.hpp"

#include <algorithm>
#include <set>

#include "common/files/embedded.hpp"
#include "common/latin/spelling.hpp"
#include "common/text/ascii.hpp"

namespace ludus::embedded {
EmbeddedFiles unfit_latin();
}  // namespace ludus::embedded

namespace ludus::latin {
namespace {

using Skeletons = std::set<std::string, std::less<>>;

Skeletons unfit_listed_as(std::string_view label) {
  Skeletons listed;
  for (const std::string_view line : split(embedded::unfit_latin().front().content, '\n')) {
    if (!line.starts_with(label)) continue;
    for (const std::string_view word : split(line.substr(label.size()), ' ')) listed.insert(skeleton(word));
  }
  return listed;
}

}  // namespace

bool is_unfit(const Word& word) {
  static const Skeletons headwords = unfit_listed_as("words: ");
  return headwords.contains(skeleton(word.headword()));
}

bool is_unfit_spelling(std::string_view letters) {
  static const Skeletons spellings = unfit_listed_as("spellings: ");
  return spellings.contains(letters);
}

bool is_unfit(std::span<const Reading> readings) {
  if (readings.empty()) return false;
  return is_unfit_spelling(skeleton(readings.front().text())) ||
         std::ranges::all_of(readings, [](const Reading& reading) { return is_unfit(*reading.word); });
}

}  // namespace ludus::latin
