#include "protocol/refusal.hpp"

#include <gtest/gtest.h>

#include "protocol/fields.hpp"

namespace ludus {
namespace {

TEST(Refusals, FillTheirPlacesAndKeepTheTemplate) {
  const Json params = {{"room", "CDFH"}, {"most", 3}, {"games", {"bog", "dracones"}}};
  const Refusal refusal("full", "Room {room} holds {most}. Try {games}.", params);
  EXPECT_EQ(refusal.because("seats").to_json(), (Json{{"code", "full"},
                                                      {"message", "Room CDFH holds 3. Try bog, dracones."},
                                                      {"params", params},
                                                      {"template", "Room {room} holds {most}. Try {games}."},
                                                      {"reason", "seats"}}));
  EXPECT_EQ(Refusal::from_json(refusal.to_json()).to_json(), refusal.to_json());
}

TEST(Refusals, LeaveOtherBracesAndAUsersTextAlone) {
  const Refusal refusal("bad_name", R"({name} is not {"a": 1}, {x} or {most} {)", {{"name", "{most}"}, {"most", 2}});
  EXPECT_STREQ(refusal.what(), R"({most} is not {"a": 1}, {x} or 2 {)");
  EXPECT_EQ(Refusal("paused", "Wait {x}.").to_json(),
            (Json{{"code", "paused"}, {"message", "Wait {x}."}, {"params", Json::object()}}));
}

TEST(Refusals, NameTheOptionAtFault) {
  const Json options = {{"size", 9}};
  try {
    Fields::of_options(options).integer("size", 4, 5);
    FAIL() << "9 was accepted";
  } catch (const Refusal& refusal) {
    EXPECT_STREQ(refusal.what(), "The option \"size\" must be a whole number from 4 to 5.");
    EXPECT_EQ(refusal.params(), (Json{{"option", "size"}, {"min", 4}, {"max", 5}}));
  }
}

}  // namespace
}  // namespace ludus
