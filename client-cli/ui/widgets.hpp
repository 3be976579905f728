#pragma once

// The parts that screens are made of. Each `press` says whether it used the key.

#include <functional>
#include <string>
#include <vector>

#include "client-cli/text/layout.hpp"
#include "client-cli/ui/canvas.hpp"
#include "client-cli/ui/key.hpp"

namespace ludus::client {

// Takes out what Backspace, Ctrl-W or Ctrl-U would: a character, a word or all, before the caret. The caret follows.
void erase_before_caret(Key key, std::u32string& characters, size_t& caret);

// A line of text that is being typed.
class TextField {
 public:
  explicit TextField(size_t longest, std::string_view text = "");

  std::string text() const;
  bool empty() const { return characters_.empty(); }
  size_t caret() const { return caret_; }
  void clear();

  bool press(Key key);

  // Scrolls sideways to keep the caret in sight. The characters from `wrong_from` on are shown as wrong.
  void draw(const Area& area, bool focused, size_t wrong_from = std::string::npos) const;

 private:
  size_t longest_;
  std::u32string characters_;
  size_t caret_;
};

// A place among some rows, which the arrow keys move around.
class Selection {
 public:
  // The count can change from call to call.
  size_t index(size_t count) const { return count == 0 ? 0 : std::min(index_, count - 1); }
  void select(size_t index) { index_ = index; }
  bool press(Key key, size_t count);

  // Draws a list with the selected row marked and in sight.
  void draw(const Area& area, const Texts& rows) const;
  int first_in_sight(const Area& area, size_t count) const;

 private:
  size_t index_ = 0;
};

// The item after or before this one, going round.
size_t cycle(size_t index, size_t count, bool forwards);

struct MenuItem {
  MenuItem(char letter, std::string text, std::function<void()> what_it_does)
      : shortcut(letter), label(std::move(text)), action(std::move(what_it_does)) {}

  char shortcut;
  std::string label;
  std::function<void()> action;
};

using MenuItems = std::vector<MenuItem>;

// Runs the item that has this key as its shortcut.
bool press_shortcut(const MenuItems& items, Key key);

// A list of things to do, chosen with the arrows and Enter or by a letter.
class Menu {
 public:
  bool press(Key key, const MenuItems& items);
  void draw(const Area& area, const MenuItems& items) const;

 private:
  // The items can change while the menu is shown, and the mark must not slide on to another.
  Selection selection_in(const MenuItems& items) const;

  char selected_shortcut_ = 0;
};

// How far a long content has been scrolled.
class Scroll {
 public:
  bool press(Key key);

  // The number of rows scrolled past, given how many there are and how many fit.
  int offset(int total, int visible);

 private:
  int offset_ = 0;
  int page_ = 1;
};

// Shows lines that may not all fit, with a note of what is out of sight.
void draw_scrolled(const Area& area, const std::vector<Line>& lines, Scroll& scroll);

// A row of labels, with the chosen one marked.
void draw_tabs(const Area& row, const Texts& labels, size_t chosen, int gap);

// A key for a page of text, on which Space turns the page.
inline Key as_reading_key(Key key) { return key.character == U' ' ? Key{.code = Key::page_down} : key; }

// Wraps paragraphs. One that starts with "# " is a heading.
std::vector<Line> typeset(const Texts& paragraphs, int width);

}  // namespace ludus::client
