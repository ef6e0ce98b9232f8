gridfire_library(protocol_replay SOURCES reel.cpp replay_file.cpp USES protocol_messages)
gridfire_schemas(protocol_replay replay)
