ludus_library(ludus_test_support
  SOURCES process.cpp server_process.cpp temp_folder.cpp
  PUBLIC ludus_protocol GTest::gtest)
target_compile_definitions(ludus_test_support PUBLIC LUDUS_PUBLIC_DATA="${PROJECT_SOURCE_DIR}/../shared")
