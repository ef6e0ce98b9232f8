gridfire_library(client_link
  SOURCES secure_client.cpp server_address.cpp udp_client.cpp websocket_client.cpp
  USES client_core protocol_http)
