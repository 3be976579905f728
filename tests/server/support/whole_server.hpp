#pragma once

#include "server/api/api.hpp"

namespace ludus::test {

// All parts of the server but its sockets. It keeps references to what it is given.
struct WholeServer {
  static constexpr const char* admin_token = "sesame";

  WholeServer(Runtime& runtime, const std::filesystem::path& database, const hosting::RoomSettings& settings,
              const api::Site& site, const api::WebFiles& web_files, const Limits& limits)
      : store(runtime, database),
        words(store.loading([&] { return words::WordBank(runtime, store, settings.solo); })),
        rooms(store.loading([&] { return rooms::Rooms(runtime, store, words); })),
        hosted(store.loading([&] { return hosting::HostedRooms(rooms, settings); })),
        school(store.loading([&] { return school::School(rooms, hosted.competition()); })),
        backups(runtime, store, store::usual_daily_copies),
        metrics(store, backups, rooms, [] { return net::Traffic(); }),
        api({runtime, store, words, rooms, hosted, school, site, web_files, limits, backups, metrics}, admin_token) {
    store.loading([&] { rooms.require_all_restored(); });
  }

  void tick() {
    rooms.tick();
    hosted.tick();
    school.tick();
  }

  store::Store store;
  words::WordBank words;
  rooms::Rooms rooms;
  hosting::HostedRooms hosted;
  school::School school;
  store::Backups backups;
  api::Metrics metrics;
  api::Api api;
};

}  // namespace ludus::test
