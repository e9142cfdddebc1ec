set(GRIDFIRE_MAINTAINER "Gridfire maintainers <>" CACHE STRING "Who answers for the package, as Name <address>")

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/FollowPolicy.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER ${GRIDFIRE_MAINTAINER})
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION [[
Gridfire is a suite of games on a grid, with bombs, lasers, tanks and dungeons,
and one level editor for all of them. Levels travel as zipped packs, and are
played at one computer, on a local network or over the internet, with
keyboards, gamepads and bots.

It includes a server that can also be a relay, a client for the terminal, and a
command line for levels.]])

# dpkg-shlibdeps finds what is linked, which brings Qt's plugin for X11 along. The rest is loaded at run time: the
# plugins that draw the SVG icons are in libqt6svg6 up to Qt 6.6, and have a package of their own after it.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-svg-plugins | libqt6svg6 (<< 6.7), qt6-qpa-plugins, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "desktop-file-utils, fonts-dejavu-core, libgl1-mesa-dri, qt6-translations-l10n, qt6-wayland")
