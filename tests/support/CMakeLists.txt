ludus_library(ludus_test_support
  SOURCES process.cpp server_process.cpp temp_folder.cpp
  PUBLIC ludus_protocol GTest::gtest)
