gridfire_library(protocol_channel SOURCES lossy_link.cpp reliable_stream.cpp USES shared_math)
