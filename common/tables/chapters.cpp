#include "common/tables/chapters.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "common/tables/columns.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::tables {
namespace {

constexpr size_t longest_heading = 100;
constexpr std::string_view digits = "0123456789";

constexpr std::string_view chapter_words =
    "cap capitel capitolo capitulo capitulum caput ch chap chapitre chapter chapters chp hfst hoofdstuk kap kapitel "
    "kapittel kapitola leccion lecon lectio lek lekce lekcja lektion les lesson lezione licao module "
    "rozdział section semaine semana sequence settimana stage tema thema topic unidad unit unita unite week woche";

// These name a chapter before a number, but as a header they are about the words.
constexpr std::string_view list_words =
    "lijst list liste set vocab vocabulaire vocabularium vocabulary vokabeln vokabular wortschatz";

// Each has the numbers from one on.
constexpr auto number_words = std::to_array<std::string_view>(
    {"one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
     "eighteen nineteen twenty",
     "primum secundum tertium quartum quintum sextum septimum octavum nonum decimum undecimum duodecimum",
     "prima secunda tertia quarta quinta sexta septima octava nona decima undecima duodecima"});

bool is_digit_at(std::string_view text, size_t place) { return digits.find(text[place]) != std::string_view::npos; }

bool is_chapter_word(std::string_view word) { return is_listed(word, chapter_words) || is_listed(word, list_words); }

// The plain words, with "ch4" as two but "4a" as one.
std::vector<std::string> words_in(std::string_view cell) {
  std::string plain = plain_header(cell);
  for (size_t place = 1; place < plain.size(); ++place) {
    if (is_digit_at(plain, place) && !is_digit_at(plain, place - 1) && plain[place - 1] != ' ')
      plain.insert(place, " ");
  }
  const std::vector<std::string_view> words = split(plain, ' ');
  return {words.begin(), words.end()};
}

std::optional<std::string> roman_number(std::string_view word) {
  constexpr auto units = std::to_array<std::string_view>({"", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"});
  constexpr auto tens = std::to_array<std::string_view>({"", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx", "xc"});
  for (size_t ten = 0; ten < tens.size() && !word.empty(); ++ten) {
    if (!word.starts_with(tens.at(ten))) continue;
    const auto* const unit = std::ranges::find(units, word.substr(tens.at(ten).size()));
    if (unit != units.end()) return std::to_string(10 * ten + static_cast<size_t>(unit - units.begin()));
  }
  return std::nullopt;
}

// "03" is "3", "3b" stays, and "iii" is "3".
std::optional<std::string> number_written(std::string_view word) {
  const size_t end = std::min(word.find_first_not_of(digits), word.size());
  if (end == 0) return roman_number(word);
  if (end > 3 || word.size() > end + 1) return std::nullopt;
  return std::string(word.substr(std::min(word.find_first_not_of('0'), end - 1)));
}

std::optional<std::string> number_spelt(std::string_view word) {
  for (const std::string_view numbers : number_words) {
    const std::vector<std::string_view> words = split(numbers, ' ');
    const auto found = std::ranges::find(words, word);
    if (found != words.end()) return std::to_string(found - words.begin() + 1);
  }
  return number_written(word);
}

struct NumberedChapter {
  std::string number;
  size_t place = 0;  // of the first of its two words
};

// "Lektion 4" or "4. Lektion", anywhere among the words.
std::optional<NumberedChapter> find_chapter(const std::vector<std::string>& words) {
  for (size_t place = 0; place + 1 < words.size(); ++place) {
    if (!is_chapter_word(words[place])) continue;
    if (auto number = number_spelt(words[place + 1])) return NumberedChapter{std::move(*number), place};
  }
  if (words.size() != 2 || !has_digit(words[0]) || !is_chapter_word(words[1])) return std::nullopt;
  const auto number = number_written(words[0]);
  return number ? std::optional(NumberedChapter{*number}) : std::nullopt;
}

std::optional<std::string> number_of(std::string_view cell) {
  if (cell.size() > longest_heading) return std::nullopt;
  // A spreadsheet may write 3 as "3.0". A word that is met again, "3, 7", belongs where it is first met.
  if (cell.ends_with(".0")) cell.remove_suffix(2);
  if (cell.find_first_not_of("0123456789,; ") == std::string_view::npos)
    cell = cell.substr(0, cell.find_first_of(",;"));
  const std::vector<std::string> words = words_in(cell);
  if (words.size() == 1) return number_written(words.front());
  const bool has_initial = words.size() == 2 && words[0].size() == 1 && !has_digit(words[0]) && has_digit(words[1]);
  if (has_initial) return number_written(words[1]);
  const std::optional<NumberedChapter> chapter = find_chapter(words);
  if (!chapter) return std::nullopt;
  // "Book 2, chapter 1" needs both its numbers.
  const auto own_numbers = std::ranges::count_if(std::span(words).subspan(chapter->place, 2), has_digit);
  return std::ranges::count_if(words, has_digit) == own_numbers ? std::optional(chapter->number) : std::nullopt;
}

std::vector<int64_t> numbers_in(std::string_view name) {
  std::vector<int64_t> numbers;
  for (size_t start = name.find_first_of(digits); start != std::string_view::npos;) {
    const size_t end = name.find_first_not_of(digits, start);
    numbers.push_back(parse_integer(name.substr(start, end - start)).value_or(0));
    start = name.find_first_of(digits, end);
  }
  return numbers;
}

}  // namespace

std::string chapter_named(std::string_view cell) {
  if (auto number = number_of(cell)) return std::move(*number);
  return trim(printable(to_utf8(to_code_points(normalise(trim(cell))).substr(0, longest_chapter_name))));
}

bool is_numbered_chapter(std::string_view cell) { return number_of(cell).has_value(); }

std::optional<std::string> chapter_headed(const Row& row) {
  if (row.text.size() > longest_heading || row.filled_cells() > 2) return std::nullopt;
  std::string_view title = *std::ranges::find_if_not(row.cells, &std::string::empty);
  title.remove_prefix(std::min(title.find_first_not_of("#*=-_[ "), title.size()));
  title = title.substr(0, title.find_last_not_of("#*=-_]: ") + 1);
  const std::vector<std::string> words = words_in(title);
  const std::optional<NumberedChapter> chapter = find_chapter(words);
  // The title after "Chapter 2:" may have been taken for a second cell.
  const bool has_title = words.size() == 2 && is_capital(to_code_points(title).front()) &&
                         (row.text.find(':') < title.size() + 2 || row.text.find(" - ") == title.size() ||
                          row.text.find(" – ") == title.size());
  if (chapter && (row.filled_cells() == 1 || has_title)) {
    return chapter_named(title);
  }
  return row.text.starts_with("##") && !title.empty() ? std::optional(chapter_named(title)) : std::nullopt;
}

std::vector<std::optional<std::string>> chapters_headed(std::span<const Row> rows) {
  std::vector<std::optional<std::string>> names;
  std::map<std::vector<std::string>, std::map<size_t, std::string>> numbers_after;  // by the other words, and the row
  for (const Row& row : rows) {
    names.push_back(chapter_headed(row));
    if (row.filled_cells() != 1 || row.text.size() > longest_heading || row.text.find(',') != std::string::npos)
      continue;
    std::vector<std::string> words = words_in(row.text);
    const std::optional<std::string> number = number_written(words.back());
    words.pop_back();
    const bool starts_small = row.text.front() >= 'a' && row.text.front() <= 'z';
    if (number && words.size() <= 2 && !starts_small && std::ranges::none_of(words, has_digit))
      numbers_after[words][names.size() - 1] = *number;
  }
  for (const auto& [words, numbers] : numbers_after) {
    if (numbers.size() < 2 || 2 * numbers.size() > rows.size()) continue;
    for (const auto& [place, number] : numbers) names[place] = number;
  }
  return names;
}

bool is_chapter_header(const std::string& header) {
  return std::ranges::any_of(split(header, ' '), [](std::string_view word) { return is_listed(word, chapter_words); });
}

bool holds_chapters(std::span<const Row> rows, size_t column) {
  if (share_of(rows, column, is_numbered_chapter) < 0.8) return false;
  const auto has_word = [](std::string_view cell) { return words_in(cell).size() > 1; };
  if (share_of(rows, column, has_word) > 0.5) return true;

  std::vector<int64_t> numbers;
  size_t parted_rows = 0;
  for (const Row& row : rows) {
    if (row.filled_cells() < 2) continue;
    ++parted_rows;
    if (const auto number = number_of(row.cell(column))) numbers.push_back(numbers_in(*number).front());
  }
  if (numbers.empty()) return false;
  const size_t different = std::set(numbers.begin(), numbers.end()).size();
  const bool is_roman = share_of(rows, column, has_digit) < 0.5;
  const bool is_count =
      !is_roman && (different == numbers.size() || (numbers.size() > 20 && 2 * different > numbers.size()));
  const bool is_declension =
      std::ranges::max(numbers) <= 5 && !std::ranges::is_sorted(numbers) && 10 * numbers.size() < 9 * parted_rows;
  return !is_count && !is_declension;
}

std::vector<std::string> in_course_order(std::span<const std::string> names) {
  std::vector<std::string> ordered;
  std::set<std::string_view> seen;
  std::vector<std::pair<std::vector<int64_t>, std::string>> numbered;
  for (const std::string& name : names) {
    if (name.empty() || !seen.insert(name).second) continue;
    ordered.push_back(name);
    if (has_digit(name)) numbered.emplace_back(numbers_in(name), name);
  }
  // The numbered ones are sorted among the places that they have.
  std::ranges::sort(numbered);
  auto next = numbered.begin();
  for (std::string& name : ordered) {
    if (has_digit(name)) name = (next++)->second;
  }
  return ordered;
}

}  // namespace ludus::tables
