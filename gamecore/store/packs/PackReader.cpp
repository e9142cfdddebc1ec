#include "gamecore/store/packs/PackReader.h"

#include "gamecore/store/formats/Formats.h"
#include "gamecore/store/packs/PackFolder.h"
#include "gamecore/store/themes/PackTheme.h"
#include "gamecore/store/zip/ZipReader.h"

#include <QBuffer>
#include <QDir>
#include <QRegularExpression>

namespace gridfire {
namespace {

using File = FileTree::File;

/// Sketches are kept, for a window to ask about, until they hold this many cells.
constexpr std::size_t maxMarks = 2'000'000;
/// So many zips may lie within each other, inside the zip or folder that was opened.
constexpr int maxNesting = 4;

/// Whether its name shows that a file is no level: a picture, a sound or a font. These are never unpacked.
bool isMedia(const File& file) {
    static const QRegularExpression endings(
        R"(\.(png|jpe?g|gif|bmp|webp|tiff?|ico|svgz?|xcf|psd|wav|ogg|mp[34]|flac|midi?|ttf|otf|pdf)$)",
        QRegularExpression::CaseInsensitiveOption);
    return file.name.contains(endings);
}

/// Whether nobody needs to be told that this file is no level.
bool isPaperwork(const File& file) {
    static const QRegularExpression names(R"(^(read.?me|licen[cs]e|copying|change.?log|authors|credits)(\.\w+)?$)",
                                          QRegularExpression::CaseInsensitiveOption);
    return fileNameOf(file.name).contains(names);
}

/// Whether it is one of the records of play that lie beside a library's folders.
bool isRecordOfPlay(const File& file) {
    static const QRegularExpression paths(R"((^|/)(progress|high-scores|profiles/\d+/(spare|ghosts/\w+))\.json$)");
    return file.name.contains(paths);
}

/// Whether a file has the ending and the three keys of Gridfire's own levels. Most files of a large import do, and this
/// spares asking every format about each of them twice.
bool looksLikeOwnLevel(const File& file, const QByteArray& bytes) {
    return file.name.endsWith(".json") && bytes.startsWith('{') && bytes.contains("\"format\"") &&
           bytes.contains("\"game\"") && bytes.contains("\"rows\"");
}

/// What the readers of a zip and of the zips within it share.
struct Job {
    const Catalog& catalog;
    const ReadOptions& options;
    /// A whole library can be of any size. Only each of its packs has a limit.
    bool isLibrary = false;
    /// Pictures stay in memory as they are, and real ones do not shrink in a zip.
    qint64 pictureBytesLeft = std::numeric_limits<qint64>::max();
    /// The tree of a library does not draw on this, but the zips within it do.
    FileTree::Allowance allowance;
    Findings findings;
    bool hasFoundAny = false;
    /// Each pack has a count, and the loose levels share one.
    std::map<std::optional<std::size_t>, int> levelCounts;
    std::size_t marks = 0;
    bool isStopped = false;

    [[noreturn]] void stop(Phrase cause) {
        isStopped = true;
        throw FormatError(std::move(cause));
    }

    void report(int done, std::size_t total) {
        if (options.progress && !options.progress(done, static_cast<int>(total))) {
            stop(cancelled());
        }
    }

    void checkLevelCounts() {
        for (const auto& [pack, count] : levelCounts) {
            if (count > maxPackLevels && (pack || !isLibrary)) {
                stop(tooManyLevels(count));
            }
        }
    }

    void add(FoundLevel found) {
        hasFoundAny = true;
        marks += found.sketch ? found.sketch->marks.size() : 0;
        if (marks > maxMarks) {
            found.sketch.reset();
        }
        options.onLevel ? options.onLevel(std::move(found)) : findings.levels.push_back(std::move(found));
    }

    /// Whether going on with other files would be pointless.
    bool hasEnded() const { return isStopped || allowance.files < 0 || allowance.bytes < 0; }
};

/// Adds the packs and levels of one tree to the job's findings, and a note for each other file that could have been a
/// level. What spoils the whole tree throws a FormatError.
class TreeReader {
public:
    /// `source` is what messages call the tree.
    TreeReader(FileTree& tree, QString source, int nesting, Job& job)
        : m_tree(tree), m_index(tree), m_source(std::move(source)), m_nesting(nesting), m_job(job) {}

    void read() {
        gather();
        followManifests();
        for (const File* file : m_files) {
            m_job.report(0, m_files.size());
            m_roles[file] = m_used.contains(file) ? Role::Level : roleOf(*file);
        }
        chooseLevels();
        readLevels();
        noteWhatIsLeftOut();
    }

private:
    enum class Role : std::uint8_t { Other, Level, Grid, Zip };
    using PackIndex = std::optional<std::size_t>;

