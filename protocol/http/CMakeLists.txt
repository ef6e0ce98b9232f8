gridfire_library(protocol_http SOURCES client.cpp server.cpp websocket.cpp USES protocol_udp shared_text)
gridfire_cold(client.cpp server.cpp)
