#pragma once

#include <fmt/format.h>

#include <fstream>

#include "tests/client-cli/end_to_end/fixture.hpp"
#include "tests/e2e/wire.hpp"

namespace ludus::test {

// Two pairs, of which one lies under the other, and the prize. On the screen they are A to D.
inline constexpr const char* small_dracones_deal = R"([
  {"text": "puellae", "kind": "noun", "x": 0, "y": 0, "z": 0}, {"text": "bonae", "kind": "adjective", "x": 2, "y": 0, "z": 0},
  {"text": "dracō", "kind": "noun", "x": 0, "y": 0, "z": 1}, {"text": "perīculōsus", "kind": "adjective", "x": 4, "y": 0, "z": 0},
  {"text": "praemium", "kind": "praemium", "x": 0, "y": 2, "z": 0}, {"text": "praemium", "kind": "praemium", "x": 3, "y": 2, "z": 0}])";

// Two groups: the first three tiles, and the last three.
inline constexpr const char* small_parimpar_deal = R"([
  {"text": "vēnī", "colour": "blue"}, {"text": "vīdistī", "colour": "green"}, {"text": "vīcit", "colour": "red"},
  {"text": "amō", "colour": "red"}, {"text": "es", "colour": "red"}, {"text": "habet", "colour": "red"}])";

// Forty entries as a spreadsheet gives them.
inline std::string forty_entries(const std::string& line_end) {
  std::string list;
  int count = 0;
  const auto add = [&](const char* pattern, std::initializer_list<const char*> stems) {
    for (const char* stem : stems)
      list += fmt::format("{}\tthe meaning {}{}", fmt::format(fmt::runtime(pattern), stem), ++count, line_end);
  };
  add("{0}a, {0}ae, f.", {"ran", "capr", "lūn", "mūsc", "stēll"});
  add("{0}us, {0}ī, m.", {"urs", "lup", "taur", "corv", "cerv"});
  add("{0}or, {0}ōris, m.", {"pāst", "pict", "vēnāt", "od", "col"});
  add("{}us, -a, -um", {"alb", "flāv", "rūf", "dūr", "cān", "lāt"});
  add("{}is, -e", {"moll", "dulc", "virid", "turp"});
  add("{0}ō, {0}āre, {0}āvī, {0}ātum", {"ar", "cūr", "dōn", "ōrn", "nōmin", "cēl", "mūt", "lig", "not", "prob"});
  add("{0}iō, {0}īre, {0}īvī, {0}ītum", {"fīn", "mūn", "nūtr", "pol", "vest"});
  return list;
}

// Those entries as chapter 1, and a noun in each of the chapters 2 and 3.
inline std::string three_chapters() {
  return "Chapter 1\n" + forty_entries("\n") +
         "Chapter 2\nhircus, hircī, m.\tgoat\nChapter 3\ntaeda, taedae, f.\ttorch\n";
}

class WithLatinGames : public WithServer {
 protected:
  // Returns its path.
  std::string write_file(const std::string& name, std::string_view text) const {
    std::ofstream(home.path() / name) << text;
    return home.path() / name;
  }

  // A client that may store word lists.
  Command teachers_client() const { return client({"--name", "Ada", "--token", ServerProcess::admin_token}); }

  // The teacher hosts, and plays unless told to watch. Returns the room's code.
  std::string open_room(const char* game, const char* deal, bool watch = true, Json options = Json::object()) {
    options["tiles"] = parse_json(deal);
    return teacher.request("room.create", {{"game", game}, {"options", options}, {"watch", watch}}).at("room");
  }

  WirePlayer teacher{server.port(), {{"name", "Teacher"}}};
};

}  // namespace ludus::test
