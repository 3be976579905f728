add_subdirectory(games)
add_subdirectory(store)
add_subdirectory(rooms)
add_subdirectory(net)
add_subdirectory(api)

add_executable(ludus-server banner.cpp main.cpp server.cpp settings.cpp)
target_link_libraries(ludus-server PRIVATE ludus_api CLI11::CLI11 spdlog::spdlog)
ludus_embed(ludus-server notices "${LUDUS_SCOWL_NOTICE}")
