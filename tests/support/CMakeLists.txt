ludus_library(ludus_test_support
  SOURCES process.cpp public_data.cpp server_process.cpp temp_folder.cpp
  PUBLIC ludus_protocol GTest::gtest)
# Only this file names the clone's folder, so that clones can share the compiled form of all the others.
set_source_files_properties(public_data.cpp PROPERTIES COMPILE_DEFINITIONS LUDUS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
