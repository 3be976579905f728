ludus_library(ludus_target_word
  SOURCES computer.cpp deal.cpp options.cpp review.cpp rules.cpp solver.cpp target_word.cpp transcript.cpp view.cpp
  PUBLIC ludus_game_base)
