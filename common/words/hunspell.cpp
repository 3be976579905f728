#include "common/words/hunspell.hpp"

#include <algorithm>
#include <stdexcept>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus {
namespace {

// Flags have a capital or a digit, which "and/or" has not.
bool has_affix_flags(std::string_view line) {
  const std::string_view entry = line.substr(0, line.find_first_of(" \t"));
  const size_t slash = entry.find('/');
  if (slash == std::string_view::npos || slash == 0 || parse_integer(entry.substr(0, slash))) return false;
  return entry.find_first_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", slash) != std::string_view::npos;
}

}  // namespace

void refuse_hunspell(std::string_view text) {
  if (text.find('/') == std::string_view::npos) return;
  const std::vector<std::string_view> lines = split(text, '\n');
  const auto flagged = std::ranges::count_if(lines, has_affix_flags);
  const bool has_count = parse_integer(trim(lines.front())).has_value();
  if (has_count ? flagged == 0 : flagged < 3 || 5 * flagged < std::ssize(lines)) return;
  throw std::invalid_argument(
      "This is a hunspell dictionary, whose lines are stems with flags, such as \"walk/DGS\". Write out its words "
      "first, as with \"unmunch en_GB.dic en_GB.aff > words.txt\", and use that list.");
}

}  // namespace ludus
