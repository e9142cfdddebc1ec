#include "editor/monsters/PackMonsters.h"

#include "editor/monsters/Zones.h"
#include "gamecore/store/library/LibraryWriter.h"
#include "gamecore/store/library/PackChanges.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Widgets.h"

#include <QEvent>
#include <QHash>

namespace gridfire {
namespace {

MonsterStock stockOfLevel(const Level& level) {
    MonsterStock stock{level.species};
    for (const MonsterSet& set : level.monsters) {
        if (!nameOfSet(set).empty()) {
            stock.sets.push_back({set.kind, set.count, {{nameKey, nameOfSet(set)}}});
        }
    }
    return stock;
}

/// Every tab asks about every level of its pack, so each version of a file is read only once.
MonsterStock stockOfEntry(const Library& library, const LibraryEntry& entry) {
    static QHash<QString, std::pair<QByteArray, MonsterStock>> known;
    auto& [digest, stock] = known[entry.path];
    if (std::exchange(digest, entry.digest) != entry.digest) {
        const Result<LoadedLevel> loaded = library.load(entry);
        stock = loaded ? stockOfLevel(loaded->level) : MonsterStock();
    }
    return stock;
}

} // namespace

PackMonsters::PackMonsters(QWidget& editor, LevelDocument& document, DocumentFile& file)
    : QObject(&editor), m_editor(editor), m_document(document), m_file(file) {
    filterEvents(editor, [this](QObject* /*receiver*/, QEvent* event) {
        if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate) {
            refresh();
        }
        return false;
    });
}

void PackMonsters::refresh() {
    m_levels.clear();
    const PackEntry* pack = m_file.library().findPack(m_file.packPath());
    if (pack != nullptr && !m_document.schema().setProperties.empty()) {
        for (const LibraryEntry& entry : pack->levels) {
            if (entry.path != m_file.path() && entry.game == m_document.level().game) {
                m_levels.push_back(stockOfEntry(m_file.library(), entry));
            }
        }
    }
    MonsterStock all;
    for (const MonsterStock& level : m_levels) {
        all.species = unitedSpecies(std::move(all.species), level.species);
        for (const MonsterSet& set : level.sets) {
            if (std::ranges::count(all.sets, nameOfSet(set), nameOfSet) == 0) {
                all.sets.push_back(set);
            }
        }
    }
    m_document.setPackStock(std::move(all));
    Q_EMIT refreshed();
}

int PackMonsters::levelsToUpdate(const OwnSpecies& species) const {
    return static_cast<int>(std::ranges::count_if(m_levels, [&](const MonsterStock& level) {
        const OwnSpecies* theirs = findById(level.species, species.id);
        return theirs != nullptr && *theirs != species;
    }));
}

int PackMonsters::levelsToUpdate(const MonsterSet& set) const {
    const auto differs = [&](const MonsterSet& theirs) {
        return nameOfSet(theirs) == nameOfSet(set) && (theirs.kind != set.kind || theirs.count != set.count);
    };
    return static_cast<int>(std::ranges::count_if(
        m_levels, [&](const MonsterStock& level) { return std::ranges::any_of(level.sets, differs); }));
}

Result<> PackMonsters::applyToPack(const OwnSpecies& species) {
    return apply([&schema = m_document.schema(), species, stock = m_document.knownSpecies()](Level& level) {
        return updateSpecies(level, schema, species, stock);
    });
}

Result<> PackMonsters::applyToPack(const MonsterSet& set) {
    return apply([&schema = m_document.schema(), set, stock = m_document.knownSpecies()](Level& level) {
        return updateSets(level, schema, set, stock);
    });
}

Result<> PackMonsters::apply(const Update& update) {
    std::vector<std::pair<PackMonsters*, bool>> tabs;
    for (PackMonsters* tab : m_editor.window()->findChildren<PackMonsters*>()) {
        if (&tab->m_document.game() == &m_document.game() && tab->m_file.packPath() == m_file.packPath()) {
            tabs.emplace_back(tab, !tab->m_file.wasChangedElsewhere());
        }
    }
    Result<> stored = store(update);
    if (stored) {
        for (const auto& [tab, knewItsFile] : tabs) {
            tab->follow(update, knewItsFile);
        }
    }
    return stored;
}

Result<> PackMonsters::store(const Update& update) {
    Library& library = m_file.library();
    return changeLibrary(library, Version::Cause::Save, [&, packPath = m_file.packPath()](LibraryWriter& writer) {
        const PackEntry& pack = requireEditablePack(library, packPath);
        for (const LibraryEntry& entry : pack.levels) {
            if (entry.game != m_document.level().game) {
                continue;
            }
            const Level before = orRefuse(readOwnLevel(entry.path, library.catalog())).level;
            Level level = before;
            orRefuse(naming(entry.path, update(level)));
            if (level != before) {
                writer.changePack(pack.path).setLevel(pack.listedPathOf(entry),
                                                      contentOf(orRefuse(LevelText::of(level, library.catalog()))));
            }
        }
    });
}

void PackMonsters::follow(const Update& update, bool knewItsFile) {
    if (Level level = m_document.level(); update(level)) {
        m_document.edit(tr("Change from the pack"), [&](Level& edited) { edited = level; });
    }
    // The tab has the change already, so the new file is no conflict.
    if (knewItsFile && m_file.wasChangedElsewhere()) {
        m_file.setKnownDigest(m_file.digestOnDisk());
        const Result<LoadedLevel> stored = m_file.read(m_document.level().game);
        stored && stored->level == m_document.level() ? m_document.markSaved() : m_document.markUnsaved();
    }
    refresh();
}

} // namespace gridfire
