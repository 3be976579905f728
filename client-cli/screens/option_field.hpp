#pragma once

#include <string>
#include <vector>

#include "client-cli/games/options.hpp"
#include "client-cli/ui/widgets.hpp"

namespace ludus::client {

// One row of a form. A choice is stepped through, several are ticked, and anything else is typed.
class OptionField {
 public:
  struct Entry {
    Json value;
    std::string label;
    std::string gloss;
    std::string about;             // in place of the option's, if not empty
    std::function<void()> action;  // if set, this is no value but something that Enter does
  };

  OptionField(Option option, const Json& value);

  const Option& option() const { return option_; }
  bool has_ticks() const { return option_.kind == Option::Kind::choices; }
  std::string about() const;
  // Adds to what the option says of itself.
  void remark(std::string sentence) { remark_ = std::move(sentence); }

  // Throws std::invalid_argument with a sentence.
  Json value() const;

  // Makes the field a choice among these, and keeps its value.
  void offer(std::vector<Entry> entries);
  void choose(const Json& value);

  // Null unless the field shows a choice that has one.
  std::function<void()> action() const { return entries_.empty() ? nullptr : entries_[place_].action; }

  bool press(Key key);
  void draw(const Area& row, bool focused) const;

 private:
  bool step(Key key, size_t count);
  bool press_in_choice(Key key);
  bool press_in_ticks(Key key);
  void draw_ticks(const Area& row, bool focused) const;

  Option option_;
  std::string remark_;
  std::vector<Entry> entries_;
  Json chosen_;  // the last choice that was a value
  std::vector<bool> ticked_;
  size_t place_ = 0;  // among the entries or the ticks
  TextField typed_;
};

}  // namespace ludus::client
