gridfire_library(gridfire_editor MOC FOLDERS . document panels tools LINKS gridfire_ui PRECOMPILE <QtWidgets>)
