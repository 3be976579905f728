#pragma once

#include <functional>

#include "common/text/unicode.hpp"
#include "protocol/fields.hpp"
#include "protocol/refusal.hpp"
#include "server/games/description.hpp"

// A game states each option once, as a row of a table. The row reads it, checks it, stores it, ranks by it, and
// describes it to the clients. The default is the member's own.
namespace ludus::games {

template <class Chosen>
struct Option {
  OptionDescription description;
  std::function<void(const Fields&, Chosen&)> read;  // throws a `bad_option` Refusal
  std::function<Json(const Chosen&)> write;          // null leaves the option out
  std::function<std::string(const Chosen&)> say;

  // For a phrase that the description's `phrase` cannot give. An empty one is left out.
  Option said(std::function<std::string(const Chosen&)> phrase) && {
    say = std::move(phrase);
    return std::move(*this);
  }
};

// The text with the value in place of {value}, if there is a text and the value is not the option's default. Else
// empty.
std::string unless_default(const std::string& text, const OptionDescription& option, const Json& value);

// Throws the `bad_option` Refusal for an option that was set although its condition does not hold.
[[noreturn]] void refuse_out_of_place(const OptionDescription& option);

// "3 minutes", or "90 seconds".
std::string duration_text(int64_t seconds);

template <class Chosen>
class OptionTable {
 public:
  // In the order of a form. The first is the main one, and is a choice.
  OptionTable(std::initializer_list<Option<Chosen>> rows) : OptionTable(std::vector(rows)) {}
  explicit OptionTable(std::vector<Option<Chosen>> rows) : rows_(std::move(rows)) {
    for (Option<Chosen>& row : rows_) row.description.default_value = row.write(Chosen());
  }

  Chosen read(const Json& options) const {
    const Fields fields = Fields::of_options(options);
    std::vector<std::string_view> names;
    names.reserve(rows_.size());
    for (const Option<Chosen>& row : rows_) names.emplace_back(row.description.name);
    fields.allow_only(names);
    Chosen chosen;
    for (const Option<Chosen>& row : rows_) {
      row.read(fields, chosen);
      const OptionDescription& about = row.description;
      if (!applies(about, chosen) && row.write(chosen) != about.default_value) refuse_out_of_place(about);
    }
    return chosen;
  }

  Json write(const Chosen& chosen) const {
    Json json = Json::object();
    for (const Option<Chosen>& row : rows_) {
      const OptionDescription& about = row.description;
      Json value = applies(about, chosen) ? row.write(chosen) : Json();
      if (value.is_null() || (about.omits_default && value == about.default_value)) continue;
      json[about.name] = std::move(value);
    }
    return json;
  }

  std::vector<std::string> phrases(const Chosen& chosen) const {
    std::vector<std::string> all;
    for (const auto& [about, read_value, write_value, say] : rows_) {
      if ((!say && about.phrase.empty()) || !applies(about, chosen)) continue;
      std::string phrase = say ? say(chosen) : unless_default(about.phrase, about, write_value(chosen));
      if (!phrase.empty()) all.push_back(std::move(phrase));
    }
    return all;
  }

  std::vector<OptionDescription> descriptions() const {
    std::vector<OptionDescription> all;
    all.reserve(rows_.size());
    for (const Option<Chosen>& row : rows_) all.push_back(row.description);
    return all;
  }

 private:
  bool applies(const OptionDescription& option, const Chosen& chosen) const {
    if (option.only_with.option.empty()) return true;
    for (const Option<Chosen>& row : rows_) {
      if (row.description.name == option.only_with.option) return row.write(chosen) == option.only_with.value;
    }
    return false;
  }

  std::vector<Option<Chosen>> rows_;
};

// The kinds of row.
namespace option {

struct Choice {
  Json value;
  std::string label;
  std::string about;
};

// A choice's place in the list is the value of the member, which is usually an enumeration.
class Choices {
 public:
  Choices(std::initializer_list<Choice> choices);
  Choices(std::span<const std::string_view> names, const std::function<std::string_view(size_t)>& label_at);
  void add(const Choice& choice);

  size_t size() const { return names_.size(); }
  const Json& value_at(size_t place) const { return described_.at(place).at("value"); }
  std::vector<std::string_view> names() const { return {names_.begin(), names_.end()}; }
  OptionDescription added_to(OptionDescription description) const;

