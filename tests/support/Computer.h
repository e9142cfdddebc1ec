#pragma once

#include "gamecore/store/import/Import.h"
#include "gamecore/store/library/Export.h"
#include "gamecore/store/library/LevelChanges.h"
#include "gamecore/store/library/PackChanges.h"
#include "gamecore/store/library/Versions.h"
#include "tests/support/Support.h"

namespace gridfire::test {

using Lines = std::vector<std::string>;

/// A small playable level. Its description stands for its content.
Level levelVersion(const std::string& name, const std::string& content);

/// A theme on the meadow, with a wall picture of one pixel whose colour follows from `shade`.
SharedTheme wallTheme(const std::string& name, int shade);

/// One person's library. Every question is answered as a program that has just started would answer it.
class Computer {
public:
    explicit Computer(const QString& root, HistoryLimits limits = {}) : library(catalog(), root, limits) {}

    /// Returns "name: content" for each level of the pack, in order.
    Lines levelsOf(const QString& pack) const;
    Lines looseLevels() const;
    /// Returns the names of the user's packs.
    Lines packs() const;
    PackEntry pack(const QString& name) const;
    /// `name` is as a command takes it.
    QString pathOf(const QString& name) const;
    /// Returns "name: content" for each earlier version of a level, newest first.
    Lines historyOf(const QString& name) const;
    std::vector<Version> versionsOf(const QString& name) const;

    ImportPlan import(const QString& path, OnConflict onConflict = OnConflict::KeepBoth,
                      const std::map<QString, OnConflict>& choices = {});
    void edit(const QString& name, const std::string& content);
    void rename(const QString& name, const QString& newName);
    /// Exports a pack to a file beside the library, and returns its path.
    QString send(const QString& pack, Publishing publishing = Publishing::IfOwn);

    Library library;

private:
    Library fresh() const;

    int m_sent = 0;
};

} // namespace gridfire::test
