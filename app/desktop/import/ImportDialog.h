#pragma once

#include "gamecore/store/import/Delivery.h"
#include "gamecore/store/library/Library.h"

class QWidget;

namespace gridfire {

struct Imported {
    /// It has been refreshed since the import.
    Library library;
    /// The library's packs, and its single levels, that the import has brought or has found there already.
    QStringList packPaths;
    QStringList levelPaths;
    /// Says in a few sentences what has happened.
    QString news;
};

/// Reads the files, asks for the legends that they need, shows what they would change, takes the user's choices, and
/// imports. `onImported` is called only if that has succeeded.
void askImport(QWidget* parent, const QStringList& paths, const Library& library,
               const std::function<void(Imported)>& onImported);

/// Does the same for what has been read already.
void askImport(QWidget* parent, Delivery delivery, const Library& library,
               const std::function<void(Imported)>& onImported);

} // namespace gridfire
