#include "server/api/negotiation.hpp"

#include <algorithm>
#include <optional>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::api {
namespace {

bool is_zero_weight(std::string_view parameter) {
  const std::string text = trim(parameter);
  return text.starts_with("q=0") && text.find_first_not_of("0.", 2) == std::string::npos;
}

// Whether a list such as "gzip;q=0, br" wants the item. Nothing if it does not name it.
std::optional<bool> wish_for(std::string_view list, std::string_view item) {
  const std::string lowered = ascii_lower(list);
  for (const std::string_view entry : split(lowered, ',')) {
    const std::vector<std::string_view> parts = split(entry, ';');
    if (trim(parts.front()) == item) return std::ranges::none_of(parts, is_zero_weight);
  }
  return std::nullopt;
}

}  // namespace

std::string charset_of(std::string_view content_type) {
  for (const std::string_view parameter : split(content_type, ';')) {
    const std::vector<std::string_view> sides = split(parameter, '=');
    if (sides.size() != 2 || ascii_lower(trim(sides.front())) != "charset") continue;
    std::string name = trim(sides.back());
    std::erase(name, '"');
    return name;
  }
  return "";
}

bool names_type(std::string_view accept, std::string_view type) { return wish_for(accept, type).value_or(false); }

bool accepts_gzip(std::string_view accept_encoding) {
  return wish_for(accept_encoding, "gzip").value_or(wish_for(accept_encoding, "*").value_or(false));
}

bool matches_tag(std::string_view if_none_match, std::string_view tag) {
  return std::ranges::any_of(split(if_none_match, ','), [tag](std::string_view entry) {
    const std::string given = trim(entry);
    return given == "*" || std::string_view(given).substr(given.starts_with("W/") ? 2 : 0) == tag;
  });
}

}  // namespace ludus::api
