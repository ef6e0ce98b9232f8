gridfire_test(protocol_test
  SOURCES channel_test.cpp http_test.cpp messages_test.cpp query_test.cpp secure_test.cpp
  USES protocol_http protocol_messages protocol_query protocol_secure nlohmann_json::nlohmann_json)

# The system's Python, which is the one that sees the system's packages.
if(LINUX)
  add_test(NAME PythonClient.JoinsAndMovesByTheProtocolPageAlone
    COMMAND /usr/bin/python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/python/client_test.py" $<TARGET_FILE:gridfire-server>)
endif()
