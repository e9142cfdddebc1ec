#pragma once

#include "editor/workshop/ExportDialogs.h"

/// The dialogs that put levels into packs. They work on a copy of the library, so the caller's is out of date
/// afterwards. They call back when they have closed, and not at all if the user cancels.
namespace gridfire {

using OnPack = std::function<void(const QString& packPath)>;

/// Asks for the description of a new pack, and makes it with copies of these levels, of which there may be none.
void askNewPack(QWidget* parent, const Library& library, std::vector<Level> levels, OnPack onCreated);

/// Asks for one of the user's packs or a new one, and adds copies of these levels to its end.
void askAddToPack(QWidget* parent, const Library& library, std::vector<Level> levels, OnPack onAdded);

} // namespace gridfire
