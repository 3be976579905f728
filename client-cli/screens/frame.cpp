#include "client-cli/screens/frame.hpp"

#include <fmt/format.h>

namespace ludus::client {
namespace {

constexpr int smallest_width = 80;
constexpr int smallest_height = 24;
constexpr int widest_body = 132;

void draw_title_bar(const Area& bar, const Session& session, const std::string& title) {
  bar.fill(" ", Style::bar);
  const int used = bar.write(1, 0, "LUDUS  " + title, Style::bar);
  std::string status = session.server.is_private() ? "private server" : session.server.name();
  if (session.party.signed_in()) {
    const Player& player = session.party.active();
    if (!player.online()) status = player.ever_online() ? "RECONNECTING…" : "CONNECTING…";
    const int room_for_name = std::max(8, bar.width() - used - width_of(status) - 6);
    status = fmt::format("{} · {}", shorten(player.shown_name(), room_for_name), status);
  }
  bar.write_right(0, shorten(status, bar.width() - used - 3) + " ", Style::bar);
}

void draw_messages(const Area& area, const Party& party, const MessageBar& messages) {
  const std::string trouble = party.signed_in() ? party.active().trouble() : "";
  if (trouble.empty()) {
    area.write_paragraph(0, messages.message().text, messages.message().style);
    return;
  }
  const std::string remedy = party.room() != nullptr ? "Reconnecting; your seat is kept." : "Trying again…";
  if (messages.message().text.empty()) {
    area.write_paragraph(0, trouble + " " + remedy, Style::bad);
  } else {
    // The cause does not fit beside another message. It shows once that has gone.
    area.write(0, 0, "No connection. " + remedy, Style::bad);
    area.write(0, 1, Line{messages.message()});
  }
}

// The key that a hint names, if it names just one.
std::optional<Key> key_named(const std::string& name) {
  if (name == "Esc") return Key{.code = Key::escape};
  if (name == "Enter") return Key{.code = Key::enter};
  if (name == "Tab") return Key{.code = Key::tab};
  if (name == "Space") return Key{.character = U' '};
  if (name.size() == 1) return Key{.character = static_cast<char32_t>(name.front())};
  return std::nullopt;
}

void draw_hints(const Area& area, const Hints& hints) {
  int x = 0;
  for (const Hint& hint : hints) {
    const int end = area.write(area.write(x, 0, hint.key, Style::title) + 1, 0, hint.meaning);
    if (const auto key = key_named(hint.key)) area.part(x, 0, end - x, 1).on_click(*key);
    x = end + 2;
  }
}

}  // namespace

std::optional<Area> draw_frame(const Area& window, const Session& session, const std::string& title, const Hints& hints,
                               const MessageBar& messages, bool is_wide) {
  if (window.width() < smallest_width || window.height() < smallest_height) {
    const int y = window.write_paragraph(0, "The window is too small.", Style::bad);
    window.write_paragraph(y, fmt::format("Ludus needs {} by {}, and this is {} by {}. Make it larger, or quit with "
                                          "Ctrl-C and run ludus --plain.",
                                          smallest_width, smallest_height, window.width(), window.height()));
    return std::nullopt;
  }
  const Area inside = window.centred(std::min(window.width() - 2, widest_body), window.height());
  const int foot = inside.height() - 3;
  draw_title_bar(window.row(0), session, title);
  draw_messages(inside.part(0, foot, inside.width(), 2), session.party, messages);
  draw_hints(inside.row(foot + 2), hints);
  const Area body = is_wide ? window.centred(std::min(window.width(), widest_body), window.height()) : inside;
  return body.part(0, 1, body.width(), foot - 1);
}

}  // namespace ludus::client
