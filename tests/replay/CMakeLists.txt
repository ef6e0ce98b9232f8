gridfire_test(replay_test SOURCES replay_test.cpp USES server_record client_replay test_rig)
