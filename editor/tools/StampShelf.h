#pragma once

#include "editor/tools/Paint.h"
#include "gamecore/model/Catalog.h"

#include <QStringList>

namespace gridfire {

/// The stamps that the user has kept for one game. Each is a file that is named after its content, so windows and
/// programs share the shelf without a lock, and keeping a stamp twice keeps it once.
class StampShelf {
public:
    StampShelf(const Game& game, const Catalog& catalog) : m_game(game), m_catalog(catalog) {}

    /// The stamps' files, the latest first.
    QStringList paths() const;
    /// An error names the file.
    Result<Stamp> read(const QString& path) const;
    /// Returns the stamp's file.
    Result<QString> keep(const Stamp& stamp) const;

private:
    QString folder() const;

    const Game& m_game;
    const Catalog& m_catalog;
};

} // namespace gridfire
