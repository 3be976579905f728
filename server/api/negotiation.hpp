#pragma once

#include <string>
#include <string_view>

// Reads the headers in which a client says what it sends, what it takes, and what it has already.
namespace ludus::api {

// The encoding that a Content-Type names. It is empty if there is none.
std::string charset_of(std::string_view content_type);

// Whether Accept or Content-Type has the type by name, and not just through a wildcard.
bool names_type(std::string_view accept, std::string_view type);

bool accepts_gzip(std::string_view accept_encoding);

// `tag` has its quotes.
bool matches_tag(std::string_view if_none_match, std::string_view tag);

}  // namespace ludus::api
