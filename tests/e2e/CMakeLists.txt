ludus_test(server_e2e_test
  SOURCES browser_test.cpp crash_test.cpp network_test.cpp start_test.cpp wire.cpp
  LINK ludus_store)
add_dependencies(server_e2e_test ludus-server)
