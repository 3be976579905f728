#include <fmt/format.h>

#include "client-cli/screens/screens.hpp"
#include "client-cli/screens/seats.hpp"
#include "client-cli/session/room_news.hpp"
#include "client-cli/terminal/terminal.hpp"
#include "client-cli/text/phrases.hpp"
#include "client-cli/ui/big_letters.hpp"
#include "client-cli/ui/join_card.hpp"

namespace ludus::client {
namespace {

class Lobby : public Screen {
 public:
  explicit Lobby(App& app) : app_(app) {}

  std::string title() const override {
    return fmt::format("Lobby of {}room {}", room().private_ ? "private " : "", room().code);
  }

  Hints hints() const override { return scrolling_menu_hints(room().is_crowded()); }

  bool is_wide() const override { return true; }

  void draw(const Area& area) override {
    const Area whole = room().is_crowded() ? area : area.centred(90, std::min(area.height(), 24));
    const Area page = whole.part(1, 0, whole.width() - 1, whole.height());
    const int card_width = has_qr_code() ? width_for_card(page) : 0;
    card_fits_ = card_width > 0;
    const int taken = shows_card() ? card_width : 0;
    const Area rest = page.part(0, 1, page.width() - taken - 1, page.height());
    if (shows_card()) {
      const bool has_spare_row = join_card_width(*links(), taken, page.height() - 1) == taken;
      draw_join_card(page.right_of(page.width() - taken).below(has_spare_row ? 1 : 0), *links());
    }
    draw_room(rest.below(draw_heading(rest)));
  }

  bool press(Key key) override { return menu_.press(key, items()) || scroll_.press(key); }

 private:
  const Room& room() const { return *app_.party().room(); }
  const JoinLinks* links() const { return app_.session().lobby_links.of(room()); }
  bool has_qr_code() const { return links() != nullptr && !links()->qr.empty() && terminal::shows_half_blocks(); }

  // A class that is still arriving needs the code more than a long list of names.
  bool shows_card() const {
    return has_qr_code() && card_fits_ && wants_card_.value_or(room().has_free_seat() || !room().is_crowded());
  }

  // If it can, the card leaves room for the big letters.
  int width_for_card(const Area& page) const {
    constexpr int narrowest_rest = 45;
    const auto beside = [&](int rest) { return join_card_width(*links(), page.width() - rest - 1, page.height()); };
    const int width = beside(big_width(room().code));
    return width > 0 ? width : beside(narrowest_rest);
  }

  // Returns the rows that it took.
  int draw_heading(const Area& area) const {
    const bool is_big = big_width(room().code) <= area.width();
    (is_big ? write_big : write_medium)(area, room().code, Style::title);
    int y = is_big ? big_letter_height : medium_letter_height;
    const Texts lines = ways_in(area.width());
    if (lines.size() < 2 || area.height() > 20) ++y;
    for (const std::string& line : lines) area.write_centred(y++, line);
    area.rule(y);
    return y + 1;
  }

  Texts ways_in(int width) const {
    if (links() == nullptr) return {""};
    Texts lines;
    const auto add = [&](const char* place, const WayIn& way) {
      const std::string label = fmt::format("In a {}{}:", place, way.local_only ? " on this computer" : "");
      const std::string whole = label + " " + way.text;
      if (width_of(whole) <= width) return lines.push_back(whole);
      lines.push_back(label);
      append(lines, wrap(way.text, width));
    };
    if (!shows_card() && !links()->browser.text.empty()) add("browser", links()->browser);
    add("terminal", links()->terminal);
    return lines;
  }

  void draw_room(const Area& area) {
    constexpr int menu_width = 24;
    int end = area.write_paragraph(0, describe_game(app_.description().title, room().options_text), Style::strong);
    end = area.write_paragraph(end, ranking_sentence(room()), room().ranked ? Style::good : Style::warm);
    const Area lower = area.below(std::max(end, 3));
    draw_people(lower.part(0, 0, lower.width() - menu_width - 1, lower.height()));
    menu_.draw(lower.right_of(lower.width() - menu_width), items());
  }

  void draw_people(const Area& area) {
    Texts notes;
    if (!app_.party().hosting()) notes = wrap(fmt::format("Waiting for {} to start.", room().host_name), area.width());
    for (const std::string& sentence : {seating_sentence(room()), stand_in_name_sentence(room())}) {
      if (!sentence.empty()) append(notes, wrap(sentence, area.width()));
    }
    if (!room().spectators.empty()) notes.push_back("Watching: " + short_list_of(room().spectators, 2));
    const int seat_rows =
        std::min(area.height() - static_cast<int>(notes.size()), static_cast<int>(room().max_seats) + 1);
    draw_seats(area.part(0, 0, area.width(), seat_rows), app_.party(), scroll_);
    int y = seat_rows;
    for (const std::string& note : notes) area.row(y++).write_ends({.text = note}, {});
  }

  MenuItems items() {
    MenuItems items = app_.menu_items();
    const auto before_leaving = std::ranges::find(items, 'l', &MenuItem::shortcut);
    if (shows_card() && room().is_crowded()) {
      items.emplace(before_leaving, 'v', "Hide the QR code", [this] { wants_card_ = false; });
    } else if (has_qr_code() && !shows_card()) {
      items.emplace(before_leaving, 'v', "Show the QR code", [this] { show_qr_code(); });
    }
    return items;
  }

  void show_qr_code() {
    wants_card_ = true;
    if (!card_fits_) app_.open(make_qr_page(*links()));
  }

  App& app_;
  bool card_fits_ = false;  // in the last picture
  std::optional<bool> wants_card_;
  Menu menu_;
  Scroll scroll_;
};

}  // namespace

std::unique_ptr<Screen> make_lobby(App& app) { return std::make_unique<Lobby>(app); }

}  // namespace ludus::client
