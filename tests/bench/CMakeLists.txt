# The programs behind scripts/bench. They are built only when they are asked for.
gridfire_program(gridfire-bench Bench.cpp LINKS gridfire_gui_support PCH pch_widgets)
target_sources(gridfire-bench PRIVATE Compare.cpp Frames.cpp)
gridfire_program(gridfire-net-bench network/main.cpp FOLDERS network LINKS gridfire_net_support PCH pch_core)
gridfire_program(gridfire-slow-line SlowProxy.cpp LINKS gridfire_net_support PCH pch_core)
gridfire_program(gridfire-ticks Ticks.cpp LINKS gridfire_test_support PCH pch_core)
gridfire_program(gridfire-lasers-bench Lasers.cpp LINKS gridfire_test_support PCH pch_core)
gridfire_program(gridfire-tanks-bench Tanks.cpp LINKS gridfire_test_support PCH pch_core)
gridfire_program(gridfire-expedition-bench Expedition.cpp LINKS gridfire_test_support PCH pch_core)
