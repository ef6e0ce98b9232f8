gridfire_library(protocol_messages
  SOURCES compression.cpp map_codec.cpp notice.cpp packet.cpp request.cpp snapshot.cpp
  USES protocol_channel shared_game ZLIB::ZLIB)
gridfire_schemas(protocol_messages map message packet)
