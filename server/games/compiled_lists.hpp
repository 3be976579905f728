#pragma once

#include <string_view>

#include "common/files/embedded.hpp"

namespace ludus::embedded {
EmbeddedFiles word_lists();
}  // namespace ludus::embedded

namespace ludus::games {

// One of the lists that scripts/lib/make-word-lists makes: sorted words, each followed by a line feed.
inline std::string_view compiled_list(std::string_view name) {
  return find_embedded(embedded::word_lists(), name).value();
}

}  // namespace ludus::games
