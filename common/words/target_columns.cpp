#include "common/words/target_columns.hpp"

#include <algorithm>

#include "common/tables/chapters.hpp"
#include "common/text/ascii.hpp"
#include "common/text/list_mark.hpp"
#include "common/text/unicode.hpp"
#include "common/words/target_cells.hpp"
#include "common/words/target_file.hpp"

namespace ludus {
namespace {

using tables::OpenRoles;
using tables::Role;
using tables::Row;

// Roles are told from the first rows, so that a long list costs little more than its words.
constexpr size_t most_rows_judged = 2000;

// Headers as plain_header gives them, less their spaces.
constexpr std::string_view word_headers =
    "word words target targets targetword targetwords term terms keyword keywords keyterm keyterms spelling spellings "
    "spellingword spellingwords spellinglist wordlist vocab vocabulary vocabularyword vocabularywords headword english "
    "englishword front wort worter vokabel englisch mot mots anglais palabra palabras ingles parola parole inglese "
    "woord woorden engels";
constexpr std::string_view meaning_headers =
    "meaning meanings definition definitions def clue clues hint hints translation description explanation "
    "whatitmeans back bedeutung ubersetzung deutsch sens traduction francais significado definicion traduccion "
    "significato definizione traduzione betekenis vertaling";
constexpr std::string_view other_headers =
    "no nr number id partofspeech pos wordclass type example examples sentence examplesentence notes length letters "
    "count frequency rank level difficulty pronunciation synonym synonyms";
constexpr std::string_view parts_of_speech = "n v adj adv noun verb adjective adverb preposition pronoun conjunction";

std::optional<Role> target_role_headed(const std::string& header) {
  std::string key = header;
  std::erase(key, ' ');
  if (is_listed(key, word_headers) || chapter_above(header)) return Role::word;
  if (is_listed(key, meaning_headers)) return Role::meaning;
  if (is_listed(key, other_headers)) return Role::ignored;
  const bool is_group = is_listed(key, "list set group category theme");
  return is_group || tables::is_chapter_header(header) ? std::optional(Role::chapter) : std::nullopt;
}

// A header's words are also targets: "term - a part of the year", "stage", "Week 1,cat".
bool is_target_data(const Row& row) {
  size_t known = 0;
  size_t chapters = 0;
  bool names_words = false;
  bool has_phrase = false;
  for (const std::string& cell : row.cells) {
    const std::optional<Role> role = target_role_headed(tables::plain_header(cell));
    known += role ? 1 : 0;
    chapters += chapter_above(cell) ? 1 : 0;
    names_words |= role == Role::word;
    has_phrase |= !role && cell.find(' ') != std::string::npos;
  }
  if (chapters > 0) return chapters < 2;
  const bool is_lone_word =
      row.cells.size() == 1 && !is_listed(ascii_lower(row.text), "word words") && is_lower_letters(row.text);
  return is_lone_word || (known < 2 && (!names_words || has_phrase));
}

bool holds_one_word(std::string_view cell) { return read_target_cell(cell).has_word(); }

// "3.", "b)" or "A".
bool is_item_mark(std::string_view cell) {
  const bool is_closed = cell.ends_with('.') || cell.ends_with(')');
  const std::string key = tables::plain_header(cell);
  return parse_integer(key) ? is_closed : key.size() == 1 || (is_closed && is_listed(key, "ii iii iv vi vii viii ix"));
}

bool holds_listed_words(std::string_view cell) { return listed_words(cell).size() > 1; }

class TargetColumns {
 public:
  TargetColumns(std::span<const Row> body, OpenRoles& roles) : roles_(roles) {
    std::ranges::copy_if(body.first(std::min(body.size(), most_rows_judged)), std::back_inserter(rows_),
                         [](const Row& row) { return !row.is_comment && !target_chapter_headed(row); });
  }

  void judge() {
    if (roles_.size() == 1) roles_.front() = Role::word;
    for (size_t column = 0; column < roles_.size(); ++column) {
      if (!roles_[column]) roles_[column] = role_of_labels(column);
    }
    if (!has(Role::word)) find_words();
    const auto has_letters = [](std::string_view cell) { return std::ranges::any_of(to_code_points(cell), is_letter); };
    for (size_t column = 0; column < roles_.size() && !has(Role::meaning); ++column) {
      if (!roles_[column] && tables::share_of(rows_, column, has_letters) > 0.5) roles_[column] = Role::meaning;
    }
  }

 private:
  bool has(Role role) const { return std::ranges::count(roles_, std::optional(role)) > 0; }

  // Chapters, topics and parts of speech are not words of the list, though they may be spelt like them.
  std::optional<Role> role_of_labels(size_t column) const {
    const auto is_part = [](std::string_view cell) { return is_listed(tables::plain_header(cell), parts_of_speech); };
    if (column > 0 && tables::share_of(rows_, column, is_part) > 0.8) return Role::ignored;
    if (column == 0 && tables::share_of(rows_, column, is_item_mark) > 0.8) return Role::ignored;
    const bool has_topics =
        tables::repeats_itself(rows_, column) && tables::share_of(rows_, column, starts_with_capital) > 0.8;
    if (!has_topics && !tables::holds_chapters(rows_, column)) return std::nullopt;
    return has(Role::chapter) ? Role::ignored : Role::chapter;
  }

