gridfire_library(server_net
  SOURCES bulletins.cpp command_queue.cpp connection.cpp door.cpp house_bots.cpp lobby.cpp rotation.cpp
          send_window.cpp server.cpp udp_gate.cpp
  USES server_replication protocol_secure Threads::Threads)
