#include "common/names/matching.hpp"

#include <algorithm>

#include "common/names/letters.hpp"
#include "common/text/unicode.hpp"

namespace ludus {
namespace {

enum class NameFit { same, same_key, reordered, without_middle_names, first_name, none };

struct ComparedName {
  explicit ComparedName(std::string_view name)
      : folded(fold(trim(name))), key(name_key(name)), words(plain_words(name)) {}

  std::string folded;
  std::string key;
  std::vector<std::string> words;
};

bool is_initial(std::string_view word) { return to_code_points(word).size() == 1; }

// How the typed words after the first name fit the later words of a name. Only the last may be cut short.
NameFit fit_of_later_words(std::span<const std::string> typed, std::span<const std::string> later) {
  if (typed.empty()) return NameFit::first_name;
  auto next = later.begin();
  for (const std::string& word : typed.first(typed.size() - 1)) {
    next = std::find(next, later.end(), word);
    if (next == later.end()) return NameFit::none;
    ++next;
  }
  const std::string& last = typed.back();
  if (!is_initial(last) && std::find(next, later.end(), last) != later.end()) return NameFit::without_middle_names;
  // The start of a surname may run over its particles, as "dela" does in "de la Cruz".
  std::string ending;
  for (auto word = later.end(); word != next;) {
    ending.insert(0, *--word);
    if (ending.starts_with(last)) return NameFit::first_name;
  }
  return NameFit::none;
}

NameFit fit_of(const ComparedName& typed, const ComparedName& name) {
  if (typed.folded == name.folded) return NameFit::same;
  if (typed.key == name.key) return NameFit::same_key;
  if (typed.words.empty() || name.words.empty()) return NameFit::none;
  if (std::ranges::is_permutation(typed.words, name.words)) return NameFit::reordered;

  // All of "Anne-Marie" is the first name, however it is typed.
  const std::string first_word = name.folded.substr(0, name.folded.find(' '));
  const auto later = std::span(name.words).subspan(std::min(plain_words(first_word).size(), name.words.size()));
  const std::string first_name = name_key(first_word);
  std::string start;
  for (size_t used = 0; used < typed.words.size(); ++used) {
    if (used > 0 && is_initial(typed.words[used])) break;
    start += typed.words[used];
    if (start == first_name) return fit_of_later_words(std::span(typed.words).subspan(used + 1), later);
  }
  return NameFit::none;
}

}  // namespace

std::string name_key(std::string_view name) {
  std::string key;
  for (const std::string& word : plain_words(name)) key += word;
  return key.empty() ? fold(trim(name)) : key;
}

std::vector<size_t> names_that_fit(std::string_view typed, std::span<const std::string> names) {
  const ComparedName wanted(typed);
  NameFit best = NameFit::none;
  std::vector<size_t> places;
  for (size_t place = 0; place < names.size(); ++place) {
    const NameFit fit = fit_of(wanted, ComparedName(names[place]));
    if (fit == NameFit::none || fit > best) continue;
    if (fit < best) places.clear();
    best = fit;
    places.push_back(place);
  }
  return places;
}

}  // namespace ludus
