#pragma once

// The commands of plain mode for Latin word lists and the levels of Parimpar. They work like those of actions.hpp.

#include <string>

#include "client-cli/plain/console.hpp"

namespace ludus::client::plain {

void list_vocabularies(Console& console, const std::string& rest);
void paste_vocabulary(Console& console, const std::string& rest);
void load_vocabulary(Console& console, const std::string& typed);
void levels(Console& console, const std::string& rest);

}  // namespace ludus::client::plain
