#include "client-cli/screens/dialogs.hpp"
#include "client-cli/screens/screens.hpp"
#include "client-cli/session/transcript_file.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ludus::client {
namespace {

// Text to read and scroll through.
class Page : public Screen {
 public:
  Page(App& app, std::string title, Texts paragraphs)
      : app_(app), title_(std::move(title)), paragraphs_(std::move(paragraphs)) {}

  std::string title() const override { return title_; }
  Hints hints() const override { return {{"↑↓", "scroll"}, {"Space", "next page"}, {"Esc", "back"}}; }

  void draw(const Area& area) override {
    constexpr int longest_line = 90;
    const Area page = area.centred(std::min(area.width(), longest_line), area.height()).below(1);
    if (std::exchange(typeset_width_, page.width()) != page.width()) lines_ = typeset(paragraphs_, page.width());
    draw_scrolled(page, lines_, scroll_);
  }

  bool press(Key key) override {
    if (key.code == Key::enter || key.shortcut() == 'q' || key.shortcut() == '?') {
      app_.close_top();
      return true;
    }
    return scroll_.press(as_reading_key(key));
  }

 protected:
  App& app() const { return app_; }
  const Texts& paragraphs() const { return paragraphs_; }

  void show(Texts text) {
    paragraphs_ = std::move(text);
    typeset_width_ = 0;
  }

 private:
  App& app_;
  std::string title_;
  Texts paragraphs_;
  std::vector<Line> lines_;  // kept, because there can be thousands
  int typeset_width_ = 0;
  Scroll scroll_;
};

// The default rules show until the server has given those of the room.
class HelpPage : public Page {
 public:
  explicit HelpPage(App& owner) : Page(owner, "Help", {}) {
    show_with_keys(Mode::default_rules(owner.description()));
    owner.request_rules(owner.description(), while_open([this](const Texts& rules) { show_with_keys(rules); }));
  }

 private:
  void show_with_keys(Texts text) {
    Texts keys = app().game().key_help;
    for (const Command& command : app().commands()) {
      if (command.game_key.text.empty()) continue;
      // A blank line ends the game's first list of keys.
      keys.insert(std::ranges::find(keys, ""), fmt::format("  {:<17}{}", command.game_key.key, command.game_key.text));
    }
    text.push_back(
        fmt::format("# Keys {}in {}", app().game().uses_mouse() ? "and mouse " : "", app().description().title));
    append(text, keys);
    append(text, {"", "# Quitting and coming back"});
    text.emplace_back(
        app().party().is_visit()
            ? "Ctrl-C quits from anywhere, and signs you out. Your homework is kept until you sign in with your card "
              "again. If the connection drops, ludus reconnects by itself."
            : "Ctrl-C quits from anywhere. Quitting is not giving up: your seat is kept, and you are back in it when "
              "you start ludus again. If the connection drops, ludus reconnects by itself.");
    show(std::move(text));
  }
};

class DebriefPage : public Page {
 public:
  using Page::Page;

  Hints hints() const override { return {{"↑↓", "scroll"}, {"Space", "next page"}, {"Enter", "go on to the results"}}; }
};

class TranscriptPage : public Page {
 public:
  using Page::Page;

  Hints hints() const override {
    Hints hints = Page::hints();
    hints.emplace(hints.end() - 1, "S", "save to a file");
    return hints;
  }

  bool press(Key key) override {
    if (key.shortcut() != 's') return Page::press(key);
    ask(app(),
        {.title = "Save the transcript",
         .question = "Name a new file.",
         .suggestion = suggest_transcript_name(*app().party().room()),
         .accept = [this](const std::string& path) { app().messages().say(save_transcript(path, paragraphs())); }});
    return true;
  }
};

// Asks for something about the finished game, and opens a page on it unless the room has moved on meanwhile.
void open_fetched(App& app, const std::string& request, std::function<std::unique_ptr<Screen>(const Json&)> make_page) {
  app.party().request(
      request, {}, [&app, stage = app.party().room()->stage(), make_page = std::move(make_page)](const Reply& reply) {
        app.messages().clear();
        app.answering()(reply);
        const Room* room = app.party().room();
        if (reply.ok() && room != nullptr && room->stage() == stage) app.open(make_page(reply.fields));
      });
}

}  // namespace

void open_help(App& app) { app.open(std::make_unique<HelpPage>(app)); }

void open_results_page(App& app, const ResultsPage& page) {
  const Room& room = *app.party().room();
  app.open(page.screen != nullptr ? page.screen(room, [&app](auto screen) { app.open(std::move(screen)); })
                                  : std::make_unique<Page>(app, page.label, page.paragraphs(room)));
}

void open_debrief(App& app) {
  const Room& room = *app.party().room();
  const Texts debrief = debrief_of(room);
  if (debrief.empty()) return;
  const Result& result = *room.own_result();
  Texts paragraphs{place_sentence(room, result)};
  if (result.entered_top_ten()) paragraphs.push_back(top_ten_sentence(room, result));
  if (const auto sum_up = game_of(room).sum_up) append(paragraphs, sum_up(room));
  append(paragraphs, debrief);
  app.open(std::make_unique<DebriefPage>(app, "The game is over", std::move(paragraphs)));
}

void open_review(App& app) {
  app.messages().say("Working out the review…");
  open_fetched(app, "game.review", [&app](const Json& reply) {
    const Room& room = *app.party().room();
    return std::make_unique<Page>(app, "Review", game_of(room).review_page(room, reply.at("review")));
  });
}

void open_transcript(App& app) {
  if (const Room& room = *app.party().room(); room.phase == Phase::playing) {
    return app.open(std::make_unique<TranscriptPage>(app, "Transcript", game_of(room).transcript_so_far(room)));
  }
  open_fetched(app, "game.transcript", [&app](const Json& reply) {
    return std::make_unique<TranscriptPage>(app, "Transcript", lines_of(reply.at("text").get<std::string>()));
  });
}

}  // namespace ludus::client
