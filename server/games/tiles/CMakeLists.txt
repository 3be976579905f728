# Dracones, Parimpar and what they share.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
ludus_library(ludus_tiles SOURCES ${sources} PUBLIC ludus_game_base)
ludus_embed(ludus_tiles dracones_layouts
  "${PROJECT_SOURCE_DIR}/data/dracones/small.txt"
  "${PROJECT_SOURCE_DIR}/data/dracones/medium.txt"
  "${PROJECT_SOURCE_DIR}/data/dracones/standard.txt")
