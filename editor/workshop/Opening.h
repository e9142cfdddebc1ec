#pragma once

#include "gamecore/store/library/Library.h"
#include "ui/play/PlayContext.h"

/// Leads from what a user names to the editor's window for it. Questions and errors show over `parent`.
namespace gridfire {

/// Opens a pack or a level of the library, or any file. A pack's file leads to that pack in the library, and is
/// imported first if the user agrees.
void openInEditor(QWidget* parent, const QString& path, const Library& library, const PlayContext& context);

/// Asks for a pack or a level of the library, or for files, and opens that. The library must outlive the dialog.
void askToOpen(QWidget* parent, const Library& library, const PlayContext& context);

} // namespace gridfire
