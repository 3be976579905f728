#include <fmt/format.h>

#include "client-cli/games/parimpar/levels.hpp"
#include "client-cli/screens/dialogs.hpp"
#include "client-cli/screens/form.hpp"
#include "client-cli/screens/screens.hpp"

namespace ludus::client {
namespace {

using parimpar::Level;
using OnSaved = std::function<void(const Reply& reply, int level)>;

class LevelForm : public Form {
 public:
  LevelForm(App& app, const Level& level, std::vector<Level> slots, OnSaved saved)
      : Form(app, fmt::format("Edit level {}", level.level), options(level_option(app.session().games())),
             values_of(level, level_option(app.session().games()).fields)),
        edited_(level.level),
        slots_(std::move(slots)),
        saved_(std::move(saved)) {}

 private:
  static Options options(const Option& level) {
    Options options = level.fields;
    options.push_back({.name = "level",
                       .label = "Save as level",
                       .about =
                           "The last slot is for a level of your own. In the others it takes the place of the built-in "
                           "level, for you alone, until you reset it.",
                       .kind = Option::Kind::choice,
                       .default_ = level.default_,
                       .choices = level.all_choices()});
    return options;
  }

  static Json values_of(const Level& level, const Options& fields) {
    Json values = parimpar::editable_rules(level, fields);
    values["level"] = level.level;
    return values;
  }

  void send(const Json& values, const OnReply& done) const override {
    Json rules = values;
    rules.erase("level");
    const int number = values.at("level");
    const Task save = [&app = app(), saved = saved_, number, rules, done] {
      app.party().request("level.save", {{"level", number}, {"rules", rules}},
                          [saved, number, done](const Reply& reply) {
                            if (reply.ok()) saved(reply, number);
                            done(reply);
                          });
    };
    // The server refuses a locked slot, so there is nothing to ask about.
    const Level& there = slots_.at(number - 1);
    if (number == edited_ || !there.own || there.locked) return save();
    app().confirm("Replace a level", fmt::format("Slot {} holds {}. Replace it?", number, there.title()), save);
  }

  int edited_;
  std::vector<Level> slots_;
  OnSaved saved_;
};

class LevelEditor : public Screen {
 public:
  LevelEditor(App& app, std::function<void(int)> chosen) : app_(app), chosen_(std::move(chosen)) {
    selection_.select(level_option(app.session().games()).all_choices().size() - 1);
    request("level.list", {}, "");
  }

  std::string title() const override { return "Your levels of Parimpar"; }

  Hints hints() const override {
    const bool is_locked = !levels_.empty() && level().locked;
    return {{"↑↓", "choose"}, {"Enter", "edit"}, {"P", "play it"}, {"L", is_locked ? "unlock" : "lock"},
            {"R", "reset"},   {"Esc", "back"}};
  }

  void draw(const Area& area) override {
    const Area page = area.centred(78, 16);
    if (levels_.empty()) return page.write_centred(6, "Fetching your levels…");
    std::vector<Texts> rows;
    rows.reserve(levels_.size());
    for (const Level& each : levels_) {
      rows.push_back({std::to_string(each.level), each.title(),
                      each.rules.is_null() ? "" : parimpar::abbreviate_forms(each.rules)});
    }
    const auto slots = static_cast<int>(levels_.size());
    selection_.draw(page.part(0, 0, page.width(), slots), tabulate(rows, "rll"));
    page.rule(slots + 1);
    const int y = page.write_paragraph(slots + 2, level().content(), Style::strong);
    page.write_paragraph(
        y + 1, "Your levels are kept on the server. A locked level cannot be changed or reset until you unlock it.",
        Style::faint);
  }

  bool press(Key key) override {
    if (levels_.empty()) return false;
    if (const auto index = static_cast<size_t>(key.shortcut() - '1'); index < levels_.size()) {
      selection_.select(index);
      return true;
    }
    const MenuItems items{{'e', "", [this] { edit(); }},
                          {'p', "", [this] { play(); }},
                          {'l', "", [this] { lock_or_unlock(); }},
                          {'r', "", [this] { reset(); }}};
    return press_shortcut(items, key.code == Key::enter ? Key{.character = U'e'} : key) ||
           selection_.press(key, levels_.size());
  }

 private:
  const Level& level() const { return levels_[selection_.index(levels_.size())]; }

  void request(const std::string& type, Json fields, const std::string& news) {
    app_.party().request(type, std::move(fields), while_open([this, news](const Reply& reply) {
                           reply.ok() ? show(reply, news) : app_.answering()(reply);
                         }));
  }

  void show(const Reply& reply, const std::string& news) {
    levels_ = parimpar::read_levels(reply.fields);
    app_.messages().say(news);
  }

  void edit() {
    app_.open(std::make_unique<LevelForm>(app_, level(), levels_, while_open([this](const Reply& reply, int number) {
                                            selection_.select(number - 1);
                                            show(reply, fmt::format("Level {} is saved. Press P to play it.", number));
                                          })));
    if (level().locked) app_.messages().say("This level is locked. You can save a copy of it in another slot.");
  }

  void play() {
    if (level().rules.is_null()) return app_.messages().complain("This slot is empty. Press Enter to make a level.");
    const auto chosen = chosen_;
    const int number = level().level;
    app_.close_top();
    chosen(number);
  }

  void lock_or_unlock() {
    request("level.lock", {{"level", level().level}, {"locked", !level().locked}},
            fmt::format("Level {} is {}.", level().level, level().locked ? "unlocked" : "locked"));
  }

  void reset() {
    if (!level().own) return app_.messages().complain("You have saved no level in this slot.");
    app_.confirm("Reset the level", fmt::format("Drop {}?", level().title()),
                 while_open([this, number = level().level] {
                   request("level.reset", {{"level", number}}, fmt::format("Level {} is reset.", number));
                 }));
  }

  App& app_;
  std::function<void(int)> chosen_;
  std::vector<Level> levels_;
  Selection selection_;
};

}  // namespace

void open_level_editor(App& app, std::function<void(int)> chosen) {
  app.open(std::make_unique<LevelEditor>(app, std::move(chosen)));
}

}  // namespace ludus::client
