#pragma once

#include "protocol/refusal.hpp"
#include "server/api/site.hpp"
#include "server/api/web_files.hpp"
#include "server/school/school.hpp"

namespace ludus::api {

// What requests and routes work on.
struct Context {
  Runtime& runtime;
  store::Store& store;
  rooms::Rooms& rooms;
  school::School& school;
  const Site& site;
  const WebFiles& web_files;
};

// The exception being handled, as a client is told of it. Faults of the server's own are logged.
Refusal current_refusal();

}  // namespace ludus::api
