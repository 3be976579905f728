ludus_test(common_test
  SOURCES files_test.cpp json_test.cpp random_test.cpp text_test.cpp word_file_test.cpp
  LINK rapidcheck)
