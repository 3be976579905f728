#include "client-cli/screens/option_field.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text/ascii.hpp"

namespace ludus::client {

OptionField::OptionField(Option option, const Json& value)
    : option_(std::move(option)), chosen_(value), typed_(1000, option_text(option_, value)) {
  const Json& ticks = value.is_null() ? option_.usually_ticked : value;
  std::vector<Choice> choices;
  for (const Json& each : option_.values) {
    if (option_.kind == Option::choice) choices.push_back({.value = each, .label = option_text(each)});
    if (option_.kind == Option::several) ticked_.push_back(std::find(ticks.begin(), ticks.end(), each) != ticks.end());
  }
  if (!choices.empty()) offer(std::move(choices));
}

std::string OptionField::about() const {
  return choices_.empty() || choices_[place_].about.empty() ? option_.about : choices_[place_].about;
}

Json OptionField::value() const {
  if (!choices_.empty()) return chosen_;
  if (option_.kind != Option::several) return parse_option(option_, typed_.text());
  Json ticks = Json::array();
  for (size_t i = 0; i < ticked_.size(); ++i) {
    if (ticked_[i]) ticks.push_back(option_.values[i]);
  }
  if (ticks.empty())
    throw std::invalid_argument(fmt::format("Tick at least one of the {}.", ascii_lower(option_.label)));
  return ticks;
}

void OptionField::offer(std::vector<Choice> choices) {
  const bool was_on_action = action() != nullptr;
  choices_ = std::move(choices);
  choose(Json(chosen_));
  if (was_on_action) place_ = choices_.size() - 1;
}

void OptionField::choose(const Json& value) {
  place_ = 0;
  if (!value.is_null()) {
    place_ = std::ranges::find(choices_, value, &Choice::value) - choices_.begin();
    // The server may not have listed it yet.
    if (place_ == choices_.size())
      choices_.insert(choices_.begin() + static_cast<ptrdiff_t>(--place_),
                      {.value = value, .label = option_text(value)});
  }
  chosen_ = choices_[place_].value;
}

bool OptionField::press(Key key) {
  if (!choices_.empty()) return press_in_choice(key);
  return option_.kind == Option::several ? press_in_ticks(key) : typed_.press(key);
}

bool OptionField::step(Key key, size_t count) {
  if (key.code != Key::left && key.code != Key::right) return false;
  place_ = cycle(place_, count, key.code == Key::right);
  return true;
}

bool OptionField::press_in_choice(Key key) {
  const bool stepped = step(key.character == U' ' ? Key{.code = Key::right} : key, choices_.size());
  for (size_t i = 0; !stepped && i < choices_.size(); ++i) {
    if (ascii_lower(choices_[i].label).starts_with(key.shortcut())) place_ = i;
  }
  if (!choices_[place_].action) chosen_ = choices_[place_].value;
  return stepped || key.code == Key::text;
}

bool OptionField::press_in_ticks(Key key) {
  if (key.character == U' ') ticked_[place_].flip();
  return step(key, ticked_.size()) || key.code == Key::text;
}

void OptionField::draw(const Area& row, bool focused) const {
  constexpr int label_width = 22;
  const int field_width = option_.kind == Option::letters || option_.kind == Option::name ? 30 : 21;
  if (focused) row.part(0, 0, label_width - 2, 1).fill(" ", Style::selected);
  row.write(0, 0, (focused ? "> " : "  ") + option_.label, focused ? Style::selected : Style::plain);
  const Area field = row.right_of(label_width);
  if (option_.kind == Option::several) return draw_ticks(field, focused);
  if (!choices_.empty()) {
    const int x = field.write(0, 0, fmt::format("< {} >", choices_[place_].label), Style::strong);
    const Choice& last = choices_.back();
    if (!last.action) return;
    const std::string offer = action() ? "press Enter" : fmt::format("{}: {}", last.label.front(), last.label);
    if (x + 2 + width_of(offer) <= field.width()) field.write(x + 2, 0, offer, Style::faint);
    return;
  }
  typed_.draw(field.part(0, 0, field_width, 1), focused);
  if (typed_.empty()) field.write(field_width + 2, 0, option_.when_empty, Style::faint);
}

void OptionField::draw_ticks(const Area& row, bool focused) const {
  int x = 0;
  for (size_t i = 0; i < ticked_.size(); ++i) {
    const bool is_current = focused && i == place_;
    if (is_current) row.place_cursor(x + 1, 0);
    x = 1 + row.write(x, 0, fmt::format("[{}] {}", ticked_[i] ? 'x' : ' ', option_text(option_.values[i])),
                      is_current ? Style::selected : Style::strong);
  }
}

}  // namespace ludus::client
