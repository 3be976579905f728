ludus_library(ludus_bog
  SOURCES bog.cpp deal.cpp options.cpp proposals.cpp rules.cpp transcript.cpp view.cpp
  PUBLIC ludus_game_base)
