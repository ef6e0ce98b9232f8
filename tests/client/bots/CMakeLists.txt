gridfire_test(bots_test
  SOURCES crowd_test.cpp figures_test.cpp report_test.cpp squad_test.cpp
  USES client_bots test_simulation)
