#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client-cli/ui/canvas.hpp"
#include "client-cli/ui/key.hpp"

namespace ludus::client {

// A key and what it does, for the bottom line.
struct Hint {
  Hint(std::string key_name, std::string what_it_does) : key(std::move(key_name)), meaning(std::move(what_it_does)) {}

  std::string key;
  std::string meaning;
};

using Hints = std::vector<Hint>;

// The keys of a Menu, and one more.
inline Hints menu_hints(const Hint& more, const char* shortcuts = "Letter") {
  return {{"↑↓", "move"}, {"Enter", "choose"}, {shortcuts, "choose at once"}, more};
}

// For a Menu beside a list of people.
inline Hints scrolling_menu_hints(bool list_is_long) {
  Hints hints = menu_hints({"?", "help"});
  if (list_is_long) hints.emplace(hints.end() - 1, "PgUp PgDn", "players");
  return hints;
}

// What fills the window between the title bar and the message lines: at least 78 columns by 20 rows.
class Screen {
 public:
  virtual ~Screen() = default;

  // A play screen has none, because it is named after its game and its room.
  virtual std::string title() const { return ""; }
  virtual Hints hints() const = 0;
  virtual void draw(const Area& area) = 0;

  // Whether the key was used. If not, it does what it does everywhere: `?` is help, and Esc goes back.
  virtual bool press(Key key) = 0;

  // Called after every event, also while another screen covers this one.
  virtual void update() {}

  // Called when names that it has fetched may have been erased.
  virtual void fetch_again() {}

  // The words that were entered here and that the end of the game would lose.
  virtual Texts unsent_words() const { return {}; }

  // For a screen that needs updates even when nothing happens.
  virtual std::optional<std::chrono::milliseconds> update_interval() const { return std::nullopt; }

  // A dialog is drawn over the screen beneath it.
  virtual bool is_dialog() const { return false; }

  // Whether it does without the margins, and so has at least 80 columns.
  virtual bool is_wide() const { return false; }

 protected:
  // Wraps a callback so that it does nothing once this screen has closed.
  template <class Callback>
  auto while_open(Callback callback) const {
    return [open = std::weak_ptr(lifetime_), callback = std::move(callback)](const auto&... arguments) {
      if (!open.expired()) callback(arguments...);
    };
  }

 private:
  std::shared_ptr<bool> lifetime_ = std::make_shared<bool>();
};

// Shows a screen over the present one, until Esc.
using OpenScreen = std::function<void(std::unique_ptr<Screen>)>;

// The lines at the foot of the window. A message stays until the next key.
class MessageBar {
 public:
  void say(const std::string& sentence) { message_ = {.text = sentence, .style = Style::strong}; }
  void complain(const std::string& sentence) { message_ = {.text = sentence, .style = Style::bad}; }
  void clear() { message_ = {}; }
  const Span& message() const { return message_; }

 private:
  Span message_;
};

}  // namespace ludus::client
