#include "server/games/target_word/options.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "protocol/fields.hpp"
#include "protocol/refusal.hpp"

namespace ludus::games::target_word {

Options Options::read(const Json& options) {
  const Fields fields = Fields::of_options(options);
  fields.allow_only({"length", "turn_seconds", "strict", "reuse_words", "seed", "targets", "target_list", "chapters"});
  Options chosen;
  chosen.length =
      static_cast<size_t>(fields.integer("length", shortest_target, longest_target).value_or(chosen.length));
  chosen.turn_seconds = fields.integer("turn_seconds", 0, 600);
  chosen.strict = fields.flag("strict").value_or(chosen.strict);
  chosen.reuse_words = fields.flag("reuse_words").value_or(chosen.reuse_words);
  chosen.seed = fields.integer("seed", INT64_MIN, INT64_MAX);
  if (const auto name = fields.text("target_list")) chosen.target_list = trim(*name);
  chosen.chapters = read_chapters(fields);
  chosen.targets = fields.texts("targets");
  if (chosen.targets) {
    if (chosen.targets->empty() || chosen.targets->size() > max_hunters) {
      fields.refuse("targets", fmt::format("must have 1 to {} words, one for each player", max_hunters));
    }
    for (std::string& target : *chosen.targets) target = ascii_lower(trim(target));
  }
  return chosen;
}

void Options::check_targets(const Library& library) const {
  if (target_list && !library.target_list(*target_list)) {
    throw Refusal(
        "bad_option",
        fmt::format("There is no target list \"{}\". Only lessons have such lists, from their class or its teacher.",
                    excerpt(*target_list)));
  }
  if (!targets) return;
  for (const std::string& target : *targets) {
    const auto refuse = [&target](std::string_view problem) {
      throw Refusal("bad_option", fmt::format("The target \"{}\" {}.", excerpt(target), problem));
    };
    if (!is_lower_letters(target)) refuse("has a character that is not a letter from A to Z");
    if (target.size() != length) refuse(fmt::format("does not have {} letters. Change it, or the length", length));
    if (library.keeps_from_table(target)) throw Refusal("bad_option", "One of the targets is not fit for a class.");
    if (strict && !library.knows(target)) refuse("is not in the dictionary. Check its spelling, or turn strict off");
    if (std::ranges::count(*targets, target) > 1) refuse("is there twice. Each player hunts a different word");
  }
}

ChosenChapters Options::chapters_in(const Library& library) const {
  const TargetList* list = library.target_list(target_list.value_or(""));
  if (!list) return Chapters().choose(chapters, "The server's list of targets");
  return list->chapters.choose(chapters, fmt::format("The target list \"{}\"", list->name));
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

Json Options::to_json() const {
  Json json = object_of("length", length, "strict", strict, "reuse_words", reuse_words);
  if (turn_seconds) json["turn_seconds"] = *turn_seconds;
  if (target_list) json["target_list"] = *target_list;
  if (!chapters.empty()) json["chapters"] = chapters;
  if (seed) json["seed"] = *seed;
  if (targets) json["targets"] = *targets;
  return json;
}

}  // namespace ludus::games::target_word
