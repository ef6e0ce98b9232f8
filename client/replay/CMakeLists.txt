gridfire_library(client_replay SOURCES replay.cpp screening.cpp USES client_ui protocol_replay)
