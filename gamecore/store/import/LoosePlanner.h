#pragma once

#include "gamecore/store/import/Delivery.h"
#include "gamecore/store/library/Library.h"

namespace gridfire {

/// What an import does with a loose level.
struct ImportStep {
    enum class Kind : std::uint8_t {
        Added,
        /// The library has this very level.
        Unchanged,
        KeptBoth,
        Replaced,
        Skipped
    };

    Kind kind = Kind::Added;
    /// Under which name the library has the level afterwards; for a skipped one, the name that was taken.
    QString name;
    /// The path of the library's level of the same name, if that differs from this one. It is a loose or built-in
    /// level, or else the only level of the user's packs that has the name: a friend may be sending that back.
    QString namesake;
    /// The level's path in the library. For a new file, it is set only by the import itself.
    QString path;

    bool isClash() const { return !namesake.isEmpty() || (kind != Kind::Added && kind != Kind::Unchanged); }
    bool writes() const { return kind != Kind::Unchanged && kind != Kind::Skipped; }
};

/// Decides what becomes of loose levels, one after another. A built-in level, or one of another game, is never
/// replaced: both are kept.
class LoosePlanner {
public:
    /// A numbered name is never one of `incomingNames`. The library must outlive the planner.
    LoosePlanner(const Library& library, QSet<QString> incomingNames);

    /// Returns the library's level that this one could be a version of, or null.
    const LibraryEntry* namesakeOf(const LevelText& level) const;
    ImportStep plan(const LevelText& level, OnConflict onConflict);

private:
    /// The levels "name (2)", "name (3)" and so on, so that importing the same level again adds no more of them.
    struct Copies {
        QHash<QByteArray, QString> nameByDigest;
        int lastNumber = 1;
    };

    bool isTaken(const QString& name) const {
        return m_planned.contains(name) || m_library.findByName(name) != nullptr;
    }
    ImportStep unchanged(const QString& name) const;
    ImportStep keepBoth(const LevelText& level, OnConflict onConflict, const QString& namesake);

    const Library& m_library;
    QSet<QString> m_incomingNames;
    /// Maps each name that this import has used to the digest of the level that has it.
    QHash<QString, QByteArray> m_planned;
    QHash<QString, Copies> m_copies;
    /// The levels of the user's packs by their names. A name that several have is mapped to null.
    QHash<QString, const LibraryEntry*> m_packLevels;
};

} // namespace gridfire
