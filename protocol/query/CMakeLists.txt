gridfire_library(protocol_query SOURCES a2s.cpp responder.cpp USES protocol_secure protocol_messages fmt::fmt)
