#pragma once

#include "tests/client-cli/end_to_end/latin_fixture.hpp"

namespace ludus::test {

// The class 7B with an open lesson, which the test runs with `ludus admin`.
class WithLesson : public WithLatinGames {
 protected:
  WithLesson() {
    teach({"class", "add", "7B"});
    code = teach_for_json({"lesson", "open"}).at("code");
  }

  Command admin_command(Strings arguments) const {
    arguments.insert(arguments.begin(), {"admin", "--token", ServerProcess::admin_token});
    return client(std::move(arguments));
  }

  // The output of a command that must succeed, and the errors of one that must fail.
  std::string teach(Strings arguments, std::string_view input = "") const {
    const Finished finished = run(admin_command(std::move(arguments)), input);
    EXPECT_EQ(finished.status, 0) << finished.errors;
    return finished.output;
  }
  std::string refusal_of(Strings arguments) const {
    const Finished finished = run(admin_command(std::move(arguments)));
    EXPECT_EQ(finished.status, 1) << finished.output;
    return finished.errors;
  }

  Json teach_for_json(Strings arguments) const {
    arguments.emplace_back("--json");
    return parse_json(teach(std::move(arguments)));
  }

  Command pupil(const std::string& name) const { return client({"join", code, "--name", name}); }

  // Joins, and is then offline.
  void enrol(const std::string& name) const { EXPECT_EQ(run(pupil(name)).status, 0); }

  void start_bog() const { teach({"lesson", "start", "bog", std::string("board=") + example_board}); }
  void start_tiles(const char* game, const char* deal) const {
    teach({"lesson", "start", game, "tiles=" + write_file("deal.json", deal)});
  }

  std::string code;
};

}  // namespace ludus::test
