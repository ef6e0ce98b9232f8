gridfire_library(server_replication SOURCES interest.cpp replica.cpp survey.cpp USES server_match)
