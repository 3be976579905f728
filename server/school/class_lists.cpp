#include "server/school/class_lists.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "protocol/fields.hpp"
#include "server/games/vocabulary.hpp"

namespace ludus::school {
namespace {

std::optional<std::string> why_no_target(const std::string& word) {
  if (games::Library::is_offensive(word)) return "is offensive";
  if (word.size() >= games::shortest_target && word.size() <= games::longest_target) return std::nullopt;
  return fmt::format("has {}, and a target has {} to {}", count_of(std::ssize(word), "letter"), games::shortest_target,
                     games::longest_target);
}

}  // namespace

store::ListRow list_called(const std::string& kind, const std::string& name) { return {kind, fold(trim(name)), name}; }

TargetFile read_target_file(std::string_view text) {
  if (text.size() > max_target_list_bytes) {
    throw std::invalid_argument(fmt::format("A target list can have at most {} KiB.", max_target_list_bytes / 1024));
  }
  return {read_target_list(text, {}, max_target_list_lines, why_no_target), std::string(text)};
}

games::Library with_chosen_list(store::Database& database, const std::string& class_id, const std::string& kind,
                                const Json& options, const games::Library& library) {
  const store::ListRow list = list_called(kind, trim(Fields::of_options(options).text(kind).value_or("")));
  const auto text = store::load_list_text(database, class_id, list);
  if (!text) return library;
  if (kind == vocabulary_kind) {
    return library.with_vocabularies({{list.key, std::make_shared<games::Vocabulary>(list.name, *text)}});
  }
  std::vector<std::string_view> words;
  const TargetFile file = read_target_file(*text);
  words.reserve(file.words.size());
  for (const TargetEntry& entry : file.words) words.emplace_back(entry.word);
  return library.with_target_list({list.name, WordList(std::move(words))});
}

}  // namespace ludus::school
