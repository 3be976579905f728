#include "server/games/verba/english_verbs.hpp"

#include <algorithm>
#include <array>

#include "common/text/ascii.hpp"

namespace ludus::games::verba {
namespace {

using Inflection = std::pair<std::string_view, std::string_view>;  // the plain ending, and that of the third person

constexpr auto irregular_verbs = std::to_array<Inflection>({{"be", "is"}, {"have", "has"}});

// The first that fits is taken.
constexpr auto verb_endings = std::to_array<Inflection>({{"ay", "ays"},
                                                         {"ey", "eys"},
                                                         {"oy", "oys"},
                                                         {"uy", "uys"},
                                                         {"y", "ies"},
                                                         {"o", "oes"},
                                                         {"ss", "sses"},
                                                         {"sh", "shes"},
                                                         {"ch", "ches"},
                                                         {"x", "xes"},
                                                         {"", "s"}});

// The verb, and all that follows it.
std::pair<std::string, std::string> verb_in(std::string_view sense) {
  std::string rest = ascii_lower(sense);
  for (;;) {
    const size_t end = std::min(rest.find_first_of(" /"), rest.size());
    std::string word = rest.substr(0, end);
    if (end == rest.size() || !is_listed(word, "to i he she it")) return {std::move(word), rest.substr(end)};
    rest.erase(0, end + 1);
  }
}

}  // namespace

std::string in_third_person(std::string_view sense) {
  const auto [verb, rest] = verb_in(sense);
  for (const auto& [plain, third] : irregular_verbs) {
    if (verb == plain) return std::string(third) + rest;
  }
  const auto& [plain, third] =
      *std::ranges::find_if(verb_endings, [&verb = verb](const Inflection& one) { return verb.ends_with(one.first); });
  return verb.substr(0, verb.size() - plain.size()).append(third) + rest;
}

std::optional<std::string> from_third_person(std::string_view sense) {
  const auto [verb, rest] = verb_in(sense);
  const std::string start = ascii_lower(sense.substr(0, 3));
  if (start == "to " || start.starts_with("i ") || verb.ends_with("ss") || verb.ends_with("us")) return std::nullopt;
  for (const auto& [plain, third] : irregular_verbs) {
    if (verb == third) return std::string(plain) + rest;
  }
  for (const auto& [plain, third] : verb_endings) {
    // "Dies" and "lies" are no forms of "dy" and "ly".
    if (verb.ends_with(third) && verb.size() > third.size() + (plain == "y" ? 1 : 0))
      return verb.substr(0, verb.size() - third.size()).append(plain) + rest;
  }
  return std::nullopt;
}

}  // namespace ludus::games::verba
