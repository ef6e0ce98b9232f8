gridfire_test(audio_test SOURCES audio_test.cpp USES client_audio)
