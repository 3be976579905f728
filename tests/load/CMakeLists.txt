# A short run of the check that `scripts/check/load crashes` makes at length, and proof that it can fail.
set(crashes ludus-load --server $<TARGET_FILE:ludus-server> crashes --parties 8 --largest-room 4 --most-actions 60)
add_test(NAME Crashes.LoseNothing COMMAND ${crashes} --rounds 4)
add_test(NAME Crashes.TheLedgerNoticesALoss COMMAND ${crashes} --rounds 2 --sabotage old-database)
set_tests_properties(Crashes.TheLedgerNoticesALoss PROPERTIES PASS_REGULAR_EXPRESSION "FAILED: [^\n]* lost")
set_tests_properties(Crashes.LoseNothing Crashes.TheLedgerNoticesALoss PROPERTIES LABELS load TIMEOUT 600)
