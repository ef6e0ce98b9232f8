gridfire_program(frame-bench SOURCES frame_bench.cpp USES test_rig program)
