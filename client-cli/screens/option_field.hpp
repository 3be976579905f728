#pragma once

#include <string>
#include <vector>

#include "client-cli/games/options.hpp"
#include "client-cli/ui/widgets.hpp"

namespace ludus::client {

// One row of a form. A choice is stepped through, several are ticked, and anything else is typed.
class OptionField {
 public:
  struct Choice {
    Json value;
    std::string label;
    std::string about;             // in place of the option's, if not empty
    std::function<void()> action;  // if set, this is no value but something that Enter does
  };

  OptionField(Option option, const Json& value);

  const Option& option() const { return option_; }
  std::string about() const;
  void explain(std::string about) { option_.about = std::move(about); }

  // Throws std::invalid_argument with a sentence.
  Json value() const;

  // Makes the field a choice among these, and keeps its value.
  void offer(std::vector<Choice> choices);
  void choose(const Json& value);

  // Null unless the field shows a choice that has one.
  std::function<void()> action() const { return choices_.empty() ? nullptr : choices_[place_].action; }

  bool press(Key key);
  void draw(const Area& row, bool focused) const;

 private:
  bool step(Key key, size_t count);
  bool press_in_choice(Key key);
  bool press_in_ticks(Key key);
  void draw_ticks(const Area& row, bool focused) const;

  Option option_;
  std::vector<Choice> choices_;
  Json chosen_;  // the last choice that was a value
  std::vector<bool> ticked_;
  size_t place_ = 0;  // among the choices or the ticks
  TextField typed_;
};

}  // namespace ludus::client