    QString sourceOf(const QString& name) const { return m_source + ": " + name; }

    /// Checks for damage before any level is parsed, so that a damaged archive is refused quickly.
    void gather() {
        for (const File& file : m_tree.files()) {
            if (isMedia(file) || (m_job.isLibrary && m_nesting == 0 && file.name == libraryMarkName)) {
                continue;
            }
            if (!file.obstacle) {
                m_tree.verify(file);
            }
            m_files.push_back(&file);
        }
        sortNaturally(m_files);
    }

    Role roleOf(const File& file) {
        const Result<QByteArray> bytes = m_tree.readUpTo(maxLevelMiB, file);
        if (bytes ? isPack(file.name, *bytes) : hasPackEnding(file.name)) {
            return Role::Zip;
        }
        if (!bytes) {
            return writerFor(file.name, m_job.catalog) != nullptr ? Role::Level : Role::Other;
        }
        if (looksLikeOwnLevel(file, *bytes)) {
            return Role::Level;
        }
        const Likeness likeness = likenessOf({fileNameOf(file.name), *bytes}, m_job.catalog);
        return likeness == Likeness::Level ? Role::Level : (likeness == Likeness::Maybe ? Role::Grid : Role::Other);
    }

    /// Several packs may have been zipped together, each with its manifest.
    void followManifests() {
        std::vector<const File*> manifests;
        std::ranges::copy_if(m_files, std::back_inserter(manifests), [this](const File* file) {
            return isManifest(file->name, [&] { return m_tree.readUpTo(maxLevelMiB, *file); });
        });
        m_used.insert(manifests.begin(), manifests.end());
        for (const File* file : manifests) {
            const Result<QByteArray> bytes = m_tree.readUpTo(maxLevelMiB, *file);
            Result<Manifest> manifest = bytes ? readManifest(*bytes) : failure(bytes.error());
            if (!manifest && manifests.size() > 1) {
                addLevel(file->name, {}, {.content = failure(manifest.error())});
            } else {
                const QString folder = folderOf(file->name);
                addPack(folder, orRefuse(naming(file->name, std::move(manifest))), manifests.size() > 1 ? folder : "");
            }
        }
    }

    /// The levels that the manifest lists may be anywhere below `reach`.
    void addPack(const QString& folder, Manifest manifest, const QString& reach) {
        const std::size_t index = m_job.findings.packs.size();
        const PackFolder& files = m_packs.try_emplace(index, m_tree, m_index, folder).first->second;
        m_packsByFolder[folder] = index;
        if (foldKeyword(manifest.info.name).empty()) {
            const QString file = QFileInfo(QDir::cleanPath(m_source.section(": ", -1))).completeBaseName();
            manifest.info.name = (folder.isEmpty() ? file : folder.section('/', -2, -2)).toStdString();
        }
        m_job.hasFoundAny = m_job.hasFoundAny || m_job.isLibrary;
        m_job.levelCounts[index] = static_cast<int>(manifest.levels.size());
        m_job.findings.packs.push_back({sourceOf(folder), manifest, readThemes(files, index), m_job.isLibrary});
        std::vector<PathChange> found;
        for (const QString& listed : std::as_const(manifest.levels)) {
            const File* file = files.findListed(listed, reach);
            found.push_back({listed, file != nullptr ? files.pathOf(*file) : QString()});
            if (file == nullptr) {
                addLevel(listed, index, {.content = failure(phrase("Store", "pack.json lists it, but it is missing"))});
            } else if (file->obstacle) {
                throw FormatError(inFile(file->name, *file->obstacle));
            } else if (m_used.insert(file).second) {
                m_levels.emplace_back(file, index);
            }
        }
        Manifest& kept = m_job.findings.packs[index].manifest;
        kept.info.storyline = withPathsChanged(kept.info.storyline, found);
        std::ranges::transform(found, kept.levels.begin(), &PathChange::to);
    }

    PackThemes readThemes(const PackFolder& files, std::size_t pack) {
        for (const File* file : m_index.below(files.folder() + "themes/")) {
            m_job.pictureBytesLeft -= file->bytes;
        }
        if (m_job.pictureBytesLeft < 0) {
            m_job.stop(phrase("Store", "it is too large: the limit is %1 MiB unpacked").arg(maxPackMiB));
        }
        PackThemes themes;
        for (const File* file : files.themeFiles()) {
            m_used.insert(file);
            Result<SharedTheme> theme = files.readTheme(*file);
            if (theme && findTheme(themes, (*theme)->name)) {
                theme = failure(phrase("Store", "the pack has another theme with this name"));
            }
            theme ? themes.push_back(*theme) : addLevel(file->name, pack, {.content = failure(theme.error())});
        }
        return themes;
    }

