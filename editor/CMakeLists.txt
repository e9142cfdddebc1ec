gridfire_library(gridfire_editor MOC LIGHT FOLDERS . panels LINKS gridfire_ui PCH pch_widgets)
