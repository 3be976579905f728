#pragma once

#include "common/files/files.hpp"
#include "tests/client-cli/end_to_end/verba_fixture.hpp"

namespace ludus::test {

// Ada and Bob of 7B have cards.
class WithCards : public WithVerba {
 protected:
  WithCards() {
    teach({"class", "roster"}, "Ada Lovelace\nBob\n");
    const Json card = call("POST", "/cards").at("cards").at(0);
    adas_code = card.at("code");
    adas_link = card.at("link");
  }

  // The path goes on from the class's.
  Json call(const char* method, const std::string& below, const Json& body = nullptr) const {
    return http_json(server.port(), method, "/api/v1/classes/" + class_id + below, body.is_null() ? "" : to_text(body),
                     ServerProcess::admin_token);
  }

  void set_homework(const std::string& title, Json fields) const {
    fields.update({{"title", title}, {"due", "2099-01-01T08:00:00Z"}});
    EXPECT_TRUE(call("POST", "/assignments", fields).contains("id"));
  }

  // In this game of Bog, VAT and TOIL count.
  void set_bog(const std::string& title) const {
    set_homework(
        title, {{"game", "bog"}, {"options", {{"board", example_board}}}, {"goal", {{"unit", "right"}, {"count", 2}}}});
  }

  void replace_adas_card() const { call("POST", "/cards", {{"pupils", {ada().at("id")}}}); }
  Json ada() const { return call("GET", "").at("pupils").at(0); }

  // Signs Ada in for one run of a script.
  std::string as_ada(const std::string& lines) const { return script("Visitor", "card " + adas_code + "\n" + lines); }

  int64_t adas_devices() const { return ada().at("card").at("devices"); }

  // All that the client has stored.
  std::string stored() const {
    std::string all;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(home.path())) {
      if (entry.is_regular_file()) all += read_file(entry.path()).value_or("");
    }
    return all;
  }

  std::string class_id = teach_for_json({"class", "show"}).at("id");
  std::string adas_code;
  std::string adas_link;
};

}  // namespace ludus::test
