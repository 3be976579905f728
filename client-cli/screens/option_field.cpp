#include "client-cli/screens/option_field.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "common/text/ascii.hpp"

namespace ludus::client {

OptionField::OptionField(Option option, const Json& value)
    : option_(std::move(option)),
      chosen_(value.is_null() ? option_.default_ : value),
      typed_(1000, option_text(option_, value)) {
  std::vector<Entry> entries;
  for (const Option::Choice& choice : option_.all_choices()) {
    if (has_ticks()) {
      ticked_.push_back(std::find(chosen_.begin(), chosen_.end(), choice.value) != chosen_.end());
    } else {
      entries.push_back({.value = choice.value, .label = option_text(choice.value), .gloss = gloss_of(choice)});
    }
  }
  if (entries.empty()) return;
  if (option_.default_.is_null()) entries.insert(entries.begin(), {.label = default_text(option_)});
  offer(std::move(entries));
}

std::string OptionField::about() const {
  if (has_ticks()) {
    const std::string gloss = gloss_of(option_.choices.at(place_));
    Texts sentences{gloss.empty() ? "" : fmt::format("{}: {}.", option_text(option_.choices[place_].value), gloss),
                    option_.about,
                    option_.when_empty.empty() ? "" : fmt::format("With no tick: {}.", option_.when_empty)};
    std::erase(sentences, "");
    return fmt::format("{}", fmt::join(sentences, " "));
  }
  return entries_.empty() || entries_[place_].about.empty() ? option_.about + remark_ : entries_[place_].about;
}

Json OptionField::value() const {
  if (!entries_.empty()) return chosen_;
  if (!has_ticks()) return parse_option(option_, typed_.text());
  Json ticks = Json::array();
  for (size_t i = 0; i < ticked_.size(); ++i) {
    if (ticked_[i]) ticks.push_back(option_.choices[i].value);
  }
  if (ticks.empty() && option_text(option_.default_).empty()) return nullptr;
  if (ticks.empty())
    throw std::invalid_argument(fmt::format("Tick at least one of the {}.", ascii_lower(option_.label)));
  return ticks;
}

void OptionField::offer(std::vector<Entry> entries) {
  const bool was_on_action = action() != nullptr;
  entries_ = std::move(entries);
  choose(Json(chosen_));
  if (was_on_action) place_ = entries_.size() - 1;
}

void OptionField::choose(const Json& value) {
  place_ = 0;
  if (!option_text(value).empty()) {
    place_ = std::ranges::find(entries_, value, &Entry::value) - entries_.begin();
    // The server may not have listed it yet.
    if (place_ == entries_.size())
      entries_.insert(entries_.begin() + static_cast<ptrdiff_t>(--place_),
                      {.value = value, .label = option_text(value)});
  }
  chosen_ = entries_[place_].value;
}

bool OptionField::press(Key key) {
  if (!entries_.empty()) return press_in_choice(key);
  return has_ticks() ? press_in_ticks(key) : typed_.press(key);
}

bool OptionField::step(Key key, size_t count) {
  if (key.code != Key::left && key.code != Key::right) return false;
  place_ = cycle(place_, count, key.code == Key::right);
  return true;
}

bool OptionField::press_in_choice(Key key) {
  const bool stepped = step(key.character == U' ' ? Key{.code = Key::right} : key, entries_.size());
  for (size_t i = 0; !stepped && i < entries_.size(); ++i) {
    if (ascii_lower(entries_[i].label).starts_with(key.shortcut())) place_ = i;
  }
  if (!entries_[place_].action) chosen_ = entries_[place_].value;
  return stepped || key.code == Key::text;
}

bool OptionField::press_in_ticks(Key key) {
  if (key.character == U' ') ticked_[place_].flip();
  return step(key, ticked_.size()) || key.code == Key::text;
}

void OptionField::draw(const Area& row, bool focused) const {
  constexpr int label_width = 23;
  const int field_width = option_.kind == Option::Kind::letters || option_.kind == Option::Kind::name ? 30 : 21;
  if (focused) row.part(0, 0, label_width - 1, 1).fill(" ", Style::selected);
  row.write(0, 0, (focused ? "> " : "  ") + option_.label, focused ? Style::selected : Style::plain);
  const Area field = row.right_of(label_width);
  if (has_ticks()) return draw_ticks(field, focused);
  if (!entries_.empty()) {
    const int x = field.write(0, 0, fmt::format("< {} >", entries_[place_].label), Style::strong);
    const Entry& last = entries_.back();
    std::string offer = entries_[place_].gloss;
    if (last.action) offer = action() ? "press Enter" : fmt::format("{}: {}", last.label.front(), last.label);
    if (x + 2 + width_of(offer) <= field.width()) field.write(x + 2, 0, offer, Style::faint);
    return;
  }
  typed_.draw(field.part(0, 0, field_width, 1), focused);
  if (typed_.empty()) field.write(field_width + 2, 0, default_text(option_), Style::faint);
}

// More ticks than the row holds move along with the cursor.
void OptionField::draw_ticks(const Area& row, bool focused) const {
  const auto text_at = [this](size_t i) {
    return fmt::format("[{}] {}", ticked_[i] ? 'x' : ' ', option_text(option_.choices[i].value));
  };
  constexpr int room_for_marks = 4;
  size_t first = focused ? place_ : 0;
  for (int width = width_of(text_at(first)) + room_for_marks; first > 0; --first) {
    width += 1 + width_of(text_at(first - 1));
    if (width > row.width()) break;
  }
  int x = first > 0 ? row.write(0, 0, "… ", Style::faint) : 0;
  for (size_t i = first; i < ticked_.size(); ++i) {
    const bool is_current = focused && i == place_;
    if (!is_current && x + width_of(text_at(i)) + (i + 1 < ticked_.size() ? 2 : 0) > row.width()) {
      row.write(x, 0, "…", Style::faint);
      return;
    }
    if (is_current) row.place_cursor(x + 1, 0);
    x = 1 + row.write(x, 0, text_at(i), is_current ? Style::selected : Style::strong);
  }
}

}  // namespace ludus::client
