#pragma once

#include <functional>
#include <string>
#include <vector>

#include "client-cli/ui/canvas.hpp"

namespace ludus::client {

// Many lines that are being typed or pasted. Enter and Tab are text here, so a paste needs no help from the terminal.
class TextArea {
 public:
  void set_text(std::string_view text);
  std::string text() const;
  bool empty() const { return lines_.size() == 1 && lines_.front().empty(); }

  // Lines count from 0. One that does not exist is empty.
  std::string line(size_t index) const;
  size_t caret_line() const { return row_; }
  void go_to_line(size_t index);

  bool press(Key key);

  // Numbers the lines, and puts a mark beside those that are flawed.
  void draw(const Area& area, const std::function<bool(const std::string& line)>& is_flawed);

 private:
  bool edit(Key key);
  bool move(Key key);
  bool step_back();
  void erase_at_caret();
  void draw_line(const Area& row, size_t index) const;

  std::vector<std::u32string> lines_{1};
  size_t row_ = 0;
  size_t column_ = 0;
  size_t top_ = 0;   // the first line in sight
  size_t page_ = 1;  // as last drawn
};

}  // namespace ludus::client
