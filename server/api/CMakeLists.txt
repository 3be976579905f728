ludus_library(ludus_api
  SOURCES
    api.cpp
    calendar.cpp
    dictionary_routes.cpp
    http.cpp
    leaderboard_routes.cpp
    level_requests.cpp
    proposal_routes.cpp
    requests.cpp
    routes.cpp
    session.cpp
    target_routes.cpp
    vocabulary_routes.cpp
  PUBLIC ludus_net ludus_rooms
  PRIVATE spdlog::spdlog)
