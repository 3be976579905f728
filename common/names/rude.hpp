#pragma once

#include <string_view>

namespace ludus {

// Whether a name is rude, however it is disguised. In doubt it is not: to refuse a child's real name is the worse
// fault. The words, and the rule for each kind of them, are in data/names/.
bool is_rude_name(std::string_view name);

}  // namespace ludus
