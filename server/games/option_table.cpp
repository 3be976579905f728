#include "server/games/option_table.hpp"

#include "common/text/ascii.hpp"

namespace ludus::games {

std::string unless_default(const std::string& text, const OptionDescription& option, const Json& value) {
  if (text.empty() || value == option.default_value) return "";
  return with_places_filled(text, object_of("value", value));
}

void refuse_out_of_place(const OptionDescription& option) {
  throw Refusal("bad_option", "The option {option} needs the {other} to be {value}. Change that, or leave it out.",
                {{"option", option.name}, {"other", option.only_with.option}, {"value", option.only_with.value}});
}

std::string duration_text(int64_t seconds) {
  return seconds % 60 == 0 ? count_of(seconds / 60, "minute") : count_of(seconds, "second");
}

namespace option {

Choices::Choices(std::initializer_list<Choice> choices) {
  for (const Choice& choice : choices) add(choice);
}

Choices::Choices(std::span<const std::string_view> names, const std::function<std::string_view(size_t)>& label_at) {
  for (size_t place = 0; place < names.size(); ++place) add({names[place], std::string(label_at(place))});
}

void Choices::add(const Choice& choice) {
  Json& added = described_.emplace_back(object_of("value", choice.value, "label", choice.label));
  if (!choice.about.empty()) added["about"] = choice.about;
  names_.push_back(choice.value.is_string() ? choice.value.get<std::string>() : to_text(choice.value));
}

OptionDescription Choices::added_to(OptionDescription description) const {
  description.form["choices"] = described_;
  return description;
}

}  // namespace option
}  // namespace ludus::games
