ludus_library(ludus_api
  SOURCES
    api.cpp
    calendar.cpp
    dictionary_routes.cpp
    http.cpp
    invitation_routes.cpp
    leaderboard_routes.cpp
    level_requests.cpp
    negotiation.cpp
    origin.cpp
    proposal_routes.cpp
    qr_code.cpp
    requests.cpp
    routes.cpp
    session.cpp
    site.cpp
    target_routes.cpp
    vocabulary_routes.cpp
    web_files.cpp
    web_routes.cpp
  PUBLIC ludus_net ludus_rooms
  PRIVATE PkgConfig::qrcodegencpp spdlog::spdlog)
