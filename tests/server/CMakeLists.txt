# These search through thousands of deals, which is too slow without optimisation.
ludus_library(ludus_tile_solvers SOURCES support/tile_solvers.cpp PUBLIC ludus_latin)
target_compile_options(ludus_tile_solvers PRIVATE -O2)

ludus_library(ludus_test_rig
  SOURCES support/client.cpp support/latin_table.cpp support/rig.cpp support/schemas.cpp
  PUBLIC ludus_api ludus_test_support ludus_tile_solvers GTest::gmock)
target_include_directories(ludus_test_rig SYSTEM PRIVATE "${LUDUS_VALIJSON_DIR}")

add_subdirectory(games)

ludus_test(school_test
  SOURCES
    school/activities_test.cpp
    school/chapters_test.cpp
    school/classes_test.cpp
    school/devices_test.cpp
    school/door_test.cpp
    school/encodings_test.cpp
    school/erasure_test.cpp
    school/led_test.cpp
    school/library_test.cpp
    school/lifetime_test.cpp
    school/marking_test.cpp
    school/pace_test.cpp
    school/paper_test.cpp
    school/privacy_test.cpp
    school/recovery_test.cpp
    school/report_answers_test.cpp
    school/report_blame_test.cpp
    school/reports_test.cpp
    school/screens_test.cpp
    school/standings_test.cpp
    school/syllabus_lessons_test.cpp
    school/syllabus_test.cpp
    school/teachers_test.cpp
    school/team_dealing_test.cpp
    school/team_scores_test.cpp
    school/teams_test.cpp
    school/together_test.cpp
    school/typed_privacy_test.cpp
    school/unruly_test.cpp
    school/walk/ledger.cpp
    school/walk/pupil_steps.cpp
    school/walk/report_checks.cpp
    school/walk/screen_checks.cpp
    school/walk/teacher_steps.cpp
    school/walk/walk_test.cpp
  LINK ludus_test_rig)

file(GLOB homework_tests CONFIGURE_DEPENDS homework/*.cpp)
ludus_test(homework_test SOURCES ${homework_tests} LINK ludus_test_rig)

ludus_test(server_test
  SOURCES
    api/access_test.cpp
    api/games_test.cpp
    api/leaderboard_test.cpp
    api/routes_test.cpp
    api/session_test.cpp
    api/site_test.cpp
    api/watching_test.cpp
    api/web_test.cpp
    net/fairness_test.cpp
    net/http_syntax_test.cpp
    net/peer_test.cpp
    net/sleep_test.cpp
    rooms/durability_test.cpp
    rooms/fair_play_test.cpp
    rooms/growth_test.cpp
    rooms/latecomers_test.cpp
    rooms/lobby_test.cpp
    rooms/public_names_test.cpp
    rooms/ranking_test.cpp
    rooms/retry_log_test.cpp
    rooms/time_test.cpp
    rooms/top_tens_test.cpp
    store/backups_test.cpp
    store/bests_test.cpp
    store/migrate_test.cpp
    store/player_limits_test.cpp
    store/released_files_test.cpp
    store/released_formats_test.cpp
    store/released_homework_test.cpp
    store/released_rooms_test.cpp
    store/rereading_test.cpp
    store/scrub_test.cpp
    store/storage_faults_test.cpp
    support/failing_disk.cpp
  LINK ludus_test_rig SQLite::SQLite3
  CASES ThenKilled ThenMended)
file(GLOB released_formats CONFIGURE_DEPENDS store/released/*.sql)
ludus_embed(server_test released_formats ${released_formats})
file(GLOB released_files CONFIGURE_DEPENDS store/released/*.db store/released/*.db-wal store/released/*.json)
ludus_embed(server_test released_files ${released_files})
