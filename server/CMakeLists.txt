add_subdirectory(games)
add_subdirectory(store)
add_subdirectory(words)
add_subdirectory(rooms)
add_subdirectory(school)
add_subdirectory(net)
add_subdirectory(api)

add_executable(ludus-server banner.cpp log.cpp main.cpp secrets.cpp server.cpp settings.cpp shared_disk.cpp upkeep.cpp)
# Linking mimalloc makes it the allocator, unless a sanitizer brings its own. Moves are cheaper with it.
target_link_libraries(ludus-server PRIVATE ludus_api CLI11::CLI11 mimalloc spdlog::spdlog SQLite::SQLite3)
ludus_embed(ludus-server notices "${LUDUS_NOTICES}")
ludus_embed(ludus-server web_bundle "${LUDUS_WEB_BUNDLE}")
add_dependencies(ludus-server ludus_web)
