gridfire_test(web_test
  SOURCES slow_link_test.cpp web_port_test.cpp
  USES server_web client_link maps_formats
  PROGRAMS gridfire-server gridfire-bots)

gridfire_program(witness SOURCES witness.cpp USES client_link)
