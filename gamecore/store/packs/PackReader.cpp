#include "gamecore/store/formats/Formats.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/formats/sketch/Sketch.h"
#include "gamecore/store/packs/FileIndex.h"
#include "gamecore/store/packs/Manifest.h"
#include "gamecore/store/text/NaturalOrder.h"
#include "gamecore/store/text/Translate.h"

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

    Result<> report(int done, int total) {
        isCancelled = isCancelled || (progress && !progress(done, total));
        return isCancelled ? failure(cancelled()) : Result<>();
    }

    /// Whether going on with other files would be pointless.
    bool hasEnded() const {
        return isCancelled || allowance.files < 0 || allowance.bytes < 0 || levelCount > maxPackLevels;
    }
};

/// Adds the levels of one tree to the job's pack, and a note for each other file that could have been one.
class TreeReader {
public:
    /// `source` is what messages call the tree.
    TreeReader(FileTree& tree, QString source, int nesting, Job& job)
        : m_tree(tree), m_index(tree), m_source(std::move(source)), m_nesting(nesting), m_job(job) {}

    Result<> read() {
        for (const auto step : {&TreeReader::gather, &TreeReader::classify, &TreeReader::followManifests,
                                &TreeReader::chooseLevels, &TreeReader::readLevels}) {
            if (Result<> done = (this->*step)(); !done) {
                return done;
            }
        }
        noteWhatIsLeftOut();
        return {};
    }

private:
    enum class Role : std::uint8_t { Other, Manifest, Level, Grid, Zip };

    QString sourceOf(const QString& name) const { return m_source + ": " + name; }

    Result<QByteArray> readUpTo(int maxMiB, const File& file) {
        if (file.obstacle || file.bytes > maxMiB * bytesPerMiB) {
            return failure(file.obstacle.value_or(tooLarge(maxMiB)));
        }
        return m_tree.read(file);
    }

    /// Checks for damage before any level is parsed, so that a damaged archive is refused quickly.
    Result<> gather() {
        for (const File& file : m_tree.files()) {
            if (isMedia(file)) {
                continue;
            }
            if (Result<> sound = file.obstacle ? Result<>() : m_tree.verify(file); !sound) {
                return sound;
            }
            m_files.push_back(&file);
        }
        sortNaturally(m_files);
        return {};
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
            return hasLevelEnding(file.name) ? Role::Level : Role::Other;
        }
        const Likeness likeness = likenessOf(fileNameOf(file.name), *bytes);
        return likeness == Likeness::Level ? Role::Level : (likeness == Likeness::Maybe ? Role::Grid : Role::Other);
    }

    Result<> classify() {
        for (const File* file : m_files) {
            if (Result<> goesOn = m_job.report(0, static_cast<int>(m_files.size())); !goesOn) {
                return goesOn;
            }
            m_roles[file] = roleOf(*file);
        }
        return {};
    }

    /// Several packs may have been zipped together, each with its manifest.
    Result<> followManifests() {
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
            if (!manifest) {
                return failure(inFile(file->name, manifest.error()));
            }
            m_job.pack.info = ++m_job.manifestCount == 1 ? manifest->info : PackInfo();
            for (const QString& listed : manifest->levels) {
                if (Result<> placed =
                        place(folderOf(file->name), listed, hasSeveral ? folderOf(file->name) : QString());
                    !placed) {
                    return placed;
                }
            }
        }
        return {};
    }

    /// Gives the next place in play to the level that a manifest in `folder` lists. It may be anywhere below `reach`.
    Result<> place(const QString& folder, const QString& listed, const QString& reach) {
        if (++m_job.levelCount > maxPackLevels) {
            return failure(tooManyLevels(m_job.levelCount));
        }
        const File* file = m_index.find(folder + listed);
        // Whoever zips a pack again may flatten its folders, or add one.
        file = file != nullptr ? file : m_index.findBelow(folder, listed);
        file = file != nullptr ? file : m_index.findBelow(reach, listed);
        if (file == nullptr) {
            addLevel(listed, {.content = failure(phrase("Store", "pack.json lists it, but it is missing"))});
        } else if (file->obstacle) {
            return failure(inFile(file->name, *file->obstacle));
        } else if (m_used.insert(file).second) {
            m_levels.push_back(file);
        }
        return {};
    }

    /// A grid amid prose may be a readme's example, so it counts only where there is nothing surer.
    Result<> chooseLevels() {
        const auto isSure = [this](const File* file) {
            return m_roles[file] == Role::Level || m_roles[file] == Role::Manifest;
        };
        const bool takesGrids = std::ranges::none_of(m_files, isSure);
        for (const File* file : m_files) {
            const Role role = m_roles[file];
            if ((role == Role::Level || role == Role::Zip || (role == Role::Grid && takesGrids)) &&
                m_used.insert(file).second) {
                m_levels.push_back(file);
                m_job.levelCount += role == Role::Zip ? 0 : 1;
            }
        }
        return m_job.levelCount > maxPackLevels ? failure(tooManyLevels(m_job.levelCount)) : Result<>();
    }

    Result<> readLevels() {
        for (int done = 0; const File* file : m_levels) {
            if (Result<> goesOn = m_job.report(done++, static_cast<int>(m_levels.size())); !goesOn) {
                return goesOn;
            }
            if (m_roles[file] != Role::Zip) {
                addLevel(file->name, readLevel(*file));
            } else if (Result<> read = readZip(*file); !read && m_job.hasEnded()) {
                return read;
            } else if (!read) {
                addLevel(file->name, {.content = failure(read.error())});
            }
        }
        return {};
    }

    FoundLevel readLevel(const File& file) {
        const Result<QByteArray> bytes = readUpTo(maxLevelMiB, file);
        if (!bytes) {
            return {.content = failure(bytes.error())};
        }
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
        return readAnyLevel({fileNameOf(file.name), *bytes, {readBeside, list}}, m_job.catalog, m_job.legend);
    }

    Result<> readZip(const File& file) {
        if (m_nesting == maxNesting) {
            return failure(phrase("Store", "it lies within too many other archives: the limit is %1").arg(maxNesting));
        }
        Result<QByteArray> bytes = readUpTo(maxPackMiB, file);
        if (!bytes) {
            return failure(bytes.error());
        }
        QBuffer buffer(&*bytes);
        buffer.open(QIODevice::ReadOnly);
        const auto tree = FileTree::ofZip(buffer, m_job.allowance);
        return tree ? TreeReader(**tree, sourceOf(file.name), m_nesting + 1, m_job).read() : failure(tree.error());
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

Result<Pack> readTree(const Result<std::unique_ptr<FileTree>>& tree, const QString& source, Job& job) {
    if (const Result<> read = tree ? TreeReader(**tree, source, 0, job).read() : failure(tree.error()); !read) {
        return failure(inFile(source, read.error()));
    }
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
    return failure(inFile(source, cause));
}

} // namespace

Result<Pack> readPack(QFile& file, const Catalog& catalog, const Progress& progress, const Legend& legend) {
    Job job{catalog, legend, progress};
    return readTree(FileTree::ofZip(file, job.allowance), file.fileName(), job);
}

Result<Pack> readPackFolder(const QString& path, const Catalog& catalog, const Progress& progress,
                            const Legend& legend) {
    Job job{catalog, legend, progress};
    return readTree(FileTree::ofFolder(path, job.allowance), path, job);
}

} // namespace gridfire
