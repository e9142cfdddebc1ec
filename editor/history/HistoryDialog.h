#pragma once

#include "gamecore/store/library/Library.h"

class QWidget;

namespace gridfire {

/// Is given the path of the level or pack that has been restored. The caller refreshes its own library.
using OnRestored = std::function<void(const QString& restoredPath)>;

/// Lists the earlier versions of a level or a pack, each beside the current one, and lets the user restore one.
void showHistory(QWidget* parent, const Library& library, const Subject& subject, const OnRestored& onRestored);

/// Lists the levels and packs that have been deleted, and lets the user restore one.
void showDeleted(QWidget* parent, const Library& library, const OnRestored& onRestored);

} // namespace gridfire
