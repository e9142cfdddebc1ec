#pragma once

#include "gamecore/store/library/Library.h"

class QWidget;

/// The steps of an export that deal with missions which have no winning proof.
namespace gridfire {

/// If some of these levels are such missions, it names them and offers to solve them. Unless the user cancels, `then`
/// gets the levels, with the proofs that were found. The catalog must outlive it.
void askToProve(QWidget* parent, const Catalog& catalog, std::vector<Level> levels,
                const std::function<void(std::vector<Level>)>& then);

/// Solves the missions at these paths of a pack's folder, with a bar and Cancel, and stores each proof that it finds.
/// A level with unsaved changes gets its proof in its editor instead. `then` gets, by path, why others were not solved.
/// It works on a copy of the library.
void proveInPack(QWidget* parent, const Library& library, const QString& packPath, const QStringList& paths,
                 const std::function<void(const std::map<QString, Phrase>& failures)>& then);

} // namespace gridfire
