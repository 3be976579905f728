#include <fmt/format.h>

#include <algorithm>

#include "common/text/ascii.hpp"
#include "common/words/target_file.hpp"
#include "protocol/list_report.hpp"
#include "server/words/lists/list.hpp"

namespace ludus::words {
namespace {

constexpr size_t max_target_list_lines = 10'000;
constexpr size_t max_target_list_bytes = size_t{256} * 1024;

std::optional<std::string> why_no_target(const std::string& word) {
  if (games::Library::is_offensive(word)) return "is offensive";
  if (word.size() >= games::shortest_target && word.size() <= games::longest_target) return std::nullopt;
  return fmt::format("has {}, and a target has {} to {}", count_of(std::ssize(word), "letter"), games::shortest_target,
                     games::longest_target);
}

std::vector<latin::LineNote> notes_on(const std::vector<SkippedLine>& lines) {
  std::vector<latin::LineNote> notes;
  notes.reserve(lines.size());
  for (const SkippedLine& one : lines) {
    notes.push_back({.line = one.line, .source = one.text, .text = one.text, .reason = one.reason});
  }
  return notes;
}

ListReading read_named_targets(const ListSource& source) {
  if (source.text.size() > max_target_list_bytes) {
    throw std::invalid_argument(fmt::format("A target list can have at most {} KiB.", max_target_list_bytes / 1024));
  }
  if (!source.corrections.empty()) {
    throw std::invalid_argument("A target list takes no corrections. It is mended in its text.");
  }
  const TargetReading read = read_target_list(source.text, source.columns, max_target_list_lines, why_no_target);
  ListReading reading{.columns = read.columns,
                      .chapters = read.chapters,
                      .problems = notes_on(read.problems),
                      .skipped = notes_on(read.skipped)};
  for (const TargetEntry& one : read.words) {
    reading.words.push_back({.line = one.line, .entry = one.word, .meaning = one.meaning, .chapter = one.chapter});
  }
  return reading;
}

WordList targets_in(const ListReading& reading) {
  std::vector<std::string_view> words;
  words.reserve(reading.words.size());
  for (const latin::ListedWord& listed : reading.words) words.emplace_back(listed.entry);
  return WordList(std::move(words));
}

Json summary_of_targets(const ListReading& reading) {
  return {{"entries", targets_in(reading).size()}, {"chapters", reading.chapters}};
}

Json report_on_targets(const List& list) {
  Json report = summary_of_targets(list.reading);
  report.update(report_on_lines(list.source, list.reading, target_list_roles()));
  report["words"] = Json::array();
  for (const latin::ListedWord& word : list.reading.words) {
    report["words"].push_back(object_of("line", word.line, "word", word.entry, "meaning", word.meaning, "chapter",
                                        word.chapter.empty() ? Json() : Json(word.chapter), "in_dictionary",
                                        games::Library::dictionary(word.entry.size()).contains(word.entry)));
  }
  return report;
}

ListKind::Addition targets_to_play(const List& list) {
  WordList words = targets_in(list.reading);
  const std::vector<std::string_view> sorted = words.words();
  games::Chapters chapters(list.reading.chapters, sorted.size());
  for (const latin::ListedWord& listed : list.reading.words) {
    const auto place = std::ranges::lower_bound(sorted, std::string_view(listed.entry));
    chapters.add(listed.chapter, static_cast<size_t>(place - sorted.begin()));
  }
  const auto ready =
      std::make_shared<games::TargetList>(games::TargetList{list.name, std::move(words), std::move(chapters)});
  return [ready](const games::Library& library) { return library.with_target_list(ready); };
}

}  // namespace

const ListKind target_lists{.id = "target_list",
                            .noun = "target list",
                            .example = "river",
                            .reader_version = 1,
                            .read = read_named_targets,
                            .summary_of = summary_of_targets,
                            .report_on = report_on_targets,
                            .ready_to_play = targets_to_play};

}  // namespace ludus::words
