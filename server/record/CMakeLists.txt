gridfire_library(server_record SOURCES archive.cpp recorder.cpp USES server_match protocol_replay Threads::Threads)
