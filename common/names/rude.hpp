#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace ludus {

// Whether a name is rude, however it is disguised. In doubt it is not: to refuse a child's real name is the worse
// fault. The words, and the rule for each kind of them, are in data/names/.
bool is_rude_name(std::string_view name);

// What strangers see of a name: itself, or a friendly one in place of a rude one. An owner always gets the same
// friendly name, unless that is taken.
std::string name_in_public(const std::string& name, std::string_view owner_id,
                           const std::function<bool(const std::string&)>& is_taken = nullptr);

}  // namespace ludus
