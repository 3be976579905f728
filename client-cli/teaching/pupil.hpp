#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client-cli/server/read_json.hpp"
#include "client-cli/text/layout.hpp"

namespace ludus::client::teaching {

struct Device {
  std::string id;
  std::string typed_name;
  std::string first_seen_at;
  bool confirmed = false;
};
BOOST_DESCRIBE_STRUCT(Device, (), (id, typed_name, first_seen_at, confirmed))

// How a pupil stands in the running activity. A figure that the game lacks, or that is hidden, is empty.
struct Play {
  std::optional<int64_t> table, done, total, score, mistakes, rank;
  std::string outcome;
};
BOOST_DESCRIBE_STRUCT(Play, (), (table, done, total, score, mistakes, rank, outcome))

struct Pupil {
  std::string id;
  std::string name;
  std::string shown_name;
  int64_t extra_time = 0;  // in per cent
  bool untimed = false;

  // A class gives these.
  Texts nicknames;
  std::vector<Device> devices;

  // A lesson gives these.
  std::string status;
  bool moving = false;
  std::optional<Device> device;
  std::optional<Play> play;

  // "50% more time", "no clock", or nothing.
  std::string describe_pace() const {
    if (untimed) return "no clock";
    return extra_time == 0 ? "" : std::to_string(extra_time) + "% more time";
  }
};
BOOST_DESCRIBE_STRUCT(Pupil, (),
                      (id, name, shown_name, extra_time, untimed, nicknames, devices, status, moving, device, play))

}  // namespace ludus::client::teaching
