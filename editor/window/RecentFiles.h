#pragma once

#include "gamecore/store/library/Library.h"

class QMenu;
class QWidget;

/// The levels and packs that were last opened or saved in the editor.
namespace gridfire {

/// An empty path is ignored.
void noteRecentFile(const QString& path);

/// Makes a menu of those that still exist, the latest first. The library must outlive it.
QMenu* makeRecentMenu(QWidget* parent, Library& library, const std::function<void(const QString& path)>& onChosen);

} // namespace gridfire
