gridfire_test(server_ops_test
  SOURCES admin_test.cpp fleet_test.cpp settings_test.cpp
  USES server_ops test_simulation)
