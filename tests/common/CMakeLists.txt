ludus_test(common_test
  SOURCES
    csv_test.cpp
    decode_test.cpp
    dictionary_file_test.cpp
    files_test.cpp
    json_test.cpp
    latin_entries_test.cpp
    latin_forms_test.cpp
    names_test.cpp
    random_test.cpp
    roster_file_test.cpp
    solver_test.cpp
    tables_test.cpp
    target_file_test.cpp
    text_test.cpp
    word_list_test.cpp
  LINK ludus_latin rapidcheck)
