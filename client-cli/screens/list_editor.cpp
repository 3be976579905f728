#include <fmt/format.h>

#include <filesystem>
#include <map>

#include "client-cli/screens/dialogs.hpp"
#include "client-cli/screens/screens.hpp"
#include "client-cli/session/named_files.hpp"
#include "client-cli/session/vocabularies.hpp"
#include "client-cli/text/list_text.hpp"
#include "client-cli/text/phrases.hpp"
#include "client-cli/ui/text_area.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

// Takes a list of dictionary entries and stores it on the server. The server's report is shown in its place, until the
// user goes back to mend the list or takes it as it is.
class ListEditor : public Screen {
 public:
  ListEditor(App& app, std::function<void(const std::string&)> chosen) : app_(app), chosen_(std::move(chosen)) {
    request_vocabularies(app_.session(),
                         while_open([this](const VocabularyAnswer& answer) { others_ = lists_in(answer.fields); }));
  }

  std::string title() const override { return "Paste a list"; }

  Hints hints() const override {
    if (report_.empty())
      return {{"Ctrl-D", "store the list"}, {"Ctrl-O", "open a file or list"}, {"↑↓←→", "move"}, {"Esc", "back"}};
    Hints hints{{"↑↓", "scroll"}, {"M", "mend the list"}};
    if (has_suggestions_) hints.emplace_back("C", "confirm the suggestions");
    if (is_stored_) hints.emplace(hints.begin(), "Enter", "use the list");
    return hints;
  }

  void draw(const Area& area) override {
    if (is_storing_) return area.write_centred(area.height() / 2, "Storing the list…");
    if (!report_.empty()) return draw_scrolled(area.below(1), typeset(report_, area.width()), scroll_);
    const auto flaw = flaws_.find(text_.line(text_.caret_line()));
    const Area note = area.part(0, 0, area.width(), 3);
    flaw != flaws_.end()
        ? note.write_paragraph(0, flaw->second, Style::bad)
        : note.write_paragraph(0, std::string("Paste or type your words here. ") + how_to_write_entries);
    area.rule(3);
    if (!others_.empty()) area.write(2, 3, " " + shorten(stored_names(), area.width() - 6) + " ", Style::faint);
    text_.draw(area.below(4), [this](const std::string& line) { return flaws_.contains(line); });
  }

  bool press(Key key) override {
    if (is_storing_ && key.code != Key::escape) return true;
    if (!report_.empty()) return press_in_report(key);
    if (key.code == Key::control_d) {
      ask_for_list_name();
    } else if (key.code == Key::control_o) {
      ask_for_file();
    } else if (key.code == Key::escape && !text_.empty() && text_.text() != stored_text_) {
      app_.confirm("Leave the list", "The list is not stored as it stands; Ctrl-D does that. Leave anyway?",
                   [&app = app_] { app.close_top(); });
    } else {
      return text_.press(key);
    }
    return true;
  }

 private:
  bool press_in_report(Key key) {
    if (key.code == Key::enter && is_stored_) {
      const auto chosen = chosen_;
      const std::string name = name_;
      app_.close_top();
      chosen(name);
    } else if (key.code == Key::enter || key.code == Key::escape || key.shortcut() == 'm') {
      report_.clear();
    } else if (key.shortcut() == 'c' && has_suggestions_) {
      ReadingChoices confirming = choices_;
      confirming.confirm = "all";
      send(confirming);
    } else {
      scroll_.press(as_reading_key(key));
    }
    return true;
  }

  void ask_for_file() {
    ask(app_, {.title = "Open a file or a list",
               .question = "Name a text file, or a list that is stored. It takes the place of what is here.",
               .accept = [this](const std::string& typed) { is_taken(typed) ? reopen(typed) : read(typed); }});
  }

  std::string stored_names() const {
    Texts names;
    for (const Json& other : others_) names.push_back(other.value("name", ""));
    return fmt::format("Stored: {}.", short_list_of(names, 4));
  }

  bool is_taken(const std::string& name) const { return has_list_called(others_, name); }

