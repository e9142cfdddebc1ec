gridfire_library(gridfire_editor MOC LIGHT FOLDERS . panels tools playtest help history LINKS gridfire_ui PCH pch_widgets)
