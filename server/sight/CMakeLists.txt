gridfire_library(server_sight SOURCES field_of_view.cpp sight.cpp sightlines.cpp USES shared_world Threads::Threads)

# Fused multiply-adds would round differently from one processor to the next.
target_compile_options(server_sight PRIVATE -ffp-contract=off)
