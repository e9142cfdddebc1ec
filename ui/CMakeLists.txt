gridfire_library(gridfire_ui MOC
    FOLDERS . input platform sound style view view3d
    LINKS gridfire_net Qt6::Concurrent Qt6::OpenGL Qt6::Svg Qt6::Widgets SDL2::SDL2 PCH pch_widgets)
gridfire_embed(gridfire_ui resources)

# For ui/platform: what Qt and SDL do not tell of the keyboard's layout, the screen saver and the sound server.
if(LINUX)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(LinuxDesktop REQUIRED IMPORTED_TARGET
        libpulse-simple wayland-client xcb xcb-screensaver xkbcommon-x11)
    # PulseAudio asks for -D_REENTRANT, which does nothing any more but would disqualify the precompiled header.
    set_target_properties(PkgConfig::LinuxDesktop PROPERTIES INTERFACE_COMPILE_OPTIONS "")
    target_link_libraries(gridfire_ui PRIVATE PkgConfig::LinuxDesktop Qt6::DBus)
endif()
