gridfire_library(gridfire_base FOLDERS base)
gridfire_library(gridfire_model FOLDERS model LINKS gridfire_base)
gridfire_library(gridfire_match FOLDERS match LINKS gridfire_model Threads::Threads)

gridfire_library(gridfire_arena FOLDERS games/arena games/arena/bot LINKS gridfire_model)
gridfire_library(gridfire_lasers FOLDERS games/lasers games/lasers/bot LINKS gridfire_model)
gridfire_library(gridfire_squads FOLDERS games/squads games/squads/bot LINKS gridfire_model)
gridfire_library(gridfire_tanks FOLDERS games/tanks games/tanks/bot LINKS gridfire_model)
gridfire_library(gridfire_expedition FOLDERS games/expedition games/expedition/bot LINKS gridfire_model)
gridfire_library(gridfire_games FOLDERS games
    LINKS gridfire_arena gridfire_lasers gridfire_squads gridfire_tanks gridfire_expedition)

if(NOT GRIDFIRE_QT)
    return()
endif()

gridfire_library(gridfire_store FOLDERS store store/foreign store/json store/matches store/packs store/zip
    LINKS gridfire_match Qt6::Core QuaZip::QuaZip ZLIB::ZLIB PRECOMPILE <QtCore>)
gridfire_embed(gridfire_store levels)

gridfire_library(gridfire_net MOC FOLDERS net net/client net/server net/wire
    LINKS gridfire_store Qt6::Network PRECOMPILE <QtCore>)
