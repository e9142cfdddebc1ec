gridfire_library(gridfire_editor MOC FOLDERS . panels LINKS gridfire_ui PCH pch_widgets)
