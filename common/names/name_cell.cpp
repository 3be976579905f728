#include "common/names/name_cell.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "common/names/letters.hpp"
#include "common/names/matching.hpp"
#include "common/names/roster_cells.hpp"
#include "common/text/ascii.hpp"
#include "common/text/list_mark.hpp"
#include "common/text/unicode.hpp"

namespace ludus {
namespace {

constexpr std::string_view note_words =
    "dyslexic dyslexia dyspraxia dyspraxic dyscalculia autism autistic adhd ehcp iep eal esl senco allergy allergic "
    "wheelchair epipen asthma diabetic diabetes epilepsy absent legasthenie lrs adhs nachteilsausgleich dyslexie "
    "dyslexique dyslectisch "
    "dyspraxie tdah ppre dislexia dislessia dysleksja";

// These are also names, unless they are in capitals after a whole name.
constexpr std::string_view note_abbreviations =
    "sen send ell pp fsm lac asd add gt daz nta pap pai pps dys bes dsa nee";

// These start a note of several words after a whole name.
constexpr std::string_view note_starters = "needs sits extra nut peanut hearing front";

constexpr std::string_view name_suffixes = "jr jnr sr ii iii iv";

constexpr auto signs_before_note = std::to_array<std::string_view>(
    {" - ", "- ", " -", " –", "– ", "—", "→", ":", " / ", " = ", ";", " | ", " #", "*", "†", "!", " + "});

std::vector<std::string_view> words_of_name(std::string_view name) {
  std::vector<std::string_view> words = split(name, ' ');
  std::erase(words, "");
  return words;
}

// "d'Arcy" is not, and neither is a word of a script that has no capitals.
bool is_in_lower_case(std::string_view word) {
  const std::string plain = name_key(word);
  return !plain.empty() && is_lower_letters(plain.substr(0, 1)) && !has_capital(word);
}

bool is_word_in_capitals(std::string_view word) {
  const std::u32string all = to_code_points(word);
  const auto capitals = std::ranges::count_if(all, is_capital);
  return capitals > 1 && capitals == std::ranges::count_if(all, is_letter) &&
         word.find('.') == std::string_view::npos && !is_listed(name_key(word), name_suffixes);
}

std::string without_brackets(std::string_view text, NameCell& cell) {
  std::string kept;
  size_t depth = 0;
  for (const char c : text) {
    if (c == '(' || c == '[' || c == '{') {
      if (depth++ == 0) cell.notes.emplace_back();
    } else if (depth > 0 && (c == ')' || c == ']' || c == '}')) {
      if (--depth == 0) kept += ' ';
    } else {
      (depth > 0 ? cell.notes.back() : kept) += c;
    }
  }
  return trim(kept);
}

// The name is the first part that can be one: "Ada Byron - EHCP", "7B: Ada Byron".
std::string without_remarks(std::string_view text, NameCell& cell) {
  constexpr size_t most_parts_before = 3;
  for (size_t part = 0;; ++part) {
    std::pair<size_t, size_t> cut{text.size(), 0};
    for (const std::string_view sign : signs_before_note) cut = std::min(cut, {text.find(sign), sign.size()});
    const size_t joint = text.find_last_of("/-");
    if (joint < cut.first && is_known_note(text.substr(joint + 1))) cut = {joint, 1};
    std::string before = trim(text.substr(0, cut.first));
    if (cut.first == text.size()) return before;
    text.remove_prefix(cut.first + cut.second);
    const bool is_no_name = before.empty() || (is_other_data(before) && before.find(' ') == std::string::npos);
    if (is_no_name && part < most_parts_before) continue;
    cell.notes.push_back(trim(text));
    return before;
  }
}

bool is_data_word(std::string_view word) {
  return word.find_first_of("=+-@") != 0 &&
         (is_email_address(word) || std::ranges::count_if(word, is_ascii_digit) >= 4);
}

// `rest` is the text from one of its words on, and `before` has the words of the name so far.
bool starts_note(std::string_view rest, const std::vector<std::string_view>& before) {
  const std::string_view word = rest.substr(0, rest.find(' '));
  const std::string key = name_key(word);
  if (is_listed(key, note_words)) return true;
  if (before.size() < 2) return false;
  return (is_listed(key, note_starters) && word != rest) ||
         (is_known_note(word) && !std::ranges::all_of(before, is_word_in_capitals));
}

// A form, a date or marks after a whole name. One number alone may tell two pupils apart.
bool starts_data(std::string_view rest, const std::vector<std::string_view>& before) {
  const std::vector<std::string_view> words = words_of_name(rest.substr(0, 20));
  const bool is_gender = words.size() > 1 && is_listed(words.front(), "M F W");
  return before.size() > 1 && has_digit(words[is_gender ? 1 : 0]) && (rest.size() > 3 || !parse_integer(rest));
}

std::string without_stray_data(std::string_view text, NameCell& cell) {
  std::vector<std::string_view> kept;
  for (const std::string_view word : words_of_name(text)) {
    const std::string_view rest = text.substr(static_cast<size_t>(word.data() - text.data()));
    if (starts_note(rest, kept)) {
      cell.notes.emplace_back(rest);
      break;
    }
    const bool ends_name = starts_data(rest, kept);
    cell.lost_data |= ends_name || is_data_word(word);
    if (ends_name) break;
    if (!is_data_word(word)) kept.push_back(word);
  }
  return fmt::format("{}", fmt::join(kept, " "));
}

// After a comma comes the first name, a suffix, or something that is no name.
bool is_note_after_comma(const std::string& part, const std::vector<std::string>& before) {
  const std::string_view first_word = words_of_name(part).front();
  const bool follows_whole_name = before.size() > 1 || before.front().find(' ') != std::string::npos;
  return (follows_whole_name && is_known_note(part)) || (before.size() > 1 && is_other_data(part)) ||
         (follows_whole_name && has_capital(before.front()) && is_in_lower_case(first_word) &&
          !is_particle(first_word));
}

std::vector<std::string> parts_between_commas(std::string_view text, NameCell& cell) {
  std::vector<std::string> parts;
  for (const std::string_view written : split(text, ',')) {
    std::string part = without_stray_data(written, cell);
    if (part.empty()) continue;
    if (!parts.empty() && has_digit(part)) {
      cell.lost_data = true;
    } else if (!parts.empty() && is_listed(name_key(part), name_suffixes)) {
      parts.back() += ", " + part;
    } else if (!parts.empty() && is_note_after_comma(part, parts)) {
      cell.notes.push_back(std::move(part));
    } else {
      parts.push_back(std::move(part));
    }
  }
  if (parts.size() > 1 && has_digit(parts.front()) && parts.front().find(' ') == std::string::npos) {
    parts.erase(parts.begin());
    cell.lost_data = true;
  }
  return parts;
}

}  // namespace

NameCell read_name_cell(std::string_view cell) {
  if (cell.starts_with('=')) return {.name = std::string(cell)};
  if (cell == "-" || ascii_lower(cell) == "n/a") return {};
  NameCell read;
  const std::string bare = without_remarks(without_brackets(without_list_mark(cell), read), read);
  std::vector<std::string> parts = parts_between_commas(bare, read);
  read.has_several_commas = parts.size() > 2;
  read.was_turned = parts.size() == 2;
  if (read.was_turned) std::ranges::reverse(parts);
  read.name = fmt::format("{}", fmt::join(parts, read.was_turned ? " " : ", "));
  if (read.name.find_first_not_of("0123456789./-% ") == std::string::npos) read.name.clear();
  return read;
}

bool is_known_note(std::string_view text) {
  const std::string_view word = text.substr(0, text.find_first_of(" ,/"));
  const std::string key = name_key(word);
  return is_listed(key, note_words) || (is_word_in_capitals(word) && is_listed(key, note_abbreviations));
}

size_t stray_words_in(std::string_view name) {
  const auto is_stray = [](std::string_view word) { return is_in_lower_case(word) && !is_particle(word); };
  return has_capital(name) ? static_cast<size_t>(std::ranges::count_if(words_of_name(name), is_stray)) : 0;
}

bool has_word_in_capitals(std::string_view name) {
  return std::ranges::any_of(words_of_name(name), is_word_in_capitals);
}

bool has_lost_letters(std::string_view name) {
  const std::u32string all = to_code_points(name);
  // No name has the signs that UTF-8 and other code pages turn into when they are read as Windows-1252.
  const auto is_misread = [](char32_t first, char32_t next) {
    return first >= U'Ã' && first <= U'Å' &&
           std::u32string_view(U"‚„…‡‰‹‘’“”•–™›šœžŸªº´·").find(next) != std::u32string::npos;
  };
  return all.find_first_of(U"?\uFFFD¡¢£¤¥¦§¨©«¬¯±²³¶¸¹»¼½¾¿") != std::u32string::npos ||
         std::ranges::adjacent_find(all, is_misread) != all.end();
}

}  // namespace ludus
