#pragma once

#include "common/files/files.hpp"
#include "tests/client-cli/end_to_end/verba_fixture.hpp"

namespace ludus::test {

// Ada and Bob of 7B have cards.
class WithCards : public WithVerba {
 protected:
  WithCards() {
    teach({"class", "roster"}, "Ada Lovelace\nBob\n");
    const Json card = teach_for_json({"card", "issue"}).at("cards").at(0);
    adas_code = card.at("code");
    adas_link = card.at("link");
  }

  std::string set_homework(const std::string& title, Strings words) const {
    words.insert(words.begin(), {"homework", "set", "--title", title, "--due", "tomorrow"});
    return teach(std::move(words));
  }

  // In this game of Bog, VAT and TOIL count.
  void set_bog(const std::string& title) const {
    set_homework(title, {"bog", std::string("board=") + example_board, "--right", "2"});
  }

  // Signs Ada in for one run of a script.
  std::string as_ada(const std::string& lines) const { return script("Visitor", "card " + adas_code + "\n" + lines); }

  int64_t adas_devices() const { return teach_for_json({"card", "list"}).at("pupils").at(0).at("card").at("devices"); }

  // All that the client has stored.
  std::string stored() const {
    std::string all;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(home.path())) {
      if (entry.is_regular_file()) all += read_file(entry.path()).value_or("");
    }
    return all;
  }

  std::string adas_code;
  std::string adas_link;
};

}  // namespace ludus::test
