gridfire_library(protocol_udp
  SOURCES datagram_io.cpp socket.cpp
  USES protocol_secure shared_text Boost::headers fmt::fmt Threads::Threads)
