set(load NEEDS ludus-load ludus-server COMMAND ludus-load --server $<TARGET_FILE:ludus-server>)

# A short run of the check that `scripts/check/load crashes` makes at length, and proof that it can fail.
set(crashes ${load} crashes --parties 8 --largest-room 4 --most-actions 60)
ludus_command_test(Crashes.LoseNothing ${crashes} --rounds 4)
ludus_command_test(Crashes.TheLedgerNoticesALoss ${crashes} --rounds 2 --sabotage old-database
                   PROPERTIES PASS_REGULAR_EXPRESSION "FAILED: [^\n]* lost")

# The first lessons of `scripts/bench weaknesses`, with the same targets.
ludus_command_test(Reports.FindPlantedWeaknesses NEEDS bench_weaknesses COMMAND bench_weaknesses 20)

# The benchmarks check every answer too. These runs are too short to measure anything.
ludus_command_test(Benchmarks.Moves ${load} moves --rooms 100 --rounds 1 --seconds 1 --warm-up 0)
ludus_command_test(Benchmarks.District ${load} district --players 24 --seconds 2 --pace-ms 300)
ludus_command_test(Benchmarks.Leaderboards ${load} leaderboards --results 1000 --seconds 1)
