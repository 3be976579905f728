pkg_check_modules(vterm REQUIRED IMPORTED_TARGET vterm)

ludus_test(client_unit_tests
  SOURCES
    unit/address_test.cpp
    unit/bog_play_test.cpp
    unit/bog_results_test.cpp
    unit/drawing_test.cpp
    unit/homework_test.cpp
    unit/join_links_test.cpp
    unit/late_keys_test.cpp
    unit/latin_input_test.cpp
    unit/lesson_test.cpp
    unit/list_text_test.cpp
    unit/options_test.cpp
    unit/player_test.cpp
    unit/profiles_test.cpp
    unit/sentences_test.cpp
    unit/teaching_test.cpp
    unit/text_test.cpp
    unit/tile_screen_test.cpp
    unit/typed_screen_test.cpp
    unit/verba_screen_test.cpp
    unit/verba_sentences_test.cpp
  LINK ludus_client_teaching)

ludus_test(client_end_to_end_tests
  SOURCES
    end_to_end/admin_test.cpp
    end_to_end/backup_test.cpp
    end_to_end/bog_admin_test.cpp
    end_to_end/bog_class_test.cpp
    end_to_end/bog_plain_test.cpp
    end_to_end/bog_screen_test.cpp
    end_to_end/class_admin_test.cpp
    end_to_end/classic_test.cpp
    end_to_end/device_admin_test.cpp
    end_to_end/fixture.cpp
    end_to_end/full_screen_test.cpp
    end_to_end/homework_plain_test.cpp
    end_to_end/homework_screen_test.cpp
    end_to_end/keyboard_test.cpp
    end_to_end/latin_commands_test.cpp
    end_to_end/latin_plain_test.cpp
    end_to_end/latin_screen_test.cpp
    end_to_end/lesson_plain_test.cpp
    end_to_end/lesson_screen_test.cpp
    end_to_end/list_admin_test.cpp
    end_to_end/lobby_test.cpp
    end_to_end/plain_test.cpp
    end_to_end/pseudo_terminal.cpp
    end_to_end/server_choice_test.cpp
    end_to_end/terminal_test.cpp
    end_to_end/top_test.cpp
    end_to_end/verba_plain_test.cpp
    end_to_end/verba_screen_test.cpp
    ../e2e/wire.cpp
  LINK PkgConfig::vterm)
add_dependencies(client_end_to_end_tests ludus)
if(LUDUS_SERVER)
  add_dependencies(client_end_to_end_tests ludus-server)
endif()
