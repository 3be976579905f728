#include "server/games/bog/options.hpp"

#include <fmt/format.h>

#include "common/text/unicode.hpp"
#include "common/words/dictionary_file.hpp"
#include "protocol/fields.hpp"
#include "protocol/refusal.hpp"

namespace ludus::games::bog {
namespace {

// Each in the order of its enumeration, whose first value is the default.
constexpr auto reuse_names = std::to_array<std::string_view>({"none", "apart", "any"});
constexpr auto letters_names = std::to_array<std::string_view>({"cubes", "dictionary"});
constexpr auto richness_names = std::to_array<std::string_view>({"any", "rich", "very_rich"});

Grid grid_of(std::string_view letters) {
  try {
    return Grid(trim(letters));
  } catch (const std::invalid_argument& error) {
    throw Refusal("bad_option", error.what());
  }
}

}  // namespace

Options Options::read(const Json& options) {
  const Fields fields = Fields::of_options(options);
  fields.allow_only({"seconds", "min_length", "reuse", "letters", "size", "richness", "bare_q", "cancel_shared", "seed",
                     "board", "word_list"});
  Options chosen;
  chosen.seconds = fields.integer("seconds", 0, 3600).value_or(chosen.seconds);
  chosen.min_length =
      static_cast<size_t>(fields.integer("min_length", shortest_word, INT32_MAX).value_or(chosen.min_length));
  chosen.rules = {.reuse = static_cast<Reuse>(fields.choice("reuse", reuse_names).value_or(0)),
                  .bare_q = fields.flag("bare_q").value_or(false)};
  chosen.letters = static_cast<Letters>(fields.choice("letters", letters_names).value_or(0));
  chosen.richness = static_cast<Richness>(fields.choice("richness", richness_names).value_or(0));
  chosen.cancel_shared = fields.flag("cancel_shared").value_or(false);
  chosen.seed = fields.integer("seed", INT64_MIN, INT64_MAX);
  chosen.word_list = fields.text("word_list");

  const auto size = fields.integer("size", 4, 5);
  if (size) chosen.size = static_cast<size_t>(*size);
  if (const auto letters = fields.text("board")) {
    const Grid grid = grid_of(*letters);
    if (size && chosen.size != grid.side()) {
      fields.refuse("board", fmt::format("has {} letters, but size {} needs {}", grid.size(), *size, *size * *size));
    }
    chosen.board = grid.letters();
    chosen.size = grid.side();
  }
  return chosen;
}

const Dictionary& Options::dictionary_in(const Library& library) const {
  if (!word_list) return library.bog_dictionary();
  const auto found = library.dictionaries().find(*word_list);
  if (found == library.dictionaries().end() || *word_list == admins_dictionary) {
    throw Refusal("bad_option", fmt::format("The server has no word list \"{}\". Load it again.", excerpt(*word_list)));
  }
  return *found->second;
}

Json Options::to_json() const {
  Json json = {{"seconds", seconds},
               {"min_length", min_length},
               {"reuse", reuse_names.at(static_cast<size_t>(rules.reuse))},
               {"letters", letters_names.at(static_cast<size_t>(letters))},
               {"size", size},
               {"richness", richness_names.at(static_cast<size_t>(richness))},
               {"bare_q", rules.bare_q},
               {"cancel_shared", cancel_shared}};
  if (seed) json["seed"] = *seed;
  if (board) json["board"] = *board;
  if (word_list) json["word_list"] = *word_list;
  return json;
}

std::optional<std::string> Options::why_unranked() const {
  const Options usual;
  if (board) return "The host chose the board.";
  if (seed) return "The board comes from a seed.";
  if (word_list) return "The room has a word list of its own.";
  if (richness != usual.richness) return "The board is picked to be rich in words.";
  if (seconds != usual.seconds) return "The round does not last three minutes.";
  if (min_length != usual.min_length) return fmt::format("Words need at least {} letters.", min_length);
  if (rules.reuse != usual.rules.reuse) return "Cubes can be used again.";
  if (rules.bare_q) return "Qu can also stand for Q.";
  if (cancel_shared) return "Shared words are cancelled.";
  return std::nullopt;
}

}  // namespace ludus::games::bog
