#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace ludus {

// A file that the build compiled into the program with `ludus_embed`.
struct EmbeddedFile {
  std::string_view name;
  std::string_view content;
};

using EmbeddedFiles = std::span<const EmbeddedFile>;

inline std::optional<std::string_view> find_embedded(EmbeddedFiles files, std::string_view name) {
  for (const EmbeddedFile& file : files) {
    if (file.name == name) return file.content;
  }
  return std::nullopt;
}

}  // namespace ludus
