gridfire_library(gridfire_editor MOC LIGHT FOLDERS . panels playtest help LINKS gridfire_ui PCH pch_widgets)
