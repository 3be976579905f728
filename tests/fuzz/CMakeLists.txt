# ludus_fuzzer(NAME SOURCES file... LINK target...) is the target that scripts/check/fuzz calls NAME. It starts from
# seeds/NAME/ and dictionaries/NAME.dict. In a build without libFuzzer it is only compiled and linted.
function(ludus_fuzzer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
  if(LUDUS_SANITIZE MATCHES fuzzer)
    add_executable(fuzz_${name} ${arg_SOURCES})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} STATIC ${arg_SOURCES})
  endif()
  target_link_libraries(fuzz_${name} PRIVATE ${arg_LINK})
endfunction()

ludus_fuzzer(boardspec SOURCES boardspec.cpp LINK ludus_common)
ludus_fuzzer(roster SOURCES roster.cpp LINK ludus_common)
ludus_fuzzer(vocabulary SOURCES vocabulary.cpp LINK ludus_latin)
ludus_fuzzer(word_lists SOURCES word_lists.cpp LINK ludus_common)
if(LUDUS_SERVER)
  ludus_fuzzer(addresses SOURCES addresses.cpp "${PROJECT_SOURCE_DIR}/client-cli/net/address.cpp" LINK ludus_api)
  ludus_fuzzer(requests SOURCES requests.cpp ../support/temp_folder.cpp LINK ludus_api spdlog::spdlog)
endif()

if(LUDUS_SANITIZE MATCHES fuzzer)
  # These compile quickly, and run several times as fast for it.
  foreach(target IN ITEMS ludus_common fuzz_boardspec fuzz_roster fuzz_vocabulary fuzz_word_lists)
    target_compile_options(${target} PRIVATE -O1)
  endforeach()
endif()
