#include "server/games/target_word/options.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::games::target_word {
namespace {

std::optional<std::vector<std::string>> read_targets(const Fields& fields, const std::string& name) {
  auto targets = fields.texts(name);
  if (!targets) return targets;
  if (targets->empty() || targets->size() > max_hunters) {
    fields.refuse(name, "must have 1 to {max} words, one for each player", {{"max", max_hunters}});
  }
  for (std::string& target : *targets) target = ascii_lower(trim(target));
  return targets;
}

std::string turn_phrase(const Options& chosen) {
  return chosen.turn_seconds.value_or(0) == 0 ? "no time limit" : duration_text(*chosen.turn_seconds) + " a turn";
}

}  // namespace

const OptionTable<Options>& Options::table() {
  using namespace option;
  static const OptionTable<Options> rows{
      numbered(&Options::length, {{3, "3"}, {4, "4"}, {5, "5"}, {6, "6"}},
               {.name = "length", .label = "Word length", .about = "Each length has its own top ten."})
          .said([](const Options& chosen) { return fmt::format("{} letters", chosen.length); }),
      list_name(&Options::target_list, {.name = "target_list",
                                        .label = "Targets from",
                                        .about = "Only the built-in words are ranked.",
                                        .when_empty = "The built-in words",
                                        .unranked = "The targets come from a list of the teacher's.",
                                        .phrase = "the list \"{value}\"",
                                        .form = {{"source", "target_lists"}, {"only_in", "lessons"}}}),
      chapters_option(&Options::chapters, {{"only_in", "lessons"}}),
      integer(&Options::turn_seconds, 0, 600,
              {.name = "turn_seconds",
               .label = "Seconds a turn",
               .about = "Up to 600, or 0 for no limit. A turn that runs out passes, and costs no probe.",
               .when_empty = "No limit alone, 60 with others",
               .lesson_default = usual_turn_seconds,  // a table of one may get company
               .form = {{"filled_in", {0, usual_turn_seconds}}}})
          .said(turn_phrase),
      flag(&Options::strict, {.name = "strict",
                              .label = "Real words only",
                              .about = "Without this, any letters make a probe, and the game is unranked.",
                              .is_rare = true,
                              .unranked = "Any letters count as a probe.",
                              .phrase = "any letters"}),
      flag(&Options::reuse_words,
           {.name = "reuse_words",
            .label = "Reuse targets",
            .about = "Once every word has been a target, the list starts again. Without this, the game does not start.",
            .is_rare = true,
            .phrase = "no target twice"}),
      option::seed(&Options::seed, "The targets come from a seed."),
      custom(&Options::targets, OptionKind::words,
             {.name = "targets",
              .label = "Targets",
              .about = "A different word for each seat, in the order of the seats. Unranked.",
              .when_empty = "Drawn by the server",
              .is_rare = true,
              .secret = Secret::until_the_end,
              .unranked = "The host chose the targets.",
              .form = {{"only_in", "rooms"}}},
             read_targets),
  };
  return rows;
}

void Options::check_targets(const Library& library) const {
  if (target_list && !library.target_list(*target_list)) {
    throw Refusal("bad_option",
                  "There is no target list \"{list}\". Only lessons have such lists, from their class or its teacher.",
                  {{"list", excerpt(*target_list)}});
  }
  if (!targets) return;
  for (const std::string& target : *targets) {
    const auto refuse = [this, &target](const std::string& problem) {
      throw Refusal("bad_option", "The target \"{target}\" " + problem,
                    {{"target", excerpt(target)}, {"length", length}});
    };
    if (!is_lower_letters(target)) refuse("has a character that is not a letter from A to Z.");
    if (target.size() != length) refuse("does not have {length} letters. Change it, or the length.");
    if (library.keeps_from_table(target)) throw Refusal("bad_option", "One of the targets is not fit for a class.");
    if (strict && !library.knows(target)) refuse("is not in the dictionary. Check its spelling, or turn strict off.");
    if (std::ranges::count(*targets, target) > 1) refuse("is there twice. Each player hunts a different word.");
  }
}

ChosenChapters Options::chapters_in(const Library& library) const {
  const TargetList* list = library.target_list(target_list.value_or(""));
  if (!list) return Chapters().choose(chapters, "The server's list of targets");
  return list->chapters.choose(chapters, "The target list \"{list}\"", list->name);
}

// The other chapters' words stay valid probes.
std::vector<std::string_view> Options::targets_to_draw(const Library& library) const {
  const ChosenChapters chosen = chapters_in(library);
  if (chosen.names.empty()) return library.targets(length).words();
  const WordList& list = library.target_list(target_list.value())->words;
  std::vector<std::string_view> words;
  for (size_t place = 0; place < list.size(); ++place) {
    if (chosen.have(place) && library.targets(length).contains(list[place])) words.push_back(list[place]);
  }
  return words;
}

}  // namespace ludus::games::target_word
