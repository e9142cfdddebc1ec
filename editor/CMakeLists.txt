gridfire_library(gridfire_editor MOC LIGHT FOLDERS . panels tools playtest help history look workshop
    LINKS gridfire_ui PCH pch_widgets)
