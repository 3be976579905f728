#include <fmt/format.h>

#include <algorithm>

#include "client-cli/games/bog/cubes.hpp"
#include "client-cli/games/bog/parts.hpp"
#include "client-cli/games/bog/solution.hpp"
#include "client-cli/games/bog/trace.hpp"
#include "client-cli/ui/lists.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client::bog {
namespace {

// The words under one tab.
struct WordGroup {
  std::string label;
  std::vector<const SolvedWord*> words;
};

class WordsScreen : public Screen {
 public:
  WordsScreen(const Room& room, std::optional<size_t> seat)
      : room_(room), board_(*read_board(room)), solution_(read_solution(room)) {
    add_group("All", [](const SolvedWord&) { return true; });
    add_group("Missed", [](const SolvedWord& word) { return word.is_missed(); });
    add_group("Found", [](const SolvedWord& word) { return !word.is_missed(); });
    if (const auto player = seat ? seat : room.you; player && room.seats.size() > 1) {
      add_group(room.seats.at(*player).name, [&](const SolvedWord& word) { return word.was_found_by(*player); });
    }
    if (seat) group_ = groups_.size() - 1;
    search();
  }

  std::string title() const override { return "Words of " + room_.label(); }

  Hints hints() const override {
    if (details_) return {{"↑↓", "scroll"}, {"Esc", "back"}};
    return {{"↑↓←→", "choose"},
            {"Tab", "next list"},
            {"a-z", "search"},
            {"Enter", "details"},
            {"Esc", sought_.empty() ? "back" : "clear"}};
  }

  void draw(const Area& area) override {
    const Area middle = area.part(0, 2, area.width(), area.height() - 5);
    const Cubes cubes(board_.grid.side(), middle);
    const Path path = chosen() != nullptr ? path_of(board_, chosen()->word) : Path();
    draw_heading(area.row(0));
    area.rule(1);
    cubes.draw(middle, board_, path);
    const Area beside = middle.right_of(cubes.width() + 2);
    details_ ? draw_details(beside, path) : draw_words_and_senses(beside);
    area.rule(area.height() - 3);
    area.write_right(area.height() - 3, legend(), Style::faint);
    if (chosen() != nullptr) area.write_paragraph(area.height() - 2, describe_word(room_, *chosen(), 3), Style::strong);
  }

  bool press(Key key) override {
    if (details_) {
      if (key.code != Key::escape && key.code != Key::enter) return details_->press(key);
      details_.reset();
    } else if (key.code == Key::enter) {
      if (chosen() != nullptr) details_.emplace();
    } else if (change_search(key)) {
      search();
    } else {
      return list_.press(key.character == U' ' ? Key{.code = Key::page_down} : key, shown_.size());
    }
    return true;
  }

 private:
  void add_group(const std::string& label, const std::function<bool(const SolvedWord&)>& belongs) {
    WordGroup& group = groups_.emplace_back();
    for (const SolvedWord& word : solution_) {
      if (belongs(word)) group.words.push_back(&word);
    }
    group.label = fmt::format("{} {}", shorten(label, 16), group.words.size());
  }

  bool change_search(Key key) {
    if (key.code == Key::tab || key.code == Key::back_tab) {
      group_ = cycle(group_, groups_.size(), key.code == Key::tab);
    } else if (key.is_letter()) {
      sought_ += ascii_upper(std::string(1, key.shortcut()));
    } else if ((key.erases_back() || key.code == Key::escape) && !sought_.empty()) {
      sought_.resize(key.code == Key::backspace ? sought_.size() - 1 : 0);
    } else {
      return false;
    }
    return true;
  }

  void search() {
    shown_ = groups_[group_].words;
    const std::string start = board_.letters_of(sought_);
    const auto letters_of = [this](const SolvedWord* word) { return board_.letters_of(word->word); };
    std::erase_if(shown_, [&](const SolvedWord* word) { return !letters_of(word).starts_with(start); });
    const auto exact = std::ranges::find(shown_, start, letters_of);
    list_.select(exact == shown_.end() ? 0 : exact - shown_.begin());
  }

  const SolvedWord* chosen() const { return shown_.empty() ? nullptr : shown_[list_.index(shown_.size())]; }

  std::string legend() const {
    return fmt::format("{}{}{} · {} ", room_.you ? " * yours " : "", room_.shows_rivals() ? " + others' " : "",
                       room_.options.value("cancel_shared", false) ? " x cancelled " : "",
                       board_.is_latin ? "other Latin" : "rare");
  }

  Span marked(const SolvedWord& word) const {
    if (word.is_cancelled) return {.text = "x" + word.word, .style = Style::warm};
    if (room_.you && word.was_found_by(*room_.you)) return {.text = "*" + word.word, .style = Style::good};
    if (!word.is_missed()) return {.text = "+" + word.word, .style = Style::cool};
    return word.common ? Span{.text = " " + word.word} : Span{.text = "·" + word.word, .style = Style::faint};
  }

  void draw_heading(const Area& row) const {
    Texts labels;
    for (const WordGroup& group : groups_) labels.push_back(group.label);
    draw_tabs(row, labels, group_, 1);
    if (!sought_.empty()) row.write_right(0, " Search: " + shorten(sought_, 12), Style::title);
  }

  // The senses of a Latin word stand below the words.
  void draw_words_and_senses(const Area& area) {
    constexpr int rows_of_senses = 6;
    if (!board_.is_latin) return draw_words(area);
    const int top = area.height() - rows_of_senses;
    draw_words(area.part(0, 0, area.width(), top - 1));
    area.rule(top - 1);
    if (chosen() == nullptr) return;
    const Area below = area.below(top);
    int y = 0;
    for (const Sense& sense : chosen()->senses) {
      y += below.write_paragraph(y, sense.definition(), Style::strong);
      if (!sense.reading.empty()) y += below.right_of(2).write_paragraph(y, sense.reading);
    }
    if (y > rows_of_senses) area.write_right(top - 1, " Enter: more ", Style::faint);
  }

  void draw_words(const Area& area) {
    constexpr int longest_uncut = 16;
    int longest = 8;
    for (const SolvedWord* word : shown_) longest = std::max(longest, static_cast<int>(word->word.size()));
    if (shown_.empty()) area.write(2, 0, "No word.", Style::faint);
    list_.draw(area, {.count = shown_.size(),
                      .narrowest = std::min(longest, longest_uncut) + 3,
                      .draw = [this](const Area& row, size_t index) { row.write_ends(marked(*shown_[index]), {}); }});
  }

  // All that the lines below the board may have to cut short.
  void draw_details(const Area& area, const Path& path) {
    Texts paragraphs{"# " + chosen()->word, describe_word(room_, *chosen(), room_.seats.size())};
    for (const Sense& sense : chosen()->senses) append(paragraphs, {"", sense.text()});
    append(paragraphs, {"", "# Path", describe_path(board_, path) + "."});
    draw_scrolled(area, typeset(paragraphs, area.width()), *details_);
  }

  Room room_;
  Board board_;
  Solution solution_;
  std::vector<WordGroup> groups_;
  size_t group_ = 0;
  std::string sought_;
  std::vector<const SolvedWord*> shown_;
  PickList list_;
  std::optional<Scroll> details_;  // while they are open
};

}  // namespace

std::unique_ptr<Screen> make_words_screen(const Room& room, std::optional<size_t> seat) {
  return std::make_unique<WordsScreen>(room, seat);
}

}  // namespace ludus::client::bog
