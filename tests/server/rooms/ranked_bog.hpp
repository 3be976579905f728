#pragma once

#include "tests/server/support/classroom.hpp"

namespace ludus::test {

// A Classroom in which every rolled Bog board has only the letter A, with the words AAA and AAAAA.
class RankedBog : public Classroom {
 protected:
  RankedBog() {
    game_id = "bog";
    as_admin("PUT", "dictionary", "aaa\naaaaa\n");
  }

  static void finish(Client& client) { act(client, {{"type", "done"}}); }
  static void score(Client& client, const char* word = "aaa") {
    EXPECT_EQ(find_word(client, word), "ok");
    finish(client);
  }

  Json public_names() { return column(leaders("bog-4"), "name"); }
  Json class_names() { return column(teach("GET", in_class("/leaderboards/bog-4")).at("entries"), "name"); }

  const Json ranked = {{"letters", "dictionary"}};
};

}  // namespace ludus::test
