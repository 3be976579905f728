ludus_library(ludus_store
  SOURCES
    backups.cpp classes.cpp copies.cpp database.cpp devices.cpp dictionaries.cpp leaderboards.cpp lessons.cpp migrate.cpp players.cpp
    proposals.cpp pupil_data.cpp results.cpp rooms.cpp store.cpp targets.cpp vocabularies.cpp
  PUBLIC ludus_common Threads::Threads
  PRIVATE SQLite::SQLite3 spdlog::spdlog)

file(GLOB migrations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/migrations/*.sql")
ludus_embed(ludus_store migrations ${migrations})
