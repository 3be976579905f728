#include "client-cli/session/profiles.hpp"

#include <gmock/gmock.h>

#include "tests/support/temp_folder.hpp"

namespace ludus::client {
namespace {

class Profiles : public testing::Test {
 protected:
  void remember(const Profile& profile) const { store.claim_named(profile.name).save(profile); }

  test::TempFolder folder;
  ProfileStore store{folder.path()};
};

TEST_F(Profiles, ANameFindsItsOwnTokenAndNoOther) {
  remember({.name = "Ada", .token = "a"});
  EXPECT_EQ(store.claim_named("Bob").profile().token, "");
  EXPECT_EQ(store.claim_named("ada").profile().token, "a");
}

TEST_F(Profiles, NoNameFindsACardsSignIn) {
  store.claim_new({.name = "Ada", .token = "card", .started_as = "Ada", .stake = Stake::game, .has_card = true});
  EXPECT_FALSE(store.claim_known("Ada"));
  EXPECT_EQ(store.claim_named("Ada").profile().token, "");
}

TEST_F(Profiles, ACardComesFirstUntilItIsForgotten) {
  store.claim_new({.name = "Ada", .token = "card", .has_card = true});
  remember({.name = "Bob", .token = "b", .stake = Stake::game});
  EXPECT_EQ(store.claim_any().value().profile().token, "card");
  store.forget_cards();
  EXPECT_EQ(store.claim_any().value().profile().token, "b");
}

TEST_F(Profiles, AHeldSlotIsNotGivenOutTwice) {
  remember({.name = "Ada", .token = "a"});
  const auto first = store.claim_any();
  ASSERT_TRUE(first);
  EXPECT_FALSE(store.claim_any());
  EXPECT_EQ(store.claim_named("Ada").profile().token, "");
}

TEST_F(Profiles, ThePlayerInARunningGameComesBackFirst) {
  remember({.name = "Ada", .stake = Stake::game});
  remember({.name = "Bob", .stake = Stake::room});
  remember({.name = "Cy"});
  EXPECT_EQ(store.claim_any()->profile().name, "Ada");
}

TEST_F(Profiles, APlayerWhoHadToTakeAnotherNameComesBackUnderTheFirst) {
  remember({.name = "Ada B", .token = "b", .started_as = "Ada", .stake = Stake::game});
  EXPECT_EQ(store.claim_named("Ada").profile().token, "b");
}

TEST_F(Profiles, GuestsComeBackWithTheirOwner) {
  remember({.name = "Ada", .stake = Stake::room});
  remember({.name = "Bob", .stake = Stake::game, .guest_of = 1});
  EXPECT_EQ(store.claim_any()->profile().name, "Ada");
  EXPECT_EQ(store.claim_guests_of(1).at(0).profile().name, "Bob");
  EXPECT_TRUE(store.claim_guests_of(2).empty());
}

TEST_F(Profiles, ADamagedFileIsUsedAfreshAndKeptPrivate) {
  using std::filesystem::perms;
  for (const char* damage : {"{\"name\": ", "[1]", R"({"name": 7})"}) {
    write_private_file(folder.path() / "1.json", damage);
    EXPECT_FALSE(store.claim_any());
    EXPECT_EQ(store.claim_named("Ada").number(), 1);
  }
  EXPECT_EQ(std::filesystem::status(folder.path() / "1.json").permissions(), perms::owner_read | perms::owner_write);
}

TEST_F(Profiles, AnUnusableFolderDoesNotStopPlay) {
  write_private_file(folder.path() / "file", "");
  const ProfileSlot slot = ProfileStore(folder.path() / "file" / "players").claim_named("Ada");
  EXPECT_EQ(slot.profile().name, "Ada");
  EXPECT_THAT(slot.problem(), testing::HasSubstr("will not be remembered"));
}

}  // namespace
}  // namespace ludus::client
