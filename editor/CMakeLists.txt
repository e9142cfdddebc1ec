gridfire_library(gridfire_editor MOC LIGHT FOLDERS . panels tools playtest proofs help history look workshop monsters
    LINKS gridfire_ui PCH pch_widgets)
