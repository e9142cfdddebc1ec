gridfire_library(gridfire_ui MOC FOLDERS input network play settings sound sound/synth style theme turns view view3d
    LINKS gridfire_net Qt6::Concurrent Qt6::OpenGL Qt6::Svg Qt6::Widgets SDL2::SDL2 PRECOMPILE <QtWidgets>)
gridfire_embed(gridfire_ui resources)
