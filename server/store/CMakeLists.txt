ludus_library(ludus_store
  SOURCES
    backups.cpp class_export.cpp classes.cpp copies.cpp database.cpp devices.cpp dictionaries.cpp leaderboards.cpp lessons.cpp lists.cpp
    migrate.cpp players.cpp proposals.cpp pupil_data.cpp results.cpp rooms.cpp store.cpp targets.cpp
    draft.cpp erased_players.cpp erased_rooms.cpp erasure.cpp idle_players.cpp ledger.cpp scrub.cpp unused_bytes.cpp wiper.cpp
  PUBLIC ludus_common Threads::Threads
  PRIVATE ludus_protocol SQLite::SQLite3 spdlog::spdlog)

file(GLOB migrations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/migrations/*.sql")
ludus_embed(ludus_store migrations ${migrations})
