#include "common/latin/entries/stem_changes.hpp"

#include <set>

#include "common/latin/spelling.hpp"
#include "common/text/ascii.hpp"

namespace ludus::latin {
namespace {

// Each is BEFORE|FROM>TO, where _ stands for a long vowel or a diphthong. A change that may also lengthen or shorten
// the vowel has that vowel in it, so that it must be typed.
constexpr std::string_view perfect_changes =
    "n|d>d r|t>t r|r>r l|v>v i|d>d ī|d>d i|b>b _|s>s _|d>s r|d>s r|g>s r|c>s l|g>s l|c>s r|qu>s en|t>s au|r>s _|c>x "
    "_|g>x |ct>x |ct>xu |ng>nx |nc>nx _|b>ps r|p>ps _|m>mps |mn>mps |u>ūx |ig>ēx |eg>ēx |ic>ex |ah>āx |eh>ēx |id>īs "
    "|ōsc>ōv |osc>ov |bēsc>bu _|r>sīv |cēd>cess";
constexpr std::string_view supine_changes =
    "_|d>s r|d>s r|g>s r|t>s r|r>s en|d>s on|d>s en|t>s n|s>s l|l>s l|g>s |ct>x _|g>x au|r>st e|c>ct o|c>ct e|n>nt "
    "e|r>rt |p>pt _|m>mpt |mn>mpt |u>ūct |ig>ēct |eg>ēct |ic>ect |ng>nct |ng>ct |lv>lūt |id>īs ten|d>t _|r>sīt "
    "|cēd>cess";

bool ends_long(std::string_view text) {
  return !text.empty() && (has_macron(text.substr(drop_letters(text, 1).size())) || ends_in(text, "ae au oe"));
}

// A vowel is long before ns.
std::string joined(const std::string& start, std::string_view end) {
  return (start.ends_with('n') && end.starts_with('s') ? with_last_vowel(start, true) : start) + std::string(end);
}

}  // namespace

std::optional<std::string> on_changed_stem(const Word& verb, const std::string& typed) {
  const bool is_perfect = ends_in(typed, "i");
  if (verb.conjugation > Conjugation::fourth || (!is_perfect && !ends_in(typed, "um us"))) return std::nullopt;
  const std::string shown = drop_letters(typed, is_perfect ? 1 : 2);
  std::set<std::string> stems;
  for (const std::string_view change : split(is_perfect ? perfect_changes : supine_changes, ' ')) {
    const std::string_view before = change.substr(0, change.find('|'));
    const std::string_view from = change.substr(before.size() + 1, change.find('>') - before.size() - 1);
    const std::string_view to = change.substr(change.find('>') + 1);
    if (shown.empty() || !verb.stem.ends_with(from)) continue;
    const std::string start = verb.stem.substr(0, verb.stem.size() - from.size());
    if (before == "_" ? !ends_long(start) : !start.ends_with(before)) continue;
    const std::string stem = joined(start, to);
    if (!skeleton(stem).ends_with(skeleton(shown))) continue;
    if (letter_count(shown) < letter_count(to)) return std::nullopt;
    stems.insert(has_macron(typed) ? drop_letters(stem, letter_count(shown)) + shown : stem);
  }
  return stems.size() == 1 ? std::optional(*stems.begin() + typed.substr(shown.size())) : std::nullopt;
}

}  // namespace ludus::latin
