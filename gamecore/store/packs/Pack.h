#pragma once

#include "gamecore/store/packs/LevelText.h"
#include "gamecore/store/packs/Manifest.h"

#include <QSet>

namespace gridfire {

struct PackLevel {
    /// The path from the pack's folder. It stays when the level is renamed or moved to another place in the order.
    QString path;
    LevelText text;
};

/// A whole pack in memory.
struct Pack {
    PackInfo info;
    /// In play order.
    std::vector<PackLevel> levels;
    std::vector<SharedTheme> themes;
    Ledger ledger;

    Manifest manifest() const;
    void numberRepeatedNames();
    /// Has one for each level and each theme, and one under the manifest's name for the texts and the order.
    Fingerprints fingerprints() const;
    /// Whether it differs from what its author last sent out. A pack that was never sent out does not.
    bool isEdited() const { return !ledger.published.empty() && ledger.published != fingerprints(); }
};

/// Returns the key of the level at this path of a pack. A key is itself a path that is safe on every system, and is
/// the same as the path wherever that is safe and in lower case.
QString levelKeyOf(const QString& path);
/// The key of a theme is the path of its folder, in lower case.
QString themeKeyOf(const std::string& name);

Fingerprint fingerprintOf(const LevelText& level);

/// Returns "name (2)".
QString numberedName(const QString& name, int number);
/// Returns `wanted`, or else the first of "wanted (2)", "wanted (3)" and so on that is not taken.
QString freeName(const QString& wanted, const std::function<bool(const QString&)>& isTaken);

/// Gives each level a name that no level before it has. A name that is not repeated stays.
void numberRepeatedNames(const std::vector<QString*>& names, QSet<QString> taken = {});

/// Adds levels to a pack, each with its theme and under a path of its own.
class PackBuilder {
public:
    /// The pack and the catalog must outlive the builder.
    PackBuilder(Pack& pack, const Catalog& catalog);

    /// No level gets this path.
    void reserve(const QString& path) { m_keys.insert(levelKeyOf(path)); }
    /// A level that comes from a pack keeps its path there. Any other gets one that is made from its name. If the pack
    /// has another theme of the same name, the level's theme gets a new one.
    Result<> add(Level level, const QString& path = {});
    /// Adds a level under the key of this path, or under a similar one if that is taken.
    void add(LevelText text, const QString& path);
    /// Notes that the level at this path cannot be added.
    void leaveOut(const QString& path) { m_pathChanges.push_back({path, {}}); }
    /// Gives the pack's storyline the paths that its levels have got. Call it once, when all of them are added.
    void carryStoryline() { m_pack.info.storyline = withPathsChanged(m_pack.info.storyline, m_pathChanges); }

private:
    Pack& m_pack;
    const Catalog& m_catalog;
    QSet<QString> m_keys;
    std::vector<PathChange> m_pathChanges;
};

/// Returns the theme under a name that tells it from other versions of it.
SharedTheme withDistinctName(const SharedTheme& theme);

} // namespace gridfire
