gridfire_library(gridfire_editor MOC FOLDERS . dialogs document foreign playtest panels tools LINKS gridfire_ui PRECOMPILE <QtWidgets>)