 private:
  Json::array_t described_;
  std::vector<std::string> names_;
};

// `read(fields, name)` gives an optional value for the member, and `write` turns the member into JSON.
template <class Chosen, class Value, class Read, class Write = Json (*)(const Value&)>
Option<Chosen> custom(Value Chosen::* member, OptionKind kind, OptionDescription description, const Read& read,
                      const Write& write = &null_if_empty<Value>) {
  description.kind = kind;
  const auto read_member = [member, read = std::decay_t<const Read&>(read), name = description.name](
                               const Fields& fields, Chosen& chosen) {
    auto value = read(fields, name);
    if (!value) return;
    if constexpr (std::same_as<decltype(value), Value>) {
      chosen.*member = std::move(value);
    } else {
      chosen.*member = static_cast<Value>(std::move(*value));
    }
  };
  return {std::move(description), read_member,
          [member, write = std::decay_t<const Write&>(write)](const Chosen& chosen) { return write(chosen.*member); }};
}

template <class Chosen>
Option<Chosen> flag(bool Chosen::* member, OptionDescription description) {
  return custom(member, OptionKind::flag, std::move(description), std::mem_fn(&Fields::flag));
}

template <class Chosen, class Number>
Option<Chosen> integer(Number Chosen::* member, int64_t min, int64_t max, OptionDescription description) {
  description.form.update({{"min", min}, {"max", max}});
  return custom(member, OptionKind::integer, std::move(description),
                [min, max](const Fields& fields, const std::string& name) { return fields.integer(name, min, max); });
}

// A choice among whole numbers that follow each other. The member holds the number, which may be up to `max`.
template <class Chosen, class Number>
Option<Chosen> numbered(Number Chosen::* member, const Choices& choices, OptionDescription description,
                        int64_t max = 0) {
  max = std::max(max, choices.value_at(choices.size() - 1).get<int64_t>());
  Option<Chosen> row = integer(member, choices.value_at(0), max, choices.added_to(std::move(description)));
  row.description.kind = OptionKind::choice;
  return row;
}

template <class Chosen, class Place>
Option<Chosen> choice(Place Chosen::* member, const Choices& choices, OptionDescription description) {
  return custom(
      member, OptionKind::choice, choices.added_to(std::move(description)),
      [choices](const Fields& fields, const std::string& name) { return fields.choice(name, choices.names()); },
      [choices](Place place) { return choices.value_at(static_cast<size_t>(place)); });
}

// One or more choices, in their own order and each once. The first choice has the place `first`.
template <class Chosen, class Place>
Option<Chosen> several(std::vector<Place> Chosen::* member, const Choices& choices, OptionDescription description,
                       size_t first = 0) {
  const auto read = [choices, first](const Fields& fields, const std::string& name) {
    std::optional<std::vector<Place>> values;
    if (const auto places = fields.choices(name, choices.names())) {
      values.emplace();
      for (const size_t place : *places) values->push_back(static_cast<Place>(place + first));
    }
    return values;
  };
  const auto write = [choices, first](const std::vector<Place>& places) {
    Json values = Json::array();
    for (const Place place : places) values.push_back(choices.value_at(static_cast<size_t>(place) - first));
    return values;
  };
  return custom(member, OptionKind::choices, choices.added_to(std::move(description)), read, write);
}

// The name of a list of words.
template <class Chosen, class Name>
Option<Chosen> list_name(Name Chosen::* member, OptionDescription description) {
  return custom(member, OptionKind::name, std::move(description), [](const Fields& fields, const std::string& name) {
    const auto text = fields.text(name);
    return text ? std::optional<std::string>(trim(*text)) : std::nullopt;
  });
}

template <class Chosen>
Option<Chosen> seed(std::optional<int64_t> Chosen::* member, const char* unranked = "The deal comes from a seed.") {
  return custom(
      member, OptionKind::integer,
      {.name = "seed",
       .label = "Seed",
       .about = "A whole number of up to 15 digits. The same seed gives the same deal. Unranked.",
       .when_empty = "None",
       .is_rare = true,
       .secret = Secret::until_the_end,
       .unranked = unranked},
      [](const Fields& fields, const std::string& name) { return fields.integer(name, INT64_MIN, INT64_MAX); });
}

// A row for a member of a part of the options.
template <class Chosen, class Part>
Option<Chosen> within(Part Chosen::* part, Option<Part> inner) {
  Option<Chosen> row{
      std::move(inner.description),
      [part, read = std::move(inner.read)](const Fields& fields, Chosen& chosen) { read(fields, chosen.*part); },
      [part, write = std::move(inner.write)](const Chosen& chosen) { return write(chosen.*part); }};
  if (inner.say) row.say = [part, say = std::move(inner.say)](const Chosen& chosen) { return say(chosen.*part); };
  return row;
}

}  // namespace option
}  // namespace ludus::games
