#include "gamecore/store/Pack.h"
#include "gamecore/store/foreign/Formats.h"
#include "gamecore/store/foreign/Sketch.h"
#include "gamecore/store/json/JsonValue.h"
#include "gamecore/store/zip/ZipReader.h"

#include <QDir>
#include <QFile>
#include <QHash>
#include <QRegularExpression>

namespace gridfire {
namespace {

using Entry = ZipReader::Entry;

/// Room for the folders, and the shadow file of each level that macOS adds.
constexpr int mostEntries = 5 * mostPackLevels;

/// Sketches are kept, for a window to ask about, until they hold this many cells.
constexpr std::size_t mostMarks = 2'000'000;

/// The place of a level that no manifest lists: after all that one does.
constexpr int unlisted = mostPackLevels + 1;

QString fileNameOf(const Entry& entry) {
    return entry.name.section('/', -1);
}

bool isLitter(const Entry& entry) {
    static const QRegularExpression litter(R"((^|/)(__MACOSX/|\._|\.\w[^/]*/))");
    return entry.name.endsWith('/') || entry.name.contains(litter);
}

bool isJson(const Entry& entry) {
    return entry.name.endsWith(".json", Qt::CaseInsensitive);
}

/// macOS stores accents apart from their letters; a manifest typed elsewhere does not.
QString comparableName(const QString& name) {
    return QDir::cleanPath(QString(name).replace('\\', '/')).normalized(QString::NormalizationForm_C);
}

struct Manifest {
    PackInfo info;
    QStringList levels;
};

Manifest readManifest(const JsonValue& root) {
    JsonObject file = root.object();
    checkFormat(file, packFormat);
    Manifest manifest{{file.takeText("name"), file.takeText("author"), file.takeText("description")}};
    if (const auto levels = file.take("levels")) {
        const std::vector<JsonValue> names = levels->elements();
        if (names.size() > mostPackLevels) {
            levels->fail(tooManyLevels(std::ssize(names)));
        }
        for (const JsonValue& name : names) {
            manifest.levels.push_back(toQString(name.text()));
        }
    }
    return manifest;
}

class PackReader {
public:
    PackReader(ZipReader zip, QString path, const Catalog& catalog, const Legend& legend)
        : m_zip(std::move(zip)), m_path(std::move(path)), m_catalog(catalog), m_legend(legend) {}

    Result<Pack> read(const Progress& progress) && {
        sortEntries();
        if (const std::size_t count = std::max(m_levels.size(), m_manifests.size()); count > mostPackLevels) {
            return failure(tooManyLevels(static_cast<int>(count)));
        }
        // Before any level is parsed, so that a damaged archive is refused quickly and in little memory.
        for (const Entry& entry : m_zip.entries()) {
            if (const Result<> sound = m_zip.verify(entry); !sound) {
                return failure(sound.error());
            }
        }
        if (const Result<> chosen = chooseLevels(progress); !chosen) {
            return failure(chosen.error());
        }
        for (const Entry* manifest : m_manifests) {
            if (const Result<> followed = followManifest(*manifest); !followed) {
                return failure(followed.error());
            }
        }
        std::ranges::stable_sort(m_levels, {},
                                 [this](const Entry* entry) { return m_places.value(comparableName(entry->name)); });
        for (int done = 0; const Entry* entry : m_levels) {
            if (progress && !progress(done++, static_cast<int>(m_levels.size()))) {
                return failure(cancelled());
            }
            const Result<QByteArray> bytes = readSmall(*entry);
            addLevel(entry->name,
                     bytes ? readAnyLevel({fileNameOf(*entry), *bytes, folderOf(*entry)}, m_catalog, m_legend)
                           : FoundLevel{.content = failure(bytes.error())});
        }
        if (m_pack.levels.empty()) {
            return failure(phrase("Store", "there are no levels in this archive"));
        }
        return std::move(m_pack);
    }

private:
    /// A level can be called pack.json too.
    bool isManifest(const Entry& entry) {
        const auto hasRows = [](const JsonValue& root) { return root.object().take("rows").has_value(); };
        return fileNameOf(entry).compare(manifestName, Qt::CaseInsensitive) == 0 &&
               !readJson(readSmall(entry).value_or(QByteArray()), hasRows)
                    .value_or(entry.name.section('/', -2, -2) == "levels");
    }

    /// Several packs may have been zipped together, each with its manifest.
    void sortEntries() {
        for (const Entry& entry : m_zip.entries()) {
            if (!isLitter(entry)) {
                m_files.emplace(comparableName(entry.name), &entry);
                (!isJson(entry) ? m_others : (isManifest(entry) ? m_manifests : m_levels)).push_back(&entry);
            }
        }
    }

