gridfire_library(gridfire_base FOLDERS base)
gridfire_library(gridfire_codec FOLDERS codec LINKS gridfire_base)
gridfire_library(gridfire_model FOLDERS model LINKS gridfire_codec)
gridfire_library(gridfire_match FOLDERS match LINKS gridfire_model Threads::Threads)
gridfire_library(gridfire_present FOLDERS present LINKS gridfire_match)
gridfire_library(gridfire_devices FOLDERS devices LINKS gridfire_model)
gridfire_library(gridfire_goals FOLDERS goals LINKS gridfire_model)

gridfire_library(gridfire_arena FOLDERS games/arena games/arena/bot games/arena/design games/arena/motion
    games/arena/solver
    LINKS gridfire_match gridfire_devices gridfire_goals)
gridfire_library(gridfire_lasers FOLDERS games/lasers LINKS gridfire_match)
gridfire_library(gridfire_squads FOLDERS games/squads LINKS gridfire_match)
gridfire_library(gridfire_tanks FOLDERS games/tanks LINKS gridfire_match gridfire_devices gridfire_goals)
gridfire_library(gridfire_expedition FOLDERS games/expedition games/expedition/bot games/expedition/journal
    games/expedition/rules games/expedition/rules/quests games/expedition/rules/rooms games/expedition/scene
    LINKS gridfire_match gridfire_devices)
gridfire_library(gridfire_games LINKS gridfire_arena gridfire_lasers gridfire_squads gridfire_tanks gridfire_expedition)
target_sources(gridfire_games PRIVATE games/AllGames.cpp)

if(NOT GRIDFIRE_QT)
    add_custom_target(gridfire-libraries ALL DEPENDS gridfire_games gridfire_present)
    return()
endif()

gridfire_library(gridfire_store FOLDERS store store/import store/library store/progress store/formats store/formats/tiled
    LINKS gridfire_present Qt6::Core QuaZip::QuaZip PNG::PNG ZLIB::ZLIB PCH pch_core)
gridfire_embed(gridfire_store levels)

gridfire_library(gridfire_net MOC LIGHT FOLDERS net net/client net/line net/prediction net/reach net/server
    LINKS gridfire_store Qt6::Network PCH pch_core)
# Their compile flags would not fit the precompiled headers, and they need none.
target_include_directories(gridfire_net SYSTEM PRIVATE ${Network_INCLUDE_DIRS})
target_link_libraries(gridfire_net PRIVATE ${Network_LINK_LIBRARIES} ${NATPMP_LIBRARY})
