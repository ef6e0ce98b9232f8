gridfire_library(bot_harness SOURCES harness.cpp sparring.cpp USES client_bots server_net maps_formats)

# For a bot of your own, copy the source and this line.
gridfire_program(example-bot SOURCES example_bot.cpp USES bot_harness)
