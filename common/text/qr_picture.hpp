#pragma once

#include <string>
#include <vector>

namespace ludus {

// The rows of a QR code, with '1' for a dark module and '0' for a light one.
using QrRows = std::vector<std::string>;

// Which modules the characters paint. The others are left to the background.
enum class QrInk { dark, light };

// The code in half blocks, two rows to a line, inside a light margin of that many modules.
std::vector<std::string> qr_picture(const QrRows& rows, int margin, QrInk ink);

}  // namespace ludus
