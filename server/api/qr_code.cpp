#include "server/api/qr_code.hpp"

#include <qrcodegen.hpp>

namespace ludus::api {

QrRows qr_code_of(const std::string& text) {
  // A screen does not get torn or stained, and with the least correction any IPv4 link fits a terminal's lobby.
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
  QrRows rows;
  for (int y = 0; y < code.getSize(); ++y) {
    std::string& row = rows.emplace_back();
    for (int x = 0; x < code.getSize(); ++x) row += code.getModule(x, y) ? '1' : '0';
  }
  return rows;
}

}  // namespace ludus::api
