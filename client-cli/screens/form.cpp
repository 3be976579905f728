#include "client-cli/screens/form.hpp"

#include <algorithm>

#include "protocol/refusal.hpp"

namespace ludus::client {

Form::Form(App& app, std::string title, const Options& options, const Json& values)
    : app_(app), title_(std::move(title)), options_(options) {
  for (const Option& option : options) fields_.emplace_back(option, values.value(option.name, Json()));
}

Hints Form::hints() const {
  const OptionField& field = fields_[focus_];
  if (field.has_ticks()) {
    return {{"↑↓←→", "choose"}, {"Space", "tick"}, {"Enter", "done"}, {"Esc", "back"}};
  }
  return {{"↑↓", "choose"}, {"←→", "or type: change"}, {"Enter", field.action() ? "open" : "done"}, {"Esc", "back"}};
}

// A row can depend on a choice in another. Chapters are those of the list in the row before.
bool Form::is_shown(const OptionField& field) const {
  const Option& option = field.option();
  if (option.source == Option::Source::chapters) {
    const auto list = std::ranges::find(options_, Option::Source::vocabularies, &Option::source);
    return list != options_.end() && is_shown(fields_[list - options_.begin()]);
  }
  const auto other = std::ranges::find(options_, option.only_with.option, &Option::name);
  return other == options_.end() || fields_[other - options_.begin()].value() == option.only_with.value;
}

void Form::draw(const Area& area) {
  const auto count =
      static_cast<int>(std::ranges::count_if(fields_, [this](const OptionField& field) { return is_shown(field); }));
  const int pitch = (2 * count) + 4 <= area.height() ? 2 : 1;
  const Area form = area.centred(76, (pitch * count) + 4).below(1);
  int row = 0;
  for (const OptionField& field : fields_) {
    if (is_shown(field)) field.draw(form.row(pitch * row++), &field == &fields_[focus_]);
  }
  form.rule(pitch * count);
  form.write_paragraph((pitch * count) + 1, fields_[focus_].about());
}

bool Form::press(Key key) {
  if (key.code == Key::enter) {
    const auto action = fields_[focus_].action();
    action ? action() : submit();
  } else if (key.code == Key::down || key.code == Key::tab || key.code == Key::up || key.code == Key::back_tab) {
    // Off the row, it shows the value that would be sent.
    if (fields_[focus_].action()) fields_[focus_].choose(fields_[focus_].value());
    const bool forwards = key.code == Key::down || key.code == Key::tab;
    focus_ = cycle(focus_, fields_.size(), forwards);
    while (!is_shown(fields_[focus_])) focus_ = cycle(focus_, fields_.size(), forwards);
  } else {
    return key.shortcut() != '?' && fields_[focus_].press(key);
  }
  return true;
}

void Form::submit() {
  Json values = Json::object();
  try {
    for (const OptionField& field : fields_) {
      if (!is_shown(field)) continue;
      if (const Json value = field.value(); !value.is_null()) values[field.option().name] = value;
    }
  } catch (const std::invalid_argument& problem) {
    app_.messages().complain(problem.what());
    return;
  }
  send(values, while_open([this](const Reply& reply) { reply.ok() ? app_.close_top() : show_refusal(reply); }));
}

// The refusal names an option as the protocol does, and the form knows it by its label.
void Form::show_refusal(const Reply& reply) {
  Json params = reply.params;
  for (const char* culprit : {"option", "field"}) {
    const auto field = std::ranges::find(fields_, option_text(params.value(culprit, Json())),
                                         [](const OptionField& each) { return each.option().name; });
    if (field == fields_.end() || !is_shown(*field)) continue;
    focus_ = field - fields_.begin();
    params[culprit] = field->option().label;
  }
  app_.messages().complain(params == reply.params ? reply.message
                                                  : Refusal(reply.error, reply.template_, params).what());
}

}  // namespace ludus::client
