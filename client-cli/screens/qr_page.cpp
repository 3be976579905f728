#include "client-cli/screens/screens.hpp"
#include "client-cli/ui/join_card.hpp"

namespace ludus::client {
namespace {

// For a code that is too large to stand beside the lobby.
class QrPage : public Screen {
 public:
  explicit QrPage(JoinLinks links) : links_(std::move(links)) {}

  std::string title() const override { return "QR code"; }
  Hints hints() const override { return {{"Esc", "back"}}; }
  bool press(Key) override { return false; }

  void draw(const Area& area) override {
    if (join_card_width(links_, area.width(), area.height()) > 0) return draw_join_card(area, links_);
    const int y = area.write_paragraph(1, "This link is long. Make the window larger to see its QR code.");
    area.write_paragraph(y + 1, links_.browser.text, Style::title);
  }

 private:
  JoinLinks links_;
};

}  // namespace

std::unique_ptr<Screen> make_qr_page(JoinLinks links) { return std::make_unique<QrPage>(std::move(links)); }

}  // namespace ludus::client