    /// A level that no manifest lists belongs to the nearest one above it.
    PackIndex packAbove(const File& file) const {
        for (QString folder = folderOf(file.name);; folder = folderOf(folder.chopped(1))) {
            if (const auto pack = m_packsByFolder.find(folder); pack != m_packsByFolder.end()) {
                return pack->second;
            }
            if (folder.isEmpty()) {
                return std::nullopt;
            }
        }
    }

    /// A grid amid prose may be a readme's example, so it counts only where there is nothing surer.
    void chooseLevels() {
        const bool takesGrids = std::ranges::count(std::views::values(m_roles), Role::Level) == 0;
        for (const File* file : m_files) {
            const Role role = m_roles[file];
            if ((role == Role::Level || role == Role::Zip || (role == Role::Grid && takesGrids)) &&
                m_used.insert(file).second) {
                const PackIndex pack = role == Role::Zip ? std::nullopt : packAbove(*file);
                m_levels.emplace_back(file, pack);
                if (pack) {
                    m_job.findings.packs[*pack].manifest.levels.push_back(m_packs.at(*pack).pathOf(*file));
                }
                m_job.levelCounts[pack] += role == Role::Zip ? 0 : 1;
            }
        }
        m_job.checkLevelCounts();
    }

    void readLevels() {
        for (int done = 0; const auto& [file, pack] : m_levels) {
            m_job.report(done++, m_levels.size());
            try {
                m_roles[file] == Role::Zip ? readZip(*file) : addLevel(file->name, pack, readLevel(*file));
            } catch (const FormatError& error) {
                if (m_roles[file] == Role::Zip && m_job.hasEnded()) {
                    throw;
                }
                addLevel(file->name, pack, {.content = failure(error.cause)});
            }
        }
    }

    FoundLevel readLevel(const File& file) {
        const QByteArray bytes = orRefuse(m_tree.readUpTo(maxLevelMiB, file));
        if (Result<LoadedLevel> own =
                looksLikeOwnLevel(file, bytes) ? readLevelJson(bytes, m_job.catalog) : failure({})) {
            return {.content = std::move(own)};
        }
        const QString folder = folderOf(file.name);
        const auto readBeside = [this, folder](const QString& path) {
            const File* found = m_index.find(folder + path);
            if (found == nullptr) {
                return m_tree.readUnlisted(folder + path);
            }
            m_used.insert(found);
            return naming(path, m_tree.readUpTo(maxLevelMiB, *found));
        };
        const auto list = [this, folder](const QString& ending) { return m_index.list(folder, ending); };
        return readAnyLevel({fileNameOf(file.name), bytes, {readBeside, list}}, m_job.catalog, m_job.options.legend);
    }

    void readZip(const File& file) {
        if (m_nesting == maxNesting) {
            throw FormatError(
                phrase("Store", "it lies within too many other archives: the limit is %1").arg(maxNesting));
        }
        QByteArray bytes = orRefuse(m_tree.readUpTo(maxPackMiB, file));
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        TreeReader(*openZip(buffer, m_job.allowance), sourceOf(file.name), m_nesting + 1, m_job).read();
    }

    void addLevel(const QString& name, PackIndex pack, FoundLevel found) {
        found.source = sourceOf(name);
        found.content = naming(found.source, std::move(found.content));
        found.pack = pack;
        found.path = pack ? m_packs.at(*pack).pathOf({name}) : name;
        if (pack && found.content) {
            const PackThemes& themes = m_job.findings.packs[*pack].themes;
            attachTheme(*found.content, findTheme(themes, found.content->level.theme), m_job.catalog);
        }
        m_job.add(std::move(found));
    }

    void noteWhatIsLeftOut() {
        for (const File* file : m_files) {
            const Role role = m_roles[file];
            if (m_used.contains(file) || (role == Role::Other && isPaperwork(*file)) ||
                (role != Role::Level && isRecordOfPlay(*file))) {
                continue;
            }
            Phrase cause = phrase("Store", "it is not a level that Gridfire can read");
            if (file->obstacle || file->bytes > maxLevelMiB * bytesPerMiB) {
                cause = file->obstacle.value_or(tooLarge(maxLevelMiB));
            } else if (role == Role::Other) {
                cause = missingMarkError(m_tree.readUpTo(maxLevelMiB, *file).value_or(QByteArray())).value_or(cause);
            } else if (role == Role::Grid) {
                cause =
                    phrase("Store", "it holds a grid that may be a level; if it is one, import that file by itself");
            }
            m_job.findings.skipped.push_back({sourceOf(file->name), std::move(cause)});
        }
    }

