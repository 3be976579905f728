# Each library is made of whole folders.
foreach(folder IN ITEMS net server session text terminal ui games mode screens plain commands teaching subcommands)
  file(GLOB_RECURSE ${folder}_sources CONFIGURE_DEPENDS ${folder}/*.cpp)
endforeach()

ludus_library(ludus_client_net
  SOURCES ${net_sources}
  PUBLIC ludus_common Threads::Threads
  PRIVATE ludus_protocol ludus_url Boost::headers OpenSSL::SSL)
ludus_library(ludus_client_session
  SOURCES ${server_sources} ${session_sources} ${text_sources}
  PUBLIC ludus_client_net ludus_protocol Boost::headers)
ludus_library(ludus_client_ui
  SOURCES ${terminal_sources} ${ui_sources}
  PUBLIC ludus_client_session
  PRIVATE PkgConfig::ncursesw)
target_compile_definitions(ludus_client_ui PRIVATE NCURSES_NOMACROS)

# Each games/NAME/game.cpp defines `Game NAME::game()`, and all_games() is made of them.
file(GLOB game_files CONFIGURE_DEPENDS games/*/game.cpp)
foreach(game_file IN LISTS game_files)
  string(REGEX REPLACE ".*/([^/]+)/game.cpp" "\\1" game "${game_file}")
  string(APPEND game_declarations "namespace ${game} {\nGame game();\n}\n")
  string(APPEND game_calls "${game}::game(), ")
endforeach()
configure_file(games/all_games.cpp.in all_games.cpp @ONLY)
ludus_library(ludus_client_games
  SOURCES "${CMAKE_CURRENT_BINARY_DIR}/all_games.cpp" ${games_sources} ${mode_sources}
  PUBLIC ludus_client_ui
  PRIVATE ludus_latin)

ludus_library(ludus_client_screens SOURCES ${screens_sources} PUBLIC ludus_client_games)
ludus_library(ludus_client_plain SOURCES ${plain_sources} PUBLIC ludus_client_games)
ludus_library(ludus_client_commands SOURCES ${commands_sources} PUBLIC ludus_client_plain ludus_client_screens)
ludus_library(ludus_client_teaching SOURCES ${teaching_sources} PUBLIC ludus_client_games)

add_executable(ludus main.cpp ${subcommands_sources})
target_link_libraries(ludus PRIVATE ludus_client_commands ludus_client_teaching ludus_latin CLI11::CLI11)

# Called by one of these names, the program acts as that command.
foreach(command IN ITEMS bog mkdict mkindex)
  add_custom_command(TARGET ludus POST_BUILD
    COMMAND "${CMAKE_COMMAND}" -E create_symlink ludus "$<TARGET_FILE_DIR:ludus>/${command}")
endforeach()
