gridfire_library(client_core
  SOURCES client.cpp map_store.cpp pacer.cpp playback.cpp prediction.cpp
  USES protocol_messages shared_ai)
