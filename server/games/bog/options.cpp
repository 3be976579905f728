#include "server/games/bog/options.hpp"

#include <fmt/format.h>

#include "common/latin/spelling.hpp"
#include "common/text/unicode.hpp"
#include "common/words/dictionary_file.hpp"

namespace ludus::games::bog {
namespace {

Grid grid_of(std::string_view letters) {
  try {
    return Grid(trim(letters));
  } catch (const std::invalid_argument& error) {
    throw Refusal("bad_option", error.what());
  }
}

// The letters settle the size, unless that was given too.
void read_board(const Fields& fields, Options& chosen) {
  const auto letters = fields.text("board");
  if (!letters) return;
  const Grid grid =
      grid_of(chosen.language == Language::latin ? latin::skeleton_of_typed(*letters) : std::string(*letters));
  if (fields.integer("size", 0, INT32_MAX) && chosen.size != grid.side()) {
    fields.refuse("board", "has {letters} letters, but size {size} needs {needed}",
                  {{"letters", grid.size()}, {"size", chosen.size}, {"needed", chosen.size * chosen.size}});
  }
  chosen.board = grid.letters();
  chosen.size = grid.side();
}

std::string reuse_phrase(const PathRules& rules) {
  if (rules.reuse == Reuse::none) return "";
  return rules.reuse == Reuse::apart ? "cubes reused apart" : "cubes reused freely";
}

std::string richness_phrase(const Options& chosen) {
  if (chosen.richness == Richness::any) return "";
  return chosen.richness == Richness::rich ? "rich board" : "very rich board";
}

Option<Options> latin_row(Option<LatinOptions> row) {
  return only_in(Language::latin, option::within(&Options::latin, std::move(row)));
}

}  // namespace

const OptionTable<Options>& Options::table() {
  using namespace option;
  static const OptionTable<Options> rows{
      numbered(&Options::size, {{4, "4 × 4"}, {5, "5 × 5"}},
               {.name = "size", .label = "Board size", .about = "Each size has its own top ten."})
          .said([](const Options& chosen) { return fmt::format("{0} × {0}", chosen.size); }),
      language_option(&Options::language),
      latin_row(vocabulary_option()),
      latin_row(chapters_option(&LatinOptions::chapters, Json::object())),
      integer(&Options::seconds, 0, 3600,
              {.name = "seconds",
               .label = "Seconds",
               .about = "Up to 3600, or 0 for no limit. Only 180 is ranked.",
               .unranked = "The round does not last three minutes."})
          .said([](const Options& chosen) { return chosen.seconds == 0 ? "untimed" : duration_text(chosen.seconds); }),
      integer(&Options::min_length, shortest_word, INT32_MAX,
              {.name = "min_length",
               .label = "Shortest word",
               .about = "3 letters or more. Only 3 is ranked.",
               .is_rare = true,
               .unranked = "Words need at least {value} letters.",
               .phrase = "{value} letters or more"}),
      within(&Options::rules,
             choice(&PathRules::reuse, {{"none", "Never"}, {"apart", "Yes, but not twice in a row"}, {"any", "Freely"}},
                    {.name = "reuse",
                     .label = "Use a cube again",
                     .about = "Only never is ranked.",
                     .is_rare = true,
                     .unranked = "Cubes can be used again."})
                 .said(reuse_phrase)),
      choice(&Options::letters, {{"cubes", "The cubes"}, {"dictionary", "The dictionary"}},
             {.name = "letters",
              .label = "Letters from",
              .about = "Roll the cubes, or draw each letter as often as it occurs in the dictionary. Both are ranked.",
              .is_rare = true,
              .phrase = "dictionary letters"}),
      choice(&Options::richness, {{"any", "Usual"}, {"rich", "Rich"}, {"very_rich", "Very rich"}},
             {.name = "richness",
              .label = "Words on the board",
              .about = "Only usual is ranked.",
              .is_rare = true,
              .unranked = "The board is picked to be rich in words."})
          .said(richness_phrase),
      within(&Options::rules, flag(&PathRules::bare_q, {.name = "bare_q",
                                                        .label = "Qu can also be Q",
                                                        .about = "Unranked.",
                                                        .is_rare = true,
                                                        .unranked = "Qu can also stand for Q.",
                                                        .phrase = "Qu is also Q"})),
      flag(&Options::cancel_shared, {.name = "cancel_shared",
                                     .label = "Cancel shared words",
                                     .about = "A word that two players find scores for neither. Unranked.",
                                     .is_rare = true,
                                     .unranked = "Shared words are cancelled.",
                                     .phrase = "shared words cancel"}),
      option::seed(&Options::seed, "The board comes from a seed."),
      {.description = {.name = "board",
                       .label = "Letters of the board",
                       .about = "Row by row, as many as the size needs, with Q for the Qu cube. Unranked.",
                       .when_empty = "Rolled by the server",
                       .is_rare = true,
                       .secret = Secret::until_the_deal,
                       .unranked = "The host chose the board.",
                       .form = {{"overrules", "size"}},
                       .kind = OptionKind::letters},
       .read = read_board,
       .write = [](const Options& chosen) { return value_or_null(chosen.board); }},
      only_in(Language::english,
              custom(&Options::word_list, OptionKind::name,
                     {.name = "word_list",
                      .label = "Word list",
                      .about = "A list of your own in place of the dictionary. It needs the admin token. Unranked.",
                      .when_empty = "The server's dictionary",
                      .is_rare = true,
                      .unranked = "The room has a word list of its own.",
                      .phrase = "own word list",
                      .form = {{"source", "word_lists"}, {"only_in", "rooms"}}},
                     std::mem_fn(&Fields::text))),
      latin_row(syllabus_option()),
      latin_row(case_order_option()),
  };
  return rows;
}

// One unpredictable number decides all the rolls. Asking the system for each would take longer than solving them.
Random Options::random() const {
  return Random::seeded(seed ? static_cast<uint64_t>(*seed) : Random::unpredictable().next());
}

const Dictionary& Options::dictionary_in(const Library& library) const {
  if (!word_list) return library.bog_dictionary();
  const auto found = library.dictionaries().find(*word_list);
  if (found == library.dictionaries().end() || *word_list == admins_dictionary) {
    throw Refusal("bad_option", "The server has no word list \"{list}\". Load it again.",
                  {{"list", excerpt(*word_list)}});
  }
  return *found->second;
}

}  // namespace ludus::games::bog