    /// Other programs' levels are known by their content. A grid amid prose may be a readme's example, so it counts
    /// only where there is nothing surer.
    Result<> chooseLevels(const Progress& progress) {
        std::vector<const Entry*> candidates = std::exchange(m_levels, {});
        candidates.insert(candidates.end(), m_others.begin(), m_others.end());
        std::vector<const Entry*> doubtful;
        for (const Entry* entry : candidates) {
            if (progress && !progress(0, static_cast<int>(candidates.size()))) {
                return failure(cancelled());
            }
            const Likeness likeness = likenessOf(fileNameOf(*entry), readSmall(*entry).value_or(QByteArray()));
            if (likeness != Likeness::None) {
                (likeness == Likeness::Level ? m_levels : doubtful).push_back(entry);
            }
        }
        if (m_levels.empty() && m_manifests.empty()) {
            m_levels = doubtful;
        }
        for (const Entry* entry : m_levels) {
            m_places.insert(comparableName(entry->name), unlisted);
        }
        std::ranges::stable_sort(m_levels, std::less{}, &Entry::name);
        return m_levels.size() > mostPackLevels ? failure(tooManyLevels(std::ssize(m_levels))) : Result<>();
    }

    /// A level in an archive reaches the other entries, and never the disk.
    Folder folderOf(const Entry& level) {
        const QString folder = comparableName(level.name).left(comparableName(level.name).lastIndexOf('/') + 1);
        const auto read = [this, folder](const QString& path) -> Result<QByteArray> {
            const auto found = m_files.find(comparableName(folder + path));
            return naming(path, found != m_files.end() ? readSmall(*found->second)
                                                       : failure(phrase("Store", "it is missing from the archive")));
        };
        const auto list = [this, folder](const QString& ending) {
            QStringList names;
            for (auto file = m_files.lower_bound(folder); file != m_files.end() && file->first.startsWith(folder);
                 ++file) {
                if (file->first.endsWith(ending, Qt::CaseInsensitive) && file->first.indexOf('/', folder.size()) < 0) {
                    names.push_back(file->first.mid(folder.size()));
                }
            }
            return names;
        };
        return {read, list};
    }

    Result<QByteArray> readSmall(const Entry& entry) {
        return entry.bytes > mostLevelMiB * bytesPerMiB ? failure(tooLarge(mostLevelMiB)) : m_zip.read(entry);
    }

    /// Gives the levels that it lists their places.
    Result<> followManifest(const Entry& source) {
        const Result<QByteArray> bytes = readSmall(source);
        const Result<Manifest> manifest = bytes ? readJson(*bytes, readManifest) : failure(bytes.error());
        if (!manifest) {
            return failure(inFile(source.name, manifest.error()));
        }
        if (m_manifests.size() == 1) {
            m_pack.info = manifest->info;
        }
        const QString folder = source.name.chopped(fileNameOf(source).size());
        for (const QString& listed : manifest->levels) {
            if (++m_listed > mostPackLevels) {
                return failure(tooManyLevels(m_listed));
            }
            auto found = m_places.find(comparableName(folder + listed));
            found = found != m_places.end() ? found : m_places.find(comparableName(folder + "levels/" + listed));
            if (found == m_places.end()) {
                addLevel(listed, {.content = failure(
                                      phrase("Store", "pack.json lists it, but it is missing from the archive"))});
            } else {
                *found = std::min(*found, m_listed);
            }
        }
        return {};
    }

    void addLevel(const QString& name, FoundLevel found) {
        const QString source = m_path + ": " + name;
        m_marks += found.sketch ? found.sketch->marks.size() : 0;
        m_pack.levels.push_back(
            {source, naming(source, std::move(found.content)), m_marks <= mostMarks ? found.sketch : nullptr});
    }

    ZipReader m_zip;
    QString m_path;
    const Catalog& m_catalog;
    const Legend& m_legend;
    /// All but the litter, by name.
    std::map<QString, const Entry*> m_files;
    std::vector<const Entry*> m_others;
    std::size_t m_marks = 0;
    std::vector<const Entry*> m_manifests;
    /// By name: where each level comes in play.
    QHash<QString, int> m_places;
    int m_listed = 0;
    std::vector<const Entry*> m_levels;
    Pack m_pack;
};

} // namespace

Result<Pack> readPack(QFile& file, const Catalog& catalog, const Progress& progress, const Legend& legend) {
    Result<ZipReader> zip = ZipReader::open(file, {mostEntries, mostPackMiB});
    return naming(file.fileName(), zip ? PackReader(std::move(*zip), file.fileName(), catalog, legend).read(progress)
                                       : failure(zip.error()));
}

} // namespace gridfire
