file(GLOB sources CONFIGURE_DEPENDS *.cpp)
ludus_library(ludus_store SOURCES ${sources}
  PUBLIC ludus_common Threads::Threads
  PRIVATE ludus_protocol SQLite::SQLite3 spdlog::spdlog)

file(GLOB migrations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/migrations/*.sql")
ludus_embed(ludus_store migrations ${migrations})
