#pragma once

#include "common/text/qr_picture.hpp"

namespace ludus::api {

// The smallest QR code that holds the text.
QrRows qr_code_of(const std::string& text);

}  // namespace ludus::api
