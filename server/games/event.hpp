#pragma once

#include <any>
#include <vector>

#include "protocol/json_struct.hpp"

namespace ludus::games {

// Something that has happened in a game, as a room holds it: a value of any type that can be written as a JSON object
// with a "type". Events are stored, and every later release must be able to apply them. So they hold outcomes, not
// inputs to be judged again, and they name seats, never people.
class Event {
 public:
  Event() = default;

  template <class Value>
  static Event of(Value value) {
    Event event;
    event.value_ = std::move(value);
    event.append_ = [](std::string& text, const Event& self) { append_value(text, self.as<Value>()); };
    return event;
  }

  template <class Value>
  const Value& as() const {
    return std::any_cast<const Value&>(value_);
  }

  template <class Value>
  const Value* if_is() const {
    return std::any_cast<Value>(&value_);
  }

  void append_to(std::string& text) const { append_(text, *this); }

 private:
  std::any value_;
  void (*append_)(std::string& text, const Event& self) = nullptr;
};

using Events = std::vector<Event>;

// A JSON array.
std::string journal_text(const Events& events);

}  // namespace ludus::games
