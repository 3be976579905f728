#pragma once

#include <map>

#include "tests/client-cli/end_to_end/lesson_fixture.hpp"

namespace ludus::test {

// A server with the list Orders, all of whose meanings read like commands.
class WithVerba : public WithLesson {
 protected:
  WithVerba() {
    teach({"vocabularies", "add", "Orders"},
          "auxilium, auxiliī, n.\thelp\ntempus, temporis, n.\ttime\nrelinquō, relinquere, relīquī, relictum\tleave\n"
          "iterum (adv.)\tagain\ndēsinō, dēsinere, dēsiī, dēsitum\tquit\n");
  }

  // The words, followed by the settings of a game on the meanings of that list.
  static Strings on_orders(Strings words) {
    words.insert(words.end(), {"kinds=meaning", "vocabulary=Orders"});
    return words;
  }

  // As the teacher's page does, this moves a led game on.
  void take_step() const {
    const Json step = teach_for_json({"lesson", "status"}).at("activity").at("stage").at("led").at("step");
    http_json(server.port(), "POST", "/api/v1/lessons/" + code + "/step", to_text({{"step", step}}),
              ServerProcess::admin_token);
  }

  const std::map<std::string, std::string> meanings{
      {"auxilium", "help"}, {"tempus", "time"}, {"relinquō", "leave"}, {"iterum", "again"}, {"dēsinō", "quit"}};
};

}  // namespace ludus::test
