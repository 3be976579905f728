ludus_library(ludus_rooms
  SOURCES
    dictionary_loader.cpp
    players.cpp
    proposals.cpp
    pushes.cpp
    retry_log.cpp
    room_code.cpp
    room_commit.cpp
    room_deal.cpp
    room_lesson.cpp
    room_requests.cpp
    room_restore.cpp
    room_state.cpp
    room_time.cpp
    rooms.cpp
    roster.cpp
    standings.cpp
    target_lists.cpp
    views.cpp
    vocabularies.cpp
  PUBLIC ludus_games ludus_store
  PRIVATE spdlog::spdlog)
