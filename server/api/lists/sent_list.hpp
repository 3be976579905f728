#pragma once

#include "server/api/http.hpp"
#include "server/words/lists/list.hpp"

namespace ludus::api {

inline constexpr std::string_view list_with_settings_type = "application/vnd.ludus.list+json";
inline constexpr size_t max_list_with_settings_bytes = size_t{8} * 1024 * 1024;

// A list as a request brings it: a bare file, or JSON with the text and its settings. It can go to another thread.
class SentList {
 public:
  // Takes the body out of the call. Throws a Refusal.
  explicit SentList(Call& call);

  bool is_bare_file() const { return !has_settings_; }

  // It keeps those of the earlier corrections that are about a line of this text. Slow. Throws a Refusal.
  words::List read(const words::ListKind& kind, std::vector<latin::Correction> earlier = {}) const;

 private:
  words::ListSource source() const;
  words::ListSource source_in_body() const;

  bool has_settings_;
  EncodedText file_;
  std::vector<tables::Role> roles_;
  Json query_;
  int nesting_;
};

}  // namespace ludus::api
