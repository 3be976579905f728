#pragma once

#include <string>
#include <string_view>

namespace ludus {

// A text file's bytes as UTF-8 with LF line ends and no byte-order mark. Reads UTF-8, UTF-16 with or without a mark,
// and UTF-32 with one. Anything else is taken as Windows-1252.
std::string decode_text_file(std::string_view bytes);

// Whether those bytes, which gave that text, are no text at all but a spreadsheet, a document or the like.
bool is_binary_file(std::string_view bytes, std::string_view text);

}  // namespace ludus