    FileTree& m_tree;
    FileIndex m_index;
    QString m_source;
    int m_nesting;
    Job& m_job;
    /// All that could be levels, in natural order.
    std::vector<const File*> m_files;
    std::map<const File*, Role> m_roles;
    std::map<std::size_t, PackFolder> m_packs;
    std::map<QString, std::size_t> m_packsByFolder;
    /// Levels and zips, in play order, each with its pack.
    std::vector<std::pair<const File*, PackIndex>> m_levels;
    /// The manifests, the themes, the levels, and what those have needed, such as tilesets.
    std::set<const File*> m_used;
};

Findings readTree(FileTree& tree, const QString& source, Job& job) {
    TreeReader(tree, source, 0, job).read();
    if (job.hasFoundAny) {
        return std::move(job.findings);
    }
    Phrase cause = phrase("Store", "there are no levels in it");
    constexpr int maxNamed = 5;
    for (const SkippedFile& file : job.findings.skipped | std::views::take(maxNamed)) {
        cause = phrase("Store", "%1; %2").arg(cause).arg(inFile(file.source.mid(source.size() + 2), file.cause));
    }
    if (const long long more = std::ssize(job.findings.skipped) - maxNamed; more > 0) {
        cause = phrase("Store", "%1; other files left out: %2").arg(cause).arg(more);
    }
    throw FormatError(cause);
}

} // namespace

Result<Findings> readPack(QFile& file, const Catalog& catalog, const ReadOptions& options) {
    Job job{catalog, options, beginsWithFile(file, libraryMarkName, libraryMark()),
            file.size() + (maxPackMiB * bytesPerMiB)};
    // Deflate cannot shrink a file further than this. An archive that declares more uses the same data many times.
    constexpr qint64 maxRatio = 1032;
    FileTree::Allowance ofLibrary{FileTree::Allowance::unlimited().files, file.size() * maxRatio};
    FileTree::Allowance& allowance = job.isLibrary ? ofLibrary : job.allowance;
    const QString path = file.fileName();
    return naming(path, catchFormatError([&] { return readTree(*openZip(file, allowance), path, job); }));
}

Result<Findings> readPackFolder(const QString& path, const Catalog& catalog, const ReadOptions& options) {
    Job job{catalog, options, readFile(path + '/' + libraryMarkName, 1) == libraryMark()};
    FileTree::Allowance ofLibrary = FileTree::Allowance::unlimited();
    FileTree::Allowance& allowance = job.isLibrary ? ofLibrary : job.allowance;
    return naming(path, catchFormatError([&] { return readTree(*openFolder(path, allowance), path, job); }));
}

std::vector<Phrase> checkPack(const FoundPack& pack, const Catalog& catalog) {
    constexpr int maxKeyWarnings = 20;
    std::vector<Phrase> warnings;
    for (const std::string& key : std::views::keys(pack.manifest.info.unknown) | std::views::take(maxKeyWarnings)) {
        const Phrase warning = phrase("Store", "the key \"%1\" is unknown; it is kept as it is").arg(excerptOf(key));
        warnings.push_back(phrase("Store", "%1: warning: %2").arg(pack.source + manifestName).arg(warning));
    }
    std::vector<Phrase> faults = checkStoryline(pack.manifest.info.storyline, pack.manifest.levels);
    faults.insert(faults.begin(), pack.manifest.faults.begin(), pack.manifest.faults.end());
    for (Phrase& fault : faults | std::views::take(maxKeyWarnings)) {
        warnings.push_back(phrase("Store", "%1: warning: %2").arg(pack.source + manifestName).arg(std::move(fault)));
    }
    for (const SharedTheme& theme : pack.themes) {
        const QString source = pack.source + "themes/" + toQString(theme->name) + '/' + themeFileName;
        for (Phrase& warning : checkPackTheme(*theme, catalog)) {
            warnings.push_back(phrase("Store", "%1: warning: %2").arg(source).arg(std::move(warning)));
        }
    }
    return warnings;
}

bool hasPackEnding(const QString& path) {
    return path.endsWith(".gfpack", Qt::CaseInsensitive) || path.endsWith(".zip", Qt::CaseInsensitive);
}

bool isPack(const QString& name, const QByteArray& head) {
    constexpr int headBytes = 16;
    // A pack's ending on something else is a damaged pack, unless it is plainly a level that was renamed.
    return head.startsWith("PK\3\4") || head.startsWith("PK\5\6") ||
           (hasPackEnding(name) && !head.left(headBytes).trimmed().startsWith('{'));
}

} // namespace gridfire
