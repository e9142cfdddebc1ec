#include "gamecore/store/Pack.h"

#include "gamecore/store/json/JsonText.h"
#include "gamecore/store/json/JsonValue.h"
#include "gamecore/store/zip/ZipReader.h"
#include "gamecore/store/zip/ZipWriter.h"

#include <QDir>
#include <QFile>
#include <QHash>
#include <QRegularExpression>

namespace gridfire {
namespace {

using Entry = ZipReader::Entry;

constexpr const char* manifestName = "pack.json";
/// Room for the folders, and the shadow file of each level that macOS adds.
constexpr int mostEntries = 5 * mostPackLevels;

/// The place of a level that no manifest lists: after all that one does.
constexpr int unlisted = mostPackLevels + 1;

Phrase tooManyLevels(long long count) {
    return phrase("Store", "it has too many levels (%1): the limit is %2").arg(count).arg(mostPackLevels);
}

QString fileNameOf(const Entry& entry) {
    return entry.name.section('/', -1);
}

bool isJson(const Entry& entry) {
    static const QRegularExpression litter(R"((^|/)(__MACOSX/|\._|\.\w[^/]*/))");
    return entry.name.endsWith(".json", Qt::CaseInsensitive) && !entry.name.contains(litter);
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
    PackReader(ZipReader zip, QString path, const Catalog& catalog)
        : m_zip(std::move(zip)), m_path(std::move(path)), m_catalog(catalog) {}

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
            addLevel(entry->name, bytes ? readLevelJson(*bytes, m_catalog) : failure(bytes.error()));
        }
        if (m_pack.levels.empty()) {
            return failure(phrase("Store", "there are no levels (.json files) in this archive"));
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
            if (isJson(entry)) {
                (isManifest(entry) ? m_manifests : m_levels).push_back(&entry);
            }
        }
        for (const Entry* entry : m_levels) {
            m_places.insert(comparableName(entry->name), unlisted);
        }
        std::ranges::stable_sort(m_levels, std::less{}, &Entry::name);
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
                addLevel(listed, failure(phrase("Store", "pack.json lists it, but it is missing from the archive")));
            } else {
                *found = std::min(*found, m_listed);
            }
        }
        return {};
    }

    void addLevel(const QString& name, Result<LoadedLevel> content) {
        const QString source = m_path + ": " + name;
        m_pack.levels.push_back({source, naming(source, std::move(content))});
    }

    ZipReader m_zip;
    QString m_path;
    const Catalog& m_catalog;
    std::vector<const Entry*> m_manifests;
    /// By name: where each level comes in play.
    QHash<QString, int> m_places;
    int m_listed = 0;
    std::vector<const Entry*> m_levels;
    Pack m_pack;
};

ZipItem manifestItem(const PackInfo& info, const std::vector<ZipItem>& levels) {
    json::Parts names;
    for (const ZipItem& level : levels) {
        names.push_back(json::quoted(level.name.toStdString()));
    }
    const json::Parts members{json::member("format", packFormat), json::member("name", json::quoted(info.name)),
                              json::member("author", json::quoted(info.author)),
                              json::member("description", json::quoted(info.description)),
                              json::member("levels", json::tallList(names, 1))};
    return {manifestName, QByteArray::fromStdString(json::tallObject(members, 0) + '\n')};
}

} // namespace

Result<Pack> readPack(QFile& file, const Catalog& catalog, const Progress& progress) {
    Result<ZipReader> zip = ZipReader::open(file, {mostEntries, mostPackMiB});
    return naming(file.fileName(),
                  zip ? PackReader(std::move(*zip), file.fileName(), catalog).read(progress) : failure(zip.error()));
}

Result<> savePack(const QString& path, PackInfo info, const std::vector<Level>& levels, const Catalog& catalog,
                  const Progress& progress) {
    // Most likely a level that was meant to go into the pack, as in "pack -o *.json".
    if (path.endsWith(".json", Qt::CaseInsensitive)) {
        return failure(inFile(path, phrase("Store", "a pack cannot end in .json: use .gfpack or .zip")));
    }
    if (levels.empty()) {
        return failure(inFile(path, phrase("Store", "there are no levels to put in it")));
    }
    if (levels.size() > mostPackLevels) {
        return failure(inFile(path, tooManyLevels(std::ssize(levels))));
    }
    std::vector<ZipItem> items;
    for (const Level& level : levels) {
        if (progress && !progress(static_cast<int>(items.size()), static_cast<int>(levels.size()))) {
            return failure(cancelled());
        }
        Result<QByteArray> bytes = writeLevelJson(level, catalog);
        if (!bytes) {
            return failure(inFile(path, bytes.error()));
        }
        const QString number = QString::number(items.size() + 1).rightJustified(4, '0');
        items.push_back({"levels/" + number + '-' + fileStemFor(toQString(level.name)) + ".json", std::move(*bytes)});
    }
    if (info.name.empty()) {
        info.name = levels.front().name;
    }
    items.insert(items.begin(), manifestItem(info, items));
    qint64 unpackedBytes = 0;
    for (const ZipItem& item : items) {
        unpackedBytes += item.bytes.size();
    }
    const Result<QByteArray> zip =
        unpackedBytes > mostPackMiB * bytesPerMiB ? failure(tooLarge(mostPackMiB)) : buildZip(items);
    return zip ? saveFile(path, *zip) : failure(inFile(path, zip.error()));
}

bool hasPackEnding(const QString& path) {
    return path.endsWith(".gfpack", Qt::CaseInsensitive) || path.endsWith(".zip", Qt::CaseInsensitive);
}

} // namespace gridfire
