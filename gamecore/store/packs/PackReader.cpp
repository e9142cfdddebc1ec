#include "gamecore/store/formats/Formats.h"
#include "gamecore/store/packs/FileIndex.h"
#include "gamecore/store/packs/Manifest.h"
#include "gamecore/store/text/NaturalOrder.h"
#include "gamecore/store/zip/ZipReader.h"

#include <QBuffer>
#include <QFile>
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

/// It compares folder by folder, and a name before its ending, so that "Yard.json" comes before "Yard 2.json".
void sortNaturally(std::vector<const File*>& files) {
    std::map<const File*, QStringList> parts;
    for (const File* file : files) {
        const qsizetype dot = file->name.lastIndexOf('.');
        const qsizetype stemEnd = dot > folderOf(file->name).size() ? dot : file->name.size();
        parts[file] = file->name.left(stemEnd).split('/') << file->name.mid(stemEnd);
    }
    const QCollator order = naturalOrder();
    std::ranges::stable_sort(files, [&](const File* one, const File* other) {
        return std::ranges::lexicographical_compare(parts.at(one), parts.at(other), std::cref(order));
    });
}

/// What the readers of a zip and of the zips within it share.
struct Job {
    const Catalog& catalog;
    const Legend& legend;
    const Progress& progress;
    FileTree::Allowance allowance{maxTreeFiles, maxPackMiB* bytesPerMiB};
    Pack pack;
    int manifestCount = 0;
    int levelCount = 0;
    std::size_t marks = 0;
    bool isCancelled = false;

    void report(int done, std::size_t total) {
        isCancelled = isCancelled || (progress && !progress(done, static_cast<int>(total)));
        if (isCancelled) {
            throw FormatError(cancelled());
        }
    }

    void countLevels(int added) {
        levelCount += added;
        if (levelCount > maxPackLevels) {
            throw FormatError(tooManyLevels(levelCount));
        }
    }

    /// Whether going on with other files would be pointless.
    bool hasEnded() const {
        return isCancelled || allowance.files < 0 || allowance.bytes < 0 || levelCount > maxPackLevels;
    }
};

/// Adds the levels of one tree to the job's pack, and a note for each other file that could have been one. What
/// spoils the whole tree throws a FormatError.
class TreeReader {
public:
    /// `source` is what messages call the tree.
    TreeReader(FileTree& tree, QString source, int nesting, Job& job)
        : m_tree(tree), m_index(tree), m_source(std::move(source)), m_nesting(nesting), m_job(job) {}

    void read() {
        gather();
        for (const File* file : m_files) {
            m_job.report(0, m_files.size());
            m_roles[file] = roleOf(*file);
        }
        followManifests();
        chooseLevels();
        readLevels();
        noteWhatIsLeftOut();
    }

private:
    enum class Role : std::uint8_t { Other, Manifest, Level, Grid, Zip };

    QString sourceOf(const QString& name) const { return m_source + ": " + name; }

    Result<QByteArray> readUpTo(int maxMiB, const File& file) {
        if (file.obstacle || file.bytes > maxMiB * bytesPerMiB) {
            return failure(file.obstacle.value_or(tooLarge(maxMiB)));
        }
        return catchFormatError([&] { return m_tree.read(file); });
    }

