#include "protocol/json.hpp"
#include "tests/client-cli/end_to_end/fixture.hpp"

namespace ludus::test {
namespace {

class BogAdmin : public WithServer {
 protected:
  Finished manage(Strings arguments, std::string_view input = "") const {
    arguments.insert(arguments.begin(), {"admin", "--token", ServerProcess::admin_token});
    return run(client(std::move(arguments)), input);
  }
};

TEST_F(BogAdmin, ReplacesExportsAndRestoresTheDictionary) {
  EXPECT_EQ(
      manage({"dictionary", "replace", "-"}, "vat\nRome\nbat\n").output,
      "Dropped 1 name: \"Rome\" on line 2.\nBog uses a custom dictionary of 2 words, and 0 approved proposals.\n");
  EXPECT_EQ(manage({"dictionary", "export"}).output, "bat\nvat\n");
  EXPECT_EQ(parse_json(manage({"dictionary", "show", "--json"}).output).at("words"), 2);
  EXPECT_THAT(manage({"dictionary", "replace", "-"}), testing::FieldsAre(1, "", HasSubstr("list is empty")));
  EXPECT_THAT(manage({"dictionary", "restore"}).output, HasSubstr("built-in"));
}

TEST_F(BogAdmin, ListsApprovesRejectsAndRemovesProposals) {
  EXPECT_EQ(manage({"proposals", "list"}).output, "There are no pending words.\n");
  run(client({"bog", "acdtcreovbioatwl"}), "/propose acdt\n/propose cdt\n/done\n");
  EXPECT_THAT(manage({"proposals", "list"}).output, testing::ContainsRegex("acdt +pending +proposed 1 time"));
  EXPECT_THAT(manage({"proposals", "approve", "nope", "a/b", "ACDT"}),
              testing::FieldsAre(1, "ACDT is approved.\n", HasSubstr("Nobody has proposed \"nope\"")));
  EXPECT_EQ(manage({"proposals", "reject", "cdt"}).output, "CDT is rejected.\n");
  EXPECT_EQ(parse_json(manage({"proposals", "list", "all", "--json"}).output).at("proposals").size(), 2U);
  EXPECT_THAT(manage({"proposals", "remove", "acdt", "cdt"}),
              testing::FieldsAre(0, "ACDT is removed.\nCDT is removed.\n", ""));
}

}  // namespace
}  // namespace ludus::test
