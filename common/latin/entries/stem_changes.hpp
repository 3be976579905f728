#pragma once

#include <optional>

#include "common/latin/word.hpp"

namespace ludus::latin {

// The whole of a perfect, supine or participle whose typed end shows how the verb's stem changes, as "-sī" does for
// claudō. Nothing unless exactly one of Latin's usual changes fits, and the end shows all of it.
std::optional<std::string> on_changed_stem(const Word& verb, const std::string& typed);

}  // namespace ludus::latin
