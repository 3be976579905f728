#include <fmt/format.h>

#include "client-cli/screens/screens.hpp"
#include "client-cli/ui/widgets.hpp"

namespace ludus::client {
namespace {

// One row of the form. A choice is stepped through; anything else is typed.
class OptionField {
 public:
  OptionField(Option option, const Json& value) : option_(std::move(option)), typed_(200, option_text(value)) {
    for (size_t i = 0; i < option_.values.size(); ++i) {
      if (option_.values[i] == value) choice_ = i;
    }
  }

  const Option& option() const { return option_; }

  Json value() const {
    return option_.kind == Option::choice ? option_.values.at(choice_) : parse_option(option_, typed_.text());
  }

  bool press(Key key) {
    if (option_.kind != Option::choice) return typed_.press(key);
    if (key.code == Key::left || key.code == Key::right || key.character == U' ') {
      choice_ = cycle(choice_, option_.values.size(), key.code != Key::left);
      return true;
    }
    for (size_t i = 0; i < option_.values.size(); ++i) {
      if (option_text(option_.values[i]).starts_with(key.shortcut())) choice_ = i;
    }
    return key.code == Key::text;
  }

  void draw(const Area& row, bool focused) const {
    constexpr int label_width = 22;
    const int field_width = option_.kind == Option::letters ? 30 : 21;
    if (focused) row.part(0, 0, label_width - 2, 1).fill(" ", Style::selected);
    row.write(0, 0, (focused ? "> " : "  ") + option_.label, focused ? Style::selected : Style::plain);
    if (option_.kind == Option::choice) {
      row.write(label_width, 0, fmt::format("< {} >", option_text(value())), Style::strong);
      return;
    }
    typed_.draw(row.part(label_width, 0, field_width, 1), focused);
    if (typed_.empty()) row.write(label_width + field_width + 2, 0, option_.when_empty, Style::faint);
  }

 private:
  Option option_;
  size_t choice_ = 0;
  TextField typed_;
};

class OptionsForm : public Screen {
 public:
  OptionsForm(App& app, const Game& game, std::string title, const std::vector<Option>& options, const Json& values)
      : app_(app), game_(game), title_(std::move(title)) {
    for (const Option& option : options) fields_.emplace_back(option, values.value(option.key, Json()));
  }

  std::string title() const override { return title_; }
  Hints hints() const override {
    return {{"↑↓", "choose"}, {"←→", "or type: change"}, {"Enter", "done"}, {"Esc", "back"}};
  }

  void draw(const Area& area) override {
    const auto count = static_cast<int>(fields_.size());
    const int pitch = (2 * count) + 4 <= area.height() ? 2 : 1;
    const Area form = area.centred(76, (pitch * count) + 4).below(1);
    const auto focus = static_cast<int>(focus_);
    for (int i = 0; i < count; ++i) fields_[i].draw(form.row(pitch * i), i == focus);
    form.rule(pitch * count);
    form.write_paragraph((pitch * count) + 1, fields_[focus_].option().about);
  }

  bool press(Key key) override {
    if (key.code == Key::enter) {
      submit();
    } else if (key.code == Key::down || key.code == Key::tab || key.code == Key::up || key.code == Key::back_tab) {
      focus_ = cycle(focus_, fields_.size(), key.code == Key::down || key.code == Key::tab);
    } else {
      return key.shortcut() != '?' && fields_[focus_].press(key);
    }
    return true;
  }

 protected:
  const Game& game() const { return game_; }
  virtual void send(Session& session, Json values, const OnReply& done) const = 0;

 private:
  void submit() {
    Json values = Json::object();
    try {
      for (const OptionField& field : fields_) {
        if (const Json value = field.value(); !value.is_null()) values[field.option().key] = value;
      }
    } catch (const std::invalid_argument& problem) {
      app_.messages().complain(problem.what());
      return;
    }
    send(app_.session(), settled(game_, values),
         while_open([this](const Reply& reply) { reply.ok() ? app_.close_top() : show_refusal(reply.message); }));
  }

  // The server quotes an option's name in the protocol, which the form does not show.
  void show_refusal(std::string message) {
    for (size_t i = 0; i < fields_.size(); ++i) {
      const Option& option = fields_[i].option();
      if (const size_t quoted = message.find('"' + option.key + '"'); quoted != std::string::npos) {
        message.replace(quoted + 1, option.key.size(), option.label);
        focus_ = i;
      }
    }
    app_.messages().complain(message);
  }

  App& app_;
  const Game& game_;
  std::string title_;
  std::vector<OptionField> fields_;
  size_t focus_ = 0;
};

class NewGameForm : public OptionsForm {
 public:
  NewGameForm(App& app, const Game& game, const Json& options)
      : OptionsForm(app, game, "New room for " + game.title, new_room_options(game), options) {}

 private:
  void send(Session& session, Json values, const OnReply& done) const override {
    session.create_room(plan_room(game(), std::move(values)), done);
  }
};

class RoomOptionsForm : public OptionsForm {
 public:
  explicit RoomOptionsForm(App& app)
      : OptionsForm(app, app.game(), "Options of room " + app.party().room()->code, app.game().options,
                    current_options(app.party())),
        warning_(hidden_options_warning(app.party())) {}

  void draw(const Area& area) override {
    OptionsForm::draw(area);
    area.write_paragraph(0, warning_, Style::bad);
  }

 private:
  void send(Session& session, Json values, const OnReply& done) const override {
    session.change_options(std::move(values), done);
  }

  std::string warning_;
};

}  // namespace

std::unique_ptr<Screen> make_new_game_form(App& app, const Game& game, const Json& options) {
  return std::make_unique<NewGameForm>(app, game, options);
}

std::unique_ptr<Screen> make_room_options_form(App& app) { return std::make_unique<RoomOptionsForm>(app); }

}  // namespace ludus::client
