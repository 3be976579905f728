# A short run of the check that `scripts/check/load crashes` makes at length, and proof that it can fail.
set(crashes ludus-load --server $<TARGET_FILE:ludus-server> crashes --parties 8 --largest-room 4 --most-actions 60)
add_test(NAME Crashes.LoseNothing COMMAND ${crashes} --rounds 4)
add_test(NAME Crashes.TheLedgerNoticesALoss COMMAND ${crashes} --rounds 2 --sabotage old-database)
set_tests_properties(Crashes.TheLedgerNoticesALoss PROPERTIES PASS_REGULAR_EXPRESSION "FAILED: [^\n]* lost")
set_tests_properties(Crashes.LoseNothing Crashes.TheLedgerNoticesALoss PROPERTIES LABELS load TIMEOUT 600)

# The benchmarks check every answer too. These runs are too short to measure anything.
function(benchmark_runs name)
  add_test(NAME Benchmarks.${name} COMMAND ludus-load --server $<TARGET_FILE:ludus-server> ${ARGN})
  set_tests_properties(Benchmarks.${name} PROPERTIES LABELS load TIMEOUT 600)
endfunction()
benchmark_runs(Moves moves --rooms 100 --rounds 1 --seconds 1 --warm-up 0)
benchmark_runs(District district --players 24 --seconds 2 --pace-ms 300)
benchmark_runs(Leaderboards leaderboards --results 1000 --seconds 1)
