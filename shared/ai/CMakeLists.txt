gridfire_library(shared_ai
  SOURCES cell_graph.cpp errands.cpp fighter.cpp follower.cpp footholds.cpp lookout.cpp mind.cpp navigation.cpp
          noise.cpp roam.cpp route.cpp sensor.cpp shortest_path.cpp steering.cpp sweep.cpp wander.cpp
  USES shared_game)
