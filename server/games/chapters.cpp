#include "server/games/chapters.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/tables/chapters.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "protocol/refusal.hpp"

namespace ludus::games {
namespace {

// A range has two names, whose characters may take four bytes each.
constexpr size_t longest_chapters_item = 10 * tables::longest_chapter_name;
constexpr size_t most_chapters_in_a_refusal = 60;
constexpr size_t shortest_run = 3;

bool is_next_number(const std::string& name, const std::string& next) {
  const auto number = parse_integer(name);
  return number && *number < INT64_MAX && parse_integer(next) == *number + 1;
}

// How many of the first names are numbers that follow each other.
size_t run_at_start_of(std::span<const std::string> names) {
  size_t length = 1;
  while (length < names.size() && is_next_number(names[length - 1], names[length])) ++length;
  return length;
}

}  // namespace

Chapters::Chapters(std::vector<std::string> names, size_t word_count)
    : names_(std::move(names)), words_(names_.size()), word_count_(word_count) {
  for (size_t place = 0; place < names_.size(); ++place) {
    places_[names_[place]] = place;
    places_.emplace(fold(names_[place]), place);
  }
}

void Chapters::add(const std::string& chapter, size_t word) {
  if (const auto found = places_.find(chapter); found != places_.end()) words_[found->second].push_back(word);
}

std::optional<size_t> Chapters::place_named(const std::string& name) const {
  auto found = places_.find(name);
  if (found == places_.end()) found = places_.find(fold(name));
  if (found == places_.end() && tables::is_numbered_chapter(name)) found = places_.find(tables::chapter_named(name));
  return found == places_.end() ? std::nullopt : std::optional(found->second);
}

// The first and the last chapter that the item stands for.
std::optional<std::pair<size_t, size_t>> Chapters::places_in(const std::string& item) const {
  if (const auto place = place_named(item)) return std::pair(*place, *place);
  for (const std::string_view link : {" to ", "-", "–"}) {
    // A name may have such a link in it too.
    for (size_t at = item.find(link); at != std::string::npos; at = item.find(link, at + 1)) {
      const auto first = place_named(trim(item.substr(0, at)));
      const auto last = first ? place_named(trim(item.substr(at + link.size()))) : std::nullopt;
      if (last) return std::pair(std::min(*first, *last), std::max(*first, *last));
    }
  }
  return std::nullopt;
}

ChosenChapters Chapters::choose(std::span<const std::string> items, const std::string& title,
                                const std::string& name) const {
  if (items.empty()) return {};
  if (names_.empty()) {
    throw Refusal("bad_option", title + " has no chapters. Choose none, or a list that has some.",
                  {{"option", "chapters"}, {"list", name}});
  }
  std::vector<bool> is_chosen(names_.size());
  for (const std::string& item : items) {
    const auto places = places_in(item);
    if (!places) {
      throw Refusal("bad_option", title + " has no chapter \"{chapter}\". It has {chapters}.",
                    {{"option", "chapters"},
                     {"list", name},
                     {"chapter", excerpt(item)},
                     {"chapters", describe_chapters(names_, most_chapters_in_a_refusal)}});
    }
    for (size_t place = places->first; place <= places->second; ++place) is_chosen[place] = true;
  }
  ChosenChapters chosen{.by_word = std::vector<bool>(word_count_)};
  for (size_t place = 0; place < names_.size(); ++place) {
    if (!is_chosen[place]) continue;
    chosen.names.push_back(names_[place]);
    for (const size_t word : words_[place]) chosen.by_word[word] = true;
  }
  if (chosen.names.size() > max_chosen_chapters) {
    throw Refusal("bad_option", "A game can have at most {limit} chapters. Choose fewer, or the whole list.",
                  {{"option", "chapters"}, {"limit", max_chosen_chapters}});
  }
  return chosen;
}

std::optional<std::vector<std::string>> read_chapters(const Fields& options, const std::string& name) {
  std::vector<std::string> items;
  const Json* list = options.list(name, 0, max_chosen_chapters);
  if (!list) return items;
  for (const Json& item : *list) {
    items.push_back(item.is_string() ? trim(item.get_ref<const std::string&>()) : to_text(item));
    if ((!item.is_string() && !item.is_number_integer()) || items.back().size() > longest_chapters_item) {
      options.refuse(name, R"(must be a list of chapters' names or ranges, such as ["1-8", "11"])");
    }
  }
  return items;
}

std::string describe_chapters(std::span<const std::string> names, size_t most) {
  const char* noun = names.size() == 1 ? "chapter" : "chapters";
  std::vector<std::string> pieces;
  while (!names.empty() && pieces.size() < most) {
    const size_t run = run_at_start_of(names);
    pieces.push_back(run < shortest_run ? names.front() : fmt::format("{} to {}", names.front(), names[run - 1]));
    names = names.subspan(run < shortest_run ? 1 : run);
  }
  if (!names.empty()) pieces.push_back(fmt::format("{} more", names.size()));
  return fmt::format("{} {}", noun, list_of(pieces));
}

}  // namespace ludus::games
