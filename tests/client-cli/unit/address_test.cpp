#include "client-cli/net/address.hpp"

#include <gmock/gmock.h>

namespace ludus::client {
namespace {

TEST(Address, ReadsEveryForm) {
  const std::map<std::string, std::string> forms{
      {"school", "school:7373"},
      {" School.Example:8000/ ", "school.example:8000"},
      {"10.0.0.2:81/ws", "10.0.0.2:81"},
      {"[::1]:9000", "[::1]:9000"},
      {"[::1]", "[::1]:7373"},
      {"fe80::2", "[fe80::2]:7373"},
      {"http://school", "school:80"},
      {"HTTP://school:7373/", "school:7373"},
      {"ws://[::1]:7373/ws/", "[::1]:7373"},
      {"[FE80::2%enP4s0]:81", "[fe80::2%enP4s0]:81"},
      {"wss://School/ws", "https://school"},
      {"https://[::1]:8443/", "https://[::1]:8443"},
  };
  for (const auto& [typed, expected] : forms) EXPECT_EQ(parse_address(typed).text(), expected) << typed;
}

TEST(Address, SaysWhatIsWrong) {
  const std::map<std::string, std::string> faults{
      {"[fe80::2%a b]", "HOST:PORT"},
      {"ftp://school", "must start with"},
      {"school/games", "no path"},
      {"ada@school", "HOST:PORT"},
      {"school%eth0", "HOST:PORT"},
      {"school:0", "port"},
      {"school:70000", "port"},
      {"school:65537", "port"},
      {"school:", "port"},
      {"", "HOST:PORT"},
      {"two words", "HOST:PORT"},
      {"[school]:1", "HOST:PORT"},
      {std::string("[::1\0x]", 7), "HOST:PORT"},
  };
  for (const auto& fault : faults) {
    EXPECT_THAT([&] { parse_address(fault.first); },
                testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr(fault.second)))
        << fault.first;
  }
}

}  // namespace
}  // namespace ludus::client
