set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
# -Og compiles as quickly as -O0, and runs much faster under the sanitizers. Line tables are all that their reports need,
# and full debug information doubles the build time.
set(CMAKE_CXX_FLAGS_CHECK "-Og -g1 -D_GLIBCXX_ASSERTIONS")

# Most compile time goes to the JSON, Asio and Beast headers, so each target is compiled as one unit. File-local names
# must therefore be unique within a target.
option(CMAKE_UNITY_BUILD "Compile each target as one unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers "-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=")
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  # It fires on any look-up that takes a temporary key and returns a reference.
  add_compile_options(-Wno-dangling-reference)
endif()
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  # The Bog solver counts bits at every step. Processors have had an instruction for that since 2008.
  add_compile_options(-mpopcnt)
endif()
if(LUDUS_TESTS)
  add_compile_options(-Werror)
  # Every clone shares the cache. ccache hashes the preprocessor's output, comments and all, and so sees every header
  # that the compiler would, and every comment that silences a warning.
  find_program(LUDUS_CCACHE ccache REQUIRED)
  set(CMAKE_CXX_COMPILER_LAUNCHER
      env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NODIRECT=1 CCACHE_COMMENTS=1 "${LUDUS_CCACHE}")
endif()
if(LUDUS_SANITIZE)
  add_compile_options(-fsanitize=${LUDUS_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  # The check of dynamic types opens a pipe, so it raises a false alarm in the tests that run out of open files.
  add_compile_options(-fno-sanitize=vptr)
  add_link_options(-fsanitize=${LUDUS_SANITIZE})
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=lld LUDUS_HAS_LLD)
if(LUDUS_HAS_LLD)
  add_link_options(-fuse-ld=lld)
endif()
