gridfire_test(server_e2e_test
  SOURCES hosted.cpp lifecycle_test.cpp operating_test.cpp
  USES client_link protocol_http protocol_query nlohmann_json::nlohmann_json
  PROGRAMS gridfire-server)