  std::vector<size_t> open_columns(double least_share, const std::function<bool(std::string_view)>& test) const {
    std::vector<size_t> columns;
    for (size_t column = 0; column < roles_.size(); ++column) {
      if (!roles_[column] && tables::share_of(rows_, column, test) >= least_share) columns.push_back(column);
    }
    return columns;
  }

  bool is_numbered(size_t column) const {
    const auto has_mark = [](std::string_view cell) { return without_list_mark(cell) != cell; };
    const auto is_count = [](std::string_view cell) { return parse_integer(cell) || is_item_mark(cell); };
    return tables::share_of(rows_, column, has_mark) > 0.8 || tables::share_of(rows_, column - 1, is_count) > 0.8;
  }

  void find_words() {
    std::vector<size_t> columns = open_columns(0.8, holds_one_word);
    // Two columns of words are words and their meanings, unless each is numbered. More are a grid.
    const auto is_capitalised = [this](size_t column) {
      return tables::share_of(rows_, column, starts_with_capital) > 0.5;
    };
    const bool are_alike =
        std::ranges::all_of(columns, is_capitalised) || std::ranges::none_of(columns, is_capitalised);
    const bool is_grid = (columns.size() > 2 && are_alike) || (columns.size() == 2 && is_numbered(columns.back()));
    if (!is_grid) columns = open_columns(0.6, holds_one_word);
    if (const auto lists = open_columns(0.5, holds_listed_words); columns.empty() && !lists.empty()) {
      // What stands before a list of words is its name, and no meaning.
      if (!roles_.front()) roles_.front() = rows_.size() > 1 && !has(Role::chapter) ? Role::chapter : Role::ignored;
      roles_[lists.front()] = Role::word;
      return;
    }
    if (columns.empty()) columns = open_columns(0.01, holds_one_word);
    if (columns.empty()) columns = open_columns(0, holds_one_word);
    if (!is_grid && !columns.empty()) columns.resize(1);
    for (const size_t column : columns) roles_[column] = Role::word;
  }

  std::vector<Row> rows_;
  OpenRoles& roles_;
};

// "cat,dog,fig" is a list that lies on its side, not a row with three columns.
void stand_up_only_row(tables::Table& table) {
  const auto is_parted = [](const Row& row) { return row.filled_cells() > 1; };
  if (std::ranges::count_if(table.rows, is_parted) != 1) return;
  const auto parted = std::ranges::find_if(table.rows, is_parted);
  if (tables::starts_remark(table.separator)) {
    // In "cat - a pet, fig - a fruit" the dashes part no columns.
    if (parted->cells.size() < 3 || listed_words(parted->text).size() < 2) return;
    parted->cells = {parted->text};
    table = {.rows = std::move(table.rows), .width = 1};
    return;
  }
  const auto words = std::ranges::count_if(parted->cells, holds_one_word);
  const bool is_list = 3 * static_cast<size_t>(words) > 2 * parted->filled_cells() &&
                       (words > 2 || (table.separator != "\t" && table.rows.size() == 1));
  const auto is_header = [](const std::string& cell) {
    return target_role_headed(tables::plain_header(cell)).has_value();
  };
  if (!is_list || std::ranges::all_of(parted->cells, is_header)) return;
  std::vector<Row> rows;
  for (const Row& row : table.rows) {
    for (const std::string& cell : row.cells) {
      if (!cell.empty()) rows.push_back({row.line, cell, {cell}, row.is_comment});
    }
  }
  table = {.rows = std::move(rows), .width = 1};
}

// In a list whose lines mostly start with a dash, "-cat" is no suffix.
void drop_dash_bullets(std::vector<Row>& rows) {
  if (!tables::has_dash_bullets(rows)) return;
  for (Row& row : rows) row.cells.front() = without_list_mark(row.cells.front(), true);
}

}  // namespace

const std::vector<Role>& target_list_roles() {
  static const std::vector roles{Role::word, Role::meaning, Role::chapter, Role::ignored};
  return roles;
}

std::optional<std::string> target_chapter_headed(const Row& row) {
  if (is_lower_letters(row.text)) return std::nullopt;
  const std::string_view title = row.cell(1);
  if (!title.empty() && (!starts_with_capital(title) || listed_words(title).size() > 2)) return std::nullopt;
  return tables::chapter_headed(row);
}

std::optional<std::string> chapter_above(std::string_view header) {
  const bool is_chapter = header.size() > 4 && !holds_one_word(header) && tables::is_numbered_chapter(header);
  return is_chapter ? std::optional(tables::chapter_named(header)) : std::nullopt;
}

tables::SettledTable settle_target_list(std::string_view text, std::span<const Role> chosen, size_t max_rows) {
  tables::Table table = tables::read_table(text, max_rows);
  stand_up_only_row(table);
  drop_dash_bullets(table.rows);
  const auto judge = [](std::span<const Row> body, OpenRoles& roles) { TargetColumns(body, roles).judge(); };
  tables::SettledTable settled =
      tables::settle(std::move(table), {target_list_roles(), target_role_headed, judge, is_target_data}, chosen);
  if (settled.header && settled.header->cells.size() == 1) {
    // Under the header "word", the same again is the word itself.
    const auto repeats = std::ranges::stable_partition(
        settled.preamble, [&settled](const Row& row) { return row.cells != settled.header->cells; });
    settled.body.insert(settled.body.end(), repeats.begin(), repeats.end());
    settled.preamble.erase(repeats.begin(), repeats.end());
    std::ranges::stable_sort(settled.body, {}, &Row::line);
  }
  return settled;
}

}  // namespace ludus
