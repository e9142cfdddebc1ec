#include "gamecore/store/library/Import.h"

#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/io/ReplacedFiles.h"
#include "gamecore/store/packs/Manifest.h"
#include "gamecore/store/text/Translate.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace gridfire {
namespace {

using Kind = ImportStep::Kind;

class Planner {
public:
    Planner(const Library& library, const std::vector<Incoming>& levels) : m_library(library) {
        for (const Incoming& incoming : levels) {
            m_incomingNames.insert(toQString(incoming.level.name));
        }
        const QRegularExpression numbered(R"(^(.*) \(\d+\)$)", QRegularExpression::DotMatchesEverythingOption);
        for (const LibraryEntry& entry : library.entries()) {
            if (const QRegularExpressionMatch match = numbered.match(entry.name); match.hasMatch()) {
                m_copies[match.captured(1)].unread.push_back(entry.name);
            }
        }
    }

    ImportStep plan(const Incoming& incoming) {
        const QString name = toQString(incoming.level.name);
        if (!isTaken(name)) {
            m_planned.insert(name, &incoming.level);
            return {Kind::Added, name};
        }
        const QByteArray content = digestOf(incoming.level);
        if (content == digestNamed(name)) {
            m_planned.insert(name, &incoming.level);
            return {Kind::Unchanged, name};
        }
        // One level of an import never replaces another of the same import: that would lose it.
        const LibraryEntry* holder = m_planned.contains(name) ? nullptr : m_library.findByName(name);
        const bool canReplace = holder != nullptr && !holder->isBuiltIn && holder->game == incoming.level.game;
        if (incoming.onConflict == OnConflict::Replace && canReplace) {
            m_planned.insert(name, &incoming.level);
            m_digests.insert(name, content);
            return {Kind::Replaced, name};
        }
        Copies& copies = copiesOf(name);
        if (const auto kept = copies.nameByContent.find(content); kept != copies.nameByContent.end()) {
            return {Kind::Unchanged, *kept};
        }
        if (incoming.onConflict == OnConflict::Skip) {
            return {Kind::Skipped, name};
        }
        QString free = name;
        while (isTaken(free) || m_incomingNames.contains(free)) {
            free = numberedName(name, ++copies.lastNumber);
        }
        m_planned.insert(free, &incoming.level);
        copies.nameByContent.insert(content, free);
        return {Kind::KeptBoth, free};
    }

private:
    /// The levels "name (2)", "name (3)" and so on, so that importing a pack again adds no more of them.
    struct Copies {
        QHash<QByteArray, QString> nameByContent;
        QStringList unread;
        int lastNumber = 1;
    };

    bool isTaken(const QString& name) const {
        return m_planned.contains(name) || m_library.findByName(name) != nullptr;
    }

    /// Of all but the name.
    QByteArray digestOf(Level level) const {
        level.name = "-";
        const QByteArray bytes = writeLevelJson(level, m_library.catalog()).value_or(QByteArray());
        return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
    }

    /// The name must be taken. Empty for a broken file.
    QByteArray digestNamed(const QString& name) {
        if (!m_digests.contains(name)) {
            if (const Level* planned = m_planned.value(name)) {
                m_digests.insert(name, digestOf(*planned));
            } else if (const auto loaded = m_library.load(*m_library.findByName(name))) {
                m_digests.insert(name, digestOf(loaded->level));
            }
        }
        return m_digests.value(name);
    }

    Copies& copiesOf(const QString& name) {
        Copies& copies = m_copies[name];
        for (const QString& copy : std::exchange(copies.unread, {})) {
            copies.nameByContent.insert(digestNamed(copy), copy);
        }
        return copies;
    }

    const Library& m_library;
    QSet<QString> m_incomingNames;
    QHash<QString, const Level*> m_planned;
    QHash<QString, QByteArray> m_digests;
    QHash<QString, Copies> m_copies;
};

} // namespace

void checkForImport(FoundLevel& found, const Catalog& catalog) {
    Result<LoadedLevel>& content = found.content;
    if (!content) {
        return;
    }
    const Problems problems = catalog.gameOf(content->level).validate(content->level);
    if (const Result<QByteArray> bytes = writeLevelJson(content->level, catalog); !bytes) {
        content = failure(inFile(found.source, bytes.error()));
    } else if (const Problem* error = firstError(problems)) {
        content->warnings.insert(content->warnings.begin(), phrase("Store", "unfinished: %1").arg(error->message));
    }
}

Result<Pack> readForImport(const QString& path, const Catalog& catalog, const Progress& progress,
                           const Legend& legend) {
    const bool meansFolder = isManifest(path, [&] { return readFile(path, maxLevelMiB); }) && QFileInfo(path).isFile();
    Result<Pack> pack = readLevels(meansFolder ? QFileInfo(path).path() : path, catalog, progress, legend);
    for (FoundLevel& found : pack ? std::span(pack->levels) : std::span<FoundLevel>()) {
        checkForImport(found, catalog);
    }
    return pack;
}

std::vector<ImportStep> planImport(const Library& library, const std::vector<Incoming>& levels) {
    Planner planner(library, levels);
    std::vector<ImportStep> steps;
    steps.reserve(levels.size());
    for (const Incoming& incoming : levels) {
        steps.push_back(planner.plan(incoming));
    }
    return steps;
}

Result<std::vector<ImportStep>> importLevels(Library& library, const std::vector<Incoming>& levels,
                                             const Progress& progress) {
    std::vector<ImportStep> steps;
    const auto plan = [&]() -> Result<std::vector<Library::Write>> {
        steps = planImport(library, levels);
        std::vector<Library::Write> writes;
        for (std::size_t index = 0; index < steps.size(); ++index) {
            ImportStep& step = steps[index];
            const QString replaced = step.kind == Kind::Replaced ? library.findByName(step.name)->path : QString();
            if (!replaced.isEmpty()) {
                const Result<QString> copy = keepCopyOf(replaced);
                if (!copy) {
                    return failure(copy.error());
                }
                step.copyOfReplaced = *copy;
            }
            if (step.writes()) {
                writes.push_back({&levels[index].level, step.name, replaced});
            }
        }
        return writes;
    };
    if (const Result<QStringList> stored = library.change(plan, progress); !stored) {
        return failure(stored.error());
    }
    return steps;
}

} // namespace gridfire
