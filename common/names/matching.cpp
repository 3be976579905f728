#include "common/names/matching.hpp"

#include <algorithm>
#include <map>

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

// How many letters must be added, dropped, changed or swapped with their neighbour.
size_t typing_errors(const std::u32string& one, const std::u32string& other) {
  std::vector errors(one.size() + 1, std::vector<size_t>(other.size() + 1));
  for (size_t row = 0; row <= one.size(); ++row) {
    for (size_t column = 0; column <= other.size(); ++column) {
      size_t& here = errors[row][column] = std::max(row, column);
      if (row == 0 || column == 0) continue;
      here = std::min({errors[row - 1][column] + 1, errors[row][column - 1] + 1,
                       errors[row - 1][column - 1] + (one[row - 1] == other[column - 1] ? 0 : 1)});
      if (row > 1 && column > 1 && one[row - 1] == other[column - 2] && one[row - 2] == other[column - 1]) {
        here = std::min(here, errors[row - 2][column - 2] + 1);
      }
    }
  }
  return errors.back().back();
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

std::vector<size_t> names_nearly_like(std::string_view typed, std::span<const std::string> names) {
  constexpr size_t longest_with_one_error = 6;
  const std::u32string wanted = to_code_points(name_key(typed));
  const size_t allowed = wanted.size() <= longest_with_one_error ? 1 : 2;
  std::multimap<size_t, size_t> by_errors;
  for (size_t place = 0; place < names.size(); ++place) {
    const auto errors_in = [&wanted](std::string_view part) {
      return typing_errors(wanted, to_code_points(name_key(part)));
    };
    const std::string_view name = names[place];
    const size_t errors = std::min(errors_in(name), errors_in(name.substr(0, name.find(' '))));
    if (errors <= allowed) by_errors.emplace(errors, place);
  }
  std::vector<size_t> places;
  places.reserve(by_errors.size());
  for (const auto& [errors, place] : by_errors) places.push_back(place);
  return places;
}

}  // namespace ludus
