#include <fmt/format.h>

#include "client-cli/games/parimpar/levels.hpp"
#include "client-cli/screens/form.hpp"
#include "client-cli/screens/screens.hpp"
#include "client-cli/session/vocabularies.hpp"
#include "client-cli/text/list_text.hpp"

namespace ludus::client {
namespace {

using Entries = std::vector<OptionField::Entry>;

// A game's options, with the word lists and levels that the server has for them.
class OptionsForm : public Form {
 public:
  OptionsForm(App& app, std::string title, const Options& options, const Json& values)
      : Form(app, std::move(title), options, values) {
    for (OptionField& field : fields()) {
      if (field.option().source == Option::Source::vocabularies) offer_vocabularies(field, Json::object());
      fetch_entries(field);
    }
  }

  // An editor that was left with Esc may have changed what there is to choose.
  void draw(const Area& area) override {
    if (OptionField* field = std::exchange(being_edited_, nullptr)) fetch_entries(*field);
    explain_chapters();
    Form::draw(area);
  }

 private:
  // The row of the chapters follows that of the list, and names those that the list has.
  void explain_chapters() {
    Json list_name;
    for (OptionField& field : fields()) {
      if (field.option().source == Option::Source::vocabularies) list_name = field.value();
      if (field.option().source != Option::Source::chapters) continue;
      const std::string chapters = describe_chapters(list_called(list_name).value("chapters", Json()));
      field.remark(fmt::format(" This list has {}.", chapters.empty() ? "none" : chapters));
    }
  }

  // With no name it is the built-in one.
  Json list_called(const Json& name) const {
    if (name.is_null()) return catalogue_.value("built_in", Json::object());
    for (const Json& list : lists_in(catalogue_)) {
      if (list.at("name") == name) return list;
    }
    return Json::object();
  }

  void fetch_entries(OptionField& field) {
    if (field.option().source == Option::Source::levels) {
      app().party().request("level.list", {}, while_open([this, &field](const Reply& reply) {
                              reply.ok() ? offer_levels(field, parimpar::read_levels(reply.fields))
                                         : app().answering()(reply);
                            }));
    } else if (field.option().source == Option::Source::vocabularies) {
      request_vocabularies(app().session(), while_open([this, &field](const VocabularyAnswer& answer) {
                             answer.problem.empty() ? offer_vocabularies(field, answer.fields)
                                                    : app().messages().complain(answer.problem);
                           }));
    }
  }

  // What to give an editor that opens for this field.
  std::function<void(const Json&)> begin_editing(OptionField& field) {
    field.choose(field.value());
    being_edited_ = &field;
    return while_open([&field](const Json& value) { field.choose(value); });
  }

  void offer_vocabularies(OptionField& field, const Json& catalogue) {
    catalogue_ = catalogue;
    Entries entries{{.label = default_text(field.option())}};
    for (const Json& list : lists_in(catalogue)) {
      entries.push_back({.value = list.at("name"),
                         .label = list.at("name"),
                         .about = fmt::format("This list has {}.", describe_vocabulary(list))});
    }
    entries.push_back({.label = "Paste a list",
                       .about = "Press Enter to paste a list of your own, or to read one from a file.",
                       .action = [this, &field] { open_list_editor(app(), begin_editing(field)); }});
    field.offer(std::move(entries));
  }

  void offer_levels(OptionField& field, const std::vector<parimpar::Level>& levels) {
    Entries entries;
    for (const parimpar::Level& level : levels) {
      const bool is_built_in = !level.own && !level.rules.is_null();
      entries.push_back({.value = level.level,
                         .label = std::to_string(level.level) + (is_built_in ? "" : ": " + level.title()),
                         .about = level.content()});
    }
    entries.push_back({.label = "Edit the levels",
                       .about = "Press Enter to make, change or lock levels of your own.",
                       .action = [this, &field] { open_level_editor(app(), begin_editing(field)); }});
    field.offer(std::move(entries));
  }

  Json catalogue_ = Json::object();
  OptionField* being_edited_ = nullptr;
};

class NewRoomForm : public OptionsForm {
 public:
  NewRoomForm(App& app, const Json& options)
      : OptionsForm(app, "New room for " + app.description().title, new_room_options(app.description()), options) {}

 private:
  void send(const Json& values, const OnReply& done) const override {
    app().session().create_room(plan_room(app().description(), values), done);
  }
};

class RoomOptionsForm : public OptionsForm {
 public:
  explicit RoomOptionsForm(App& app)
      : OptionsForm(app, "Options of room " + app.party().room()->code, app.description().room_options(),
                    current_options(app.description(), app.party())),
        warning_(hidden_options_warning(app.description(), app.party())) {}

  void draw(const Area& area) override {
    OptionsForm::draw(area);
    area.write_paragraph(0, warning_, Style::bad);
  }

 private:
  void send(const Json& values, const OnReply& done) const override { app().session().change_options(values, done); }

  std::string warning_;
};

}  // namespace

void open_new_room_form(App& app, const Json& options) { app.open(std::make_unique<NewRoomForm>(app, options)); }

void open_room_options_form(App& app) { app.open(std::make_unique<RoomOptionsForm>(app)); }

}  // namespace ludus::client
