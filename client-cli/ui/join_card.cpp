#include "client-cli/ui/join_card.hpp"

#include "client-cli/text/layout.hpp"

namespace ludus::client {
namespace {

// The standard asks for a quiet zone of four modules. Two are enough on a screen, and let the card fit 80 by 24.
constexpr int widest_quiet_zone = 4;
constexpr int narrowest_quiet_zone = 2;

int qr_side(const JoinLinks& links, int quiet_zone) { return static_cast<int>(links.qr.size()) + (2 * quiet_zone); }

std::optional<int> quiet_zone_within(const JoinLinks& links, int width, int height) {
  if (links.qr.empty()) return std::nullopt;
  for (int zone = widest_quiet_zone; zone >= narrowest_quiet_zone; --zone) {
    const int side = qr_side(links, zone);
    if (side <= width && ((side + 1) / 2) + 1 + std::ssize(wrap(links.browser.text, side)) <= height) return zone;
  }
  return std::nullopt;
}

}  // namespace

int join_card_width(const JoinLinks& links, int width, int height) {
  const auto zone = quiet_zone_within(links, width, height);
  return zone ? qr_side(links, *zone) : 0;
}

void draw_join_card(const Area& area, const JoinLinks& links) {
  const auto zone = quiet_zone_within(links, area.width(), area.height());
  if (!zone) return;
  const Area card = area.centred(qr_side(links, *zone), area.height());
  int y = 0;
  for (const std::string& line : qr_picture(links.qr, *zone, QrInk::dark)) card.write(0, y++, line, Style::paper);
  card.write_centred(y++, links.browser.local_only ? "On this computer only:" : "Scan, or type in a browser:");
  for (const std::string& line : wrap(links.browser.text, card.width())) card.write_centred(y++, line, Style::title);
}

}  // namespace ludus::client