    /// Checks for damage before any level is parsed, so that a damaged archive is refused quickly.
    void gather() {
        for (const File& file : m_tree.files()) {
            if (isMedia(file)) {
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
        if (isManifest(file.name, [&] { return readUpTo(maxLevelMiB, file); })) {
            return Role::Manifest;
        }
        const Result<QByteArray> bytes = readUpTo(maxLevelMiB, file);
        if (bytes ? isPack(file.name, *bytes) : hasPackEnding(file.name)) {
            return Role::Zip;
        }
        if (!bytes) {
            return writerFor(file.name, m_job.catalog) != nullptr ? Role::Level : Role::Other;
        }
        const Likeness likeness = likenessOf({fileNameOf(file.name), *bytes}, m_job.catalog);
        return likeness == Likeness::Level ? Role::Level : (likeness == Likeness::Maybe ? Role::Grid : Role::Other);
    }

    /// Several packs may have been zipped together, each with its manifest.
    void followManifests() {
        const bool hasSeveral = std::ranges::count(std::views::values(m_roles), Role::Manifest) > 1;
        for (const File* file : m_files) {
            if (m_roles[file] != Role::Manifest) {
                continue;
            }
            const Result<QByteArray> bytes = readUpTo(maxLevelMiB, *file);
            const Result<Manifest> manifest = bytes ? readManifest(*bytes) : failure(bytes.error());
            if (!manifest && hasSeveral) {
                addLevel(file->name, {.content = failure(manifest.error())});
                continue;
            }
            const auto [info, levels] = orRefuse(naming(file->name, manifest));
            m_job.pack.info = ++m_job.manifestCount == 1 ? info : PackInfo();
            for (const QString& listed : levels) {
                place(folderOf(file->name), listed, hasSeveral ? folderOf(file->name) : QString());
            }
        }
    }

    /// Gives the next place in play to the level that a manifest in `folder` lists. It may be anywhere below `reach`.
    void place(const QString& folder, const QString& listed, const QString& reach) {
        m_job.countLevels(1);
        const File* file = m_index.find(folder + listed);
        // Whoever zips a pack again may flatten its folders, or add one.
        file = file != nullptr ? file : m_index.findBelow(folder, listed);
        file = file != nullptr ? file : m_index.findBelow(reach, listed);
        if (file == nullptr) {
            addLevel(listed, {.content = failure(phrase("Store", "pack.json lists it, but it is missing"))});
        } else if (file->obstacle) {
            throw FormatError(inFile(file->name, *file->obstacle));
        } else if (m_used.insert(file).second) {
            m_levels.push_back(file);
        }
    }

    /// A grid amid prose may be a readme's example, so it counts only where there is nothing surer.
    void chooseLevels() {
        const auto isSure = [this](const File* file) {
            return m_roles[file] == Role::Level || m_roles[file] == Role::Manifest;
        };
        const bool takesGrids = std::ranges::none_of(m_files, isSure);
        int added = 0;
        for (const File* file : m_files) {
            const Role role = m_roles[file];
            if ((role == Role::Level || role == Role::Zip || (role == Role::Grid && takesGrids)) &&
                m_used.insert(file).second) {
                m_levels.push_back(file);
                added += role == Role::Zip ? 0 : 1;
            }
        }
        m_job.countLevels(added);
    }

    void readLevels() {
        for (int done = 0; const File* file : m_levels) {
            m_job.report(done++, m_levels.size());
            try {
                m_roles[file] == Role::Zip ? readZip(*file) : addLevel(file->name, readLevel(*file));
            } catch (const FormatError& error) {
                if (m_roles[file] == Role::Zip && m_job.hasEnded()) {
                    throw;
                }
                addLevel(file->name, {.content = failure(error.cause)});
            }
        }
    }

    FoundLevel readLevel(const File& file) {
        const QByteArray bytes = orRefuse(readUpTo(maxLevelMiB, file));
        const QString folder = folderOf(file.name);
        const auto readBeside = [this, folder](const QString& path) {
            const File* found = m_index.find(folder + path);
            if (found == nullptr) {
                return m_tree.readUnlisted(folder + path);
            }
            m_used.insert(found);
            return naming(path, readUpTo(maxLevelMiB, *found));
        };
        const auto list = [this, folder](const QString& ending) { return m_index.list(folder, ending); };
        return readAnyLevel({fileNameOf(file.name), bytes, {readBeside, list}}, m_job.catalog, m_job.legend);
    }

    void readZip(const File& file) {
        if (m_nesting == maxNesting) {
            throw FormatError(
                phrase("Store", "it lies within too many other archives: the limit is %1").arg(maxNesting));
        }
        QByteArray bytes = orRefuse(readUpTo(maxPackMiB, file));
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        TreeReader(*openZip(buffer, m_job.allowance), sourceOf(file.name), m_nesting + 1, m_job).read();
    }

    void addLevel(const QString& name, FoundLevel found) {
        m_job.marks += found.sketch ? found.sketch->marks.size() : 0;
        found.source = sourceOf(name);
        found.content = naming(found.source, std::move(found.content));
        if (m_job.marks > maxMarks) {
            found.sketch.reset();
        }
        m_job.pack.levels.push_back(std::move(found));
    }

    void noteWhatIsLeftOut() {
        for (const File* file : m_files) {
            const Role role = m_roles[file];
            if (m_used.contains(file) || role == Role::Manifest || (role == Role::Other && isPaperwork(*file))) {
                continue;
            }
            Phrase cause = phrase("Store", "it is not a level that Gridfire can read");
            if (file->obstacle || file->bytes > maxLevelMiB * bytesPerMiB) {
                cause = file->obstacle.value_or(tooLarge(maxLevelMiB));
            } else if (role == Role::Other) {
                cause = missingMarkError(readUpTo(maxLevelMiB, *file).value_or(QByteArray())).value_or(cause);
            } else if (role == Role::Grid) {
                cause =
                    phrase("Store", "it holds a grid that may be a level; if it is one, import that file by itself");
            }
            m_job.pack.skipped.push_back({sourceOf(file->name), std::move(cause)});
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
    /// Levels and zips, in play order.
    std::vector<const File*> m_levels;
    /// The levels, and what they have needed, such as tilesets.
    std::set<const File*> m_used;
};

Pack readTree(FileTree& tree, const QString& source, Job& job) {
    TreeReader(tree, source, 0, job).read();
    if (!job.pack.levels.empty()) {
        return std::move(job.pack);
    }
    Phrase cause = phrase("Store", "there are no levels in it");
    constexpr int maxNamed = 5;
    for (const SkippedFile& file : job.pack.skipped | std::views::take(maxNamed)) {
        cause = phrase("Store", "%1; %2").arg(cause).arg(inFile(file.source.mid(source.size() + 2), file.cause));
    }
    if (const long long more = std::ssize(job.pack.skipped) - maxNamed; more > 0) {
        cause = phrase("Store", "%1; other files left out: %2").arg(cause).arg(more);
    }
    throw FormatError(cause);
}

} // namespace

Result<Pack> readPack(QFile& file, const Catalog& catalog, const Progress& progress, const Legend& legend) {
    Job job{catalog, legend, progress};
    const QString path = file.fileName();
    return naming(path, catchFormatError([&] { return readTree(*openZip(file, job.allowance), path, job); }));
}

Result<Pack> readPackFolder(const QString& path, const Catalog& catalog, const Progress& progress,
                            const Legend& legend) {
    Job job{catalog, legend, progress};
    return naming(path, catchFormatError([&] { return readTree(*openFolder(path, job.allowance), path, job); }));
}

} // namespace gridfire
