# The contract has cases for every game, and each game has a folder of its name.
file(GLOB folders RELATIVE "${PROJECT_SOURCE_DIR}/server/games" CONFIGURE_DEPENDS
     "${PROJECT_SOURCE_DIR}/server/games/*" "${PROJECT_SOURCE_DIR}/server/games/*/*")
list(FILTER folders EXCLUDE REGEX "\\.")
ludus_test(contract_test SOURCES adapter_test.cpp contract_test.cpp LINK ludus_test_rig CASES ${folders})

# Each game's folder is a program of its own, so that a change to its headers does not rebuild the others' tests.
function(ludus_game_test folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  ludus_test(${folder}_test SOURCES ${sources} LINK ludus_test_rig ${ARGN})
endfunction()

ludus_game_test(bog)
ludus_game_test(target_word ludus_probe_counts)
ludus_game_test(tiles)
ludus_game_test(verba)