  void read(std::string path) {
    const ReadingChoices choices = take_reading_choices(path, {.encoding = app_.session().encoding});
    const std::string bytes = read_named_file(path);
    try {
      text_.set_text(text_of_file(path, bytes, choices.encoding, how_to_type_encoding));
    } catch (const std::invalid_argument& fault) {
      // The cause and its cure do not fit in the message bar.
      is_stored_ = has_suggestions_ = false;
      report_ = {fault.what()};
      return;
    }
    choices_ = choices;
    if (name_.empty()) name_ = std::filesystem::path(path).stem();
  }

  void reopen(const std::string& name) {
    request_vocabulary(app_.session(), name, while_open([this, name](const VocabularyAnswer& answer) {
                         if (!answer.problem.empty()) return app_.messages().complain(answer.problem);
                         text_.set_text(answer.fields.at("text").get<std::string>());
                         stored_text_ = text_.text();
                         const Json& settings = answer.fields.at("settings");
                         choices_ = {.columns = settings.at("columns").is_null() ? "" : roles_used(answer.fields),
                                     .macrons = settings.at("macrons")};
                         name_ = name;
                         may_replace_ = fold(name);
                         mark_flaws(answer.fields);
                       }));
  }

  void ask_for_list_name() {
    if (trim(text_.text()).empty()) return app_.messages().complain("Paste or type some entries first.");
    ask(app_, {.title = "Store the list",
               .question = "What is the list called?",
               .suggestion = name_,
               .accept = [this](const std::string& name) { store_as(name); }});
  }

  void store_as(std::string name) {
    const ReadingChoices choices = take_reading_choices(name, choices_);
    if (name.empty()) throw std::invalid_argument("Give the name first.");
    if (is_taken(name) && std::exchange(may_replace_, fold(name)) != fold(name)) {
      throw std::invalid_argument("There is already a list of that name. Press Enter again to replace it.");
    }
    name_ = name;
    choices_ = choices;
    send(choices_);
  }

  void send(const ReadingChoices& choices) {
    is_storing_ = true;
    store_vocabulary(app_.session(), name_, text_.text(), choices,
                     while_open([this](const VocabularyAnswer& answer) { show_report(answer); }));
  }

  void show_report(const VocabularyAnswer& answer) {
    is_storing_ = false;
    is_stored_ = answer.problem.empty();
    report_ = describe_storing(answer);
    if (Texts columns = describe_columns(answer.fields); columns.size() > 1) {
      columns.push_back(fmt::format("To change that, store it again with other roles after its name: columns={}",
                                    roles_used(answer.fields)));
      report_.insert(report_.begin() + 1, columns.begin(), columns.end());
    }
    has_suggestions_ = count_suggestions(answer.fields) > 0;
    scroll_ = {};
    if (is_stored_) {
      name_ = answer.fields.value("name", name_);
      stored_text_ = text_.text();
    }
    mark_flaws(answer.fields);
  }

  void mark_flaws(const Json& report) {
    flaws_.clear();
    if (!report.contains("problems")) return;
    for (const Json& problem : report.at("problems")) {
      const size_t line = problem.at("line").get<size_t>() - 1;
      if (flaws_.empty()) text_.go_to_line(line);
      flaws_[text_.line(line)] = explain_line(problem);
    }
  }

  App& app_;
  std::function<void(const std::string&)> chosen_;
  Json others_;              // the lists that the server had at the start
  std::string may_replace_;  // the one of those that the user has been warned of
  TextArea text_;
  std::map<std::string, std::string>
      flaws_;  // by the line's text, so that a mark moves with it and goes once it is changed
  std::string name_;
  std::string stored_text_;
  ReadingChoices choices_;  // as last typed, or as a reopened list was stored
  bool has_suggestions_ = false;
  bool is_storing_ = false;
  bool is_stored_ = false;
  Texts report_;  // empty while the text is shown
  Scroll scroll_;
};

}  // namespace

void open_list_editor(App& app, std::function<void(const std::string&)> chosen) {
  const std::string problem = why_lists_cannot_be_stored(app.session());
  problem.empty() ? app.open(std::make_unique<ListEditor>(app, std::move(chosen))) : app.messages().complain(problem);
}

}  // namespace ludus::client
