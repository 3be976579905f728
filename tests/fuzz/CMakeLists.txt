ludus_library(ludus_fuzz_replay SOURCES replay.cpp PUBLIC ludus_common)

# ludus_fuzzer(NAME SOURCES file... LINK target... MUTANTS count) is a target that starts from seeds/NAME/ and
# dictionaries/NAME.dict. scripts/check/fuzz builds it with libFuzzer. In any other build it is the test Fuzz.NAME.
function(ludus_fuzzer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "MUTANTS" "SOURCES;LINK")
  add_executable(fuzz_${name} ${arg_SOURCES})
  target_link_libraries(fuzz_${name} PRIVATE ${arg_LINK})
  if(LUDUS_SANITIZE MATCHES fuzzer)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    target_link_libraries(fuzz_${name} PRIVATE ludus_fuzz_replay)
    ludus_command_test(Fuzz.${name}
      NEEDS fuzz_${name}
      COMMAND fuzz_${name} "${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name}" "${CMAKE_CURRENT_SOURCE_DIR}/dictionaries/${name}.dict"
              ${arg_MUTANTS} "${CMAKE_CURRENT_BINARY_DIR}/${name}.input")
  endif()
endfunction()

ludus_fuzzer(boardspec SOURCES boardspec.cpp LINK ludus_common MUTANTS 5000)
ludus_fuzzer(roster SOURCES roster.cpp LINK ludus_common MUTANTS 5000)
ludus_fuzzer(vocabulary SOURCES vocabulary.cpp LINK ludus_latin MUTANTS 1500)
ludus_fuzzer(word_lists SOURCES word_lists.cpp LINK ludus_common MUTANTS 5000)
if(LUDUS_SERVER)
  ludus_fuzzer(addresses SOURCES addresses.cpp "${PROJECT_SOURCE_DIR}/client-cli/net/address.cpp" LINK ludus_api ludus_url MUTANTS 5000)
  ludus_fuzzer(requests SOURCES requests.cpp ../support/temp_folder.cpp LINK ludus_api spdlog::spdlog MUTANTS 1000)
endif()
