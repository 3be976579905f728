ludus_library(ludus_client_net
  SOURCES net/address.cpp net/event_loop.cpp net/http.cpp net/link.cpp net/search.cpp net/socket.cpp net/tls.cpp
  PUBLIC ludus_common Threads::Threads
  PRIVATE ludus_protocol ludus_url Boost::headers OpenSSL::SSL)

ludus_library(ludus_client_session
  SOURCES
    server/admin_token.cpp
    server/descriptions.cpp
    server/join_links.cpp
    server/leaderboard_formats.cpp
    server/leaderboards.cpp
    server/private_server.cpp
    server/server.cpp
    session/diagnostics.cpp
    session/lesson.cpp
    session/lobby_links.cpp
    session/named_files.cpp
    session/party.cpp
    session/player.cpp
    session/profiles.cpp
    session/quick_start.cpp
    session/reading_choices.cpp
    session/room.cpp
    session/room_news.cpp
    session/session.cpp
    session/transcript_file.cpp
    session/vocabularies.cpp
    text/layout.cpp
    text/list_text.cpp
    text/phrases.cpp
  PUBLIC ludus_client_net ludus_protocol Boost::headers)

ludus_library(ludus_client_ui
  SOURCES
    terminal/crash_guard.cpp terminal/input.cpp terminal/terminal.cpp ui/big_letters.cpp
    ui/canvas.cpp ui/join_card.cpp ui/late_keys.cpp ui/lists.cpp ui/text_area.cpp ui/widgets.cpp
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
file(GLOB_RECURSE game_sources CONFIGURE_DEPENDS games/*.cpp)
ludus_library(ludus_client_games
  SOURCES ${game_sources} "${CMAKE_CURRENT_BINARY_DIR}/all_games.cpp" mode/mode.cpp
  PUBLIC ludus_client_ui
  PRIVATE ludus_latin)

ludus_library(ludus_client_screens
  SOURCES
    screens/app.cpp
    screens/dialogs.cpp
    screens/form.cpp
    screens/frame.cpp
    screens/full_screen.cpp
    screens/lesson_wait.cpp
    screens/level_editor.cpp
    screens/list_editor.cpp
    screens/lobby.cpp
    screens/main_menu.cpp
    screens/option_field.cpp
    screens/options_form.cpp
    screens/pages.cpp
    screens/qr_page.cpp
    screens/results.cpp
    screens/room_list.cpp
    screens/seats.cpp
    screens/starting.cpp
    screens/top_tens.cpp
    screens/welcome.cpp
  PUBLIC ludus_client_games)

ludus_library(ludus_client_plain
  SOURCES plain/actions.cpp plain/console.cpp plain/latin_actions.cpp plain/narrator.cpp plain/plain.cpp
  PUBLIC ludus_client_games)

ludus_library(ludus_client_teaching
  SOURCES teaching/answers.cpp teaching/class_text.cpp teaching/lesson_text.cpp teaching/report_text.cpp
  PUBLIC ludus_client_games)

ludus_library(ludus_client_commands
  SOURCES commands/actions.cpp commands/table.cpp
  PUBLIC ludus_client_plain ludus_client_screens)

file(GLOB subcommand_sources CONFIGURE_DEPENDS subcommands/*.cpp)
add_executable(ludus main.cpp ${subcommand_sources})
target_link_libraries(ludus PRIVATE ludus_client_commands ludus_client_teaching ludus_latin CLI11::CLI11)

# Called by one of these names, the program acts as that command.
foreach(command IN ITEMS bog mkdict mkindex)
  add_custom_command(TARGET ludus POST_BUILD
    COMMAND "${CMAKE_COMMAND}" -E create_symlink ludus "$<TARGET_FILE_DIR:ludus>/${command}")
endforeach()
