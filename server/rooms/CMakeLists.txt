ludus_library(ludus_rooms
  SOURCES
    boards_in_play.cpp
    player_limits.cpp
    players.cpp
    pushes.cpp
    retry_log.cpp
    room_absence.cpp
    room_code.cpp
    room_commit.cpp
    room_deal.cpp
    room_fair_play.cpp
    room_lesson.cpp
    room_requests.cpp
    room_restore.cpp
    room_state.cpp
    room_time.cpp
    rooms.cpp
    roster.cpp
    roster_host.cpp
    roster_queue.cpp
    standings.cpp
    time_off_clock.cpp
    timing.cpp
    top_tens.cpp
    views.cpp
  PUBLIC ludus_words
  PRIVATE spdlog::spdlog)
