#pragma once

#include <string>
#include <string_view>

namespace ludus {

// The text without "1.", "2)" or a bullet before it. A dash that touches a word goes only with `dash_is_bullet`.
std::string without_list_mark(std::string_view text, bool dash_is_bullet = false);

}  // namespace ludus
