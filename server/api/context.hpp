#pragma once

#include "protocol/refusal.hpp"
#include "server/api/metrics.hpp"
#include "server/api/site.hpp"
#include "server/api/web_files.hpp"
#include "server/api/wrong_guess_limit.hpp"
#include "server/hosting/hosted_rooms.hpp"
#include "server/runtime/limits.hpp"
#include "server/school/school.hpp"

namespace ludus::api {

// What requests and routes work on.
struct Context {
  Runtime& runtime;
  store::Store& store;
  words::WordBank& words;
  rooms::Rooms& rooms;
  hosting::HostedRooms& hosted;
  school::School& school;
  const Site& site;
  const WebFiles& web_files;
  const Limits& limits;
  store::Backups& backups;
  Metrics& metrics;
  WrongGuessLimit code_guesses{runtime, "room codes", limits.wrong_codes_per_minute};
  WrongGuessLimit card_guesses{runtime, "card codes", limits.wrong_codes_per_minute};
  WrongGuessLimit token_guesses{runtime, "tokens", limits.wrong_tokens_per_minute};
};

// The exception being handled, as a client is told of it. Faults of the server's own are logged.
Refusal current_refusal();

}  // namespace ludus::api
