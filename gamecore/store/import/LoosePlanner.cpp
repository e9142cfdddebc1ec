#include "gamecore/store/import/LoosePlanner.h"

#include <QRegularExpression>

namespace gridfire {

LoosePlanner::LoosePlanner(const Library& library, QSet<QString> incomingNames)
    : m_library(library), m_incomingNames(std::move(incomingNames)) {
    const QRegularExpression numbered(R"(^(.*) \(\d+\)$)", QRegularExpression::DotMatchesEverythingOption);
    for (const LibraryEntry& entry : library.entries()) {
        if (!entry.isLoose() && !entry.isBuiltIn) {
            m_packLevels.insert(entry.name, m_packLevels.contains(entry.name) ? nullptr : &entry);
        } else if (const QRegularExpressionMatch match = numbered.match(entry.name); match.hasMatch()) {
            m_copies[match.captured(1)].nameByDigest.insert(entry.digest, entry.name);
        }
    }
}

const LibraryEntry* LoosePlanner::namesakeOf(const LevelText& level) const {
    if (const LibraryEntry* entry = m_library.findByName(level.name)) {
        return entry;
    }
    const LibraryEntry* inPack = m_packLevels.value(level.name);
    return inPack != nullptr && inPack->game == level.game ? inPack : nullptr;
}

ImportStep LoosePlanner::plan(const LevelText& level, OnConflict onConflict) {
    using Kind = ImportStep::Kind;
    // One level of an import never replaces another of the same import: that would lose it.
    if (const auto planned = m_planned.find(level.name); planned != m_planned.end()) {
        return *planned == level.digest ? unchanged(level.name) : keepBoth(level, onConflict, {});
    }
    const LibraryEntry* namesake = namesakeOf(level);
    const bool isSame = namesake != nullptr && namesake->digest == level.digest;
    const QString other = namesake != nullptr && !isSame ? namesake->path : QString();
    if (!isTaken(level.name) && (namesake == nullptr || onConflict == OnConflict::KeepBoth)) {
        m_planned.insert(level.name, level.digest);
        return {Kind::Added, level.name, other};
    }
    if (isSame || (onConflict == OnConflict::Replace && !namesake->isBuiltIn && namesake->game == level.game)) {
        m_planned.insert(level.name, level.digest);
        return {isSame ? Kind::Unchanged : Kind::Replaced, level.name, other, namesake->path};
    }
    return keepBoth(level, onConflict, other);
}

ImportStep LoosePlanner::unchanged(const QString& name) const {
    const LibraryEntry* entry = m_library.findByName(name);
    return {ImportStep::Kind::Unchanged, name, {}, entry != nullptr ? entry->path : QString()};
}

ImportStep LoosePlanner::keepBoth(const LevelText& level, OnConflict onConflict, const QString& namesake) {
    Copies& copies = m_copies[level.name];
    if (const auto kept = copies.nameByDigest.find(level.digest); kept != copies.nameByDigest.end()) {
        return unchanged(*kept);
    }
    if (onConflict == OnConflict::Skip) {
        return {ImportStep::Kind::Skipped, level.name, namesake};
    }
    QString free = level.name;
    while (isTaken(free) || m_incomingNames.contains(free)) {
        free = numberedName(level.name, ++copies.lastNumber);
    }
    m_planned.insert(free, level.digest);
    copies.nameByDigest.insert(level.digest, free);
    return {ImportStep::Kind::KeptBoth, free, namesake};
}

} // namespace gridfire
