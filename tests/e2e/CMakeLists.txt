ludus_test(server_e2e_test
  SOURCES browser_test.cpp crash_test.cpp limits_test.cpp network_test.cpp signals_test.cpp start_test.cpp
    upkeep_test.cpp wire.cpp
  LINK ludus_net ludus_store)
add_dependencies(server_e2e_test ludus-server)
