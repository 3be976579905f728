# The games, in the order in which clients offer them. Each name is a namespace with a `game_type()`.
set(games target_word bog dracones parimpar verba)

set(word_data "${PROJECT_SOURCE_DIR}/data/words")
set(word_lists common.txt dictionary.txt offensive.txt targets.txt unfit.txt)
list(TRANSFORM word_lists PREPEND "${CMAKE_CURRENT_BINARY_DIR}/")
file(GLOB our_lists CONFIGURE_DEPENDS "${word_data}/*.txt")
add_custom_command(
  OUTPUT ${word_lists}
  COMMAND "${PROJECT_SOURCE_DIR}/scripts/lib/make-word-lists" "${LUDUS_SCOWL_DIR}" "${word_data}" "${CMAKE_CURRENT_BINARY_DIR}"
  DEPENDS "${PROJECT_SOURCE_DIR}/scripts/lib/make-word-lists" ${our_lists}
  COMMENT "Making the word lists from SCOWL"
  VERBATIM)

ludus_library(ludus_game_base
  SOURCES aiming.cpp changes.cpp chapters.cpp description.cpp dictionary.cpp game.cpp latin_gloss.cpp latin_options.cpp latin_words.cpp
          library.cpp option_table.cpp options.cpp
  PUBLIC ludus_latin ludus_protocol)
ludus_embed(ludus_game_base word_lists ${word_lists})

# Each folder is a game or a pair of them, and a target of its own, so that a change to one does not rebuild the others.
ludus_library(ludus_games SOURCES catalogue.cpp PUBLIC ludus_game_base)
foreach(game IN LISTS games)
  string(APPEND declarations "namespace ${game} { const GameType& game_type(); }\n")
  string(APPEND types "&${game}::game_type(), ")
endforeach()
configure_file(game_list.hpp.in game_list.hpp @ONLY)
target_include_directories(ludus_games PRIVATE "${PROJECT_BINARY_DIR}")
file(GLOB game_lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(game_list IN LISTS game_lists)
  cmake_path(GET game_list PARENT_PATH folder)
  cmake_path(GET folder FILENAME game)
  add_subdirectory(${game})
  target_link_libraries(ludus_games PUBLIC ludus_${game})
endforeach()
