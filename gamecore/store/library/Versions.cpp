#include "gamecore/store/library/Versions.h"

#include "gamecore/store/library/LibraryWriter.h"
#include "gamecore/store/library/Lookup.h"
#include "gamecore/store/packs/StoredPack.h"
#include "gamecore/store/themes/PackTheme.h"

#include <QFileInfo>

namespace gridfire {
namespace {

/// The files of a pack's version.
class VersionTree final : public FileTree {
public:
    VersionTree(const Version& version, const ObjectStore& objects)
        : m_objects(objects), m_files(orRefuse(objects.readList(version.object))) {
        for (const auto& [path, object] : m_files) {
            add({path, objects.sizeOf(object)});
        }
    }

    QByteArray read(const File& file) override { return orRefuse(m_objects.read(m_files.at(file.name))); }
    Result<QByteArray> readUnlisted(const QString& name) override {
        return failure(inFile(name, phrase("Store", "there is no such file")));
    }

private:
    const ObjectStore& m_objects;
    ObjectList m_files;
};

std::vector<Subject> subjectsCalled(const History& history, const std::function<bool(const Version&)>& fits) {
    std::vector<Subject> subjects;
    for (const Version& version : history.versions() | std::views::reverse) {
        if (fits(version) && std::ranges::count(subjects, version.subject) == 0) {
            subjects.push_back(version.subject);
        }
    }
    return subjects;
}

std::optional<Subject> findPackSubject(const QString& text, const Library& library, const History& history) {
    if (const std::vector<const PackEntry*> packs = packsCalled(text, library); !packs.empty()) {
        // A damaged pack is the one that most needs its history.
        return subjectOf(packs.size() == 1 ? *packs.front() : *orRefuse(findPackCalled(text, library)));
    }
    const std::vector<Subject> former = subjectsCalled(history, [&](const Version& version) {
        return version.subject.isPack() &&
               (version.name == text || version.packId == text || version.subject.pack == text);
    });
    return former.empty() ? std::nullopt : std::optional(former.front());
}

std::optional<Subject> findAnySubject(const QString& text, const Library& library, const History& history) {
    if (const LibraryEntry* loose = library.findByName(text)) {
        return subjectOf(*loose);
    }
    const std::vector<Subject> formerLoose = subjectsCalled(
        history, [&](const Version& version) { return version.subject.pack.isEmpty() && version.name == text; });
    // A pack is often named after its first level.
    if (const LibraryEntry* level = findEntry(text, library).value_or(nullptr);
        level != nullptr && formerLoose.empty() && history.latestOf(subjectOf(*level)) != nullptr) {
        return subjectOf(*level);
    }
    std::optional<Subject> pack = findPackSubject(text, library, history);
    if (pack && (formerLoose.empty() || !packsCalled(text, library).empty())) {
        return pack;
    }
    if (!formerLoose.empty()) {
        return formerLoose.front();
    }
    if (const LibraryEntry* level = orRefuse(findEntry(text, library))) {
        return subjectOf(*level);
    }
    const std::vector<Subject> former = subjectsCalled(history, [&](const Version& version) {
        const PackEntry* holder = library.findPack(pathOf({version.subject.pack, {}}, library));
        const QStringList packNames{version.packName, version.packId, version.subject.pack + '/',
                                    holder != nullptr ? holder->name() : version.packName};
        return !version.subject.isPack() &&
               (version.name == text ||
                std::ranges::any_of(packNames, [&](const QString& name) { return name + '/' + version.name == text; }));
    });
    QStringList choices;
    for (const Subject& subject : former) {
        choices.push_back(history.latestOf(subject)->packName + '/' + text);
    }
    choices.removeDuplicates();
    if (choices.size() > 1 && !text.contains('/')) {
        throw FormatError(ambiguousName(text, choices));
    }
    return former.empty() ? std::nullopt : std::optional(former.front());
}

void restoreLevel(LibraryWriter& writer, const Version& version) {
    const Library& library = writer.library();
    const QString path = pathOf(version.subject, library);
    const QString packPath = version.subject.pack.isEmpty() ? QString() : pathOf({version.subject.pack, {}}, library);
    if (!packPath.isEmpty() && library.findPack(packPath) == nullptr) {
        throw FormatError(
            phrase("Store", "its pack \"%1\" has been deleted: restore that first").arg(version.packName));
    }
    QByteArray bytes = orRefuse(writer.history().objects().read(version.object));
    if (Result<LoadedLevel> loaded = readLevelJson(bytes, library.catalog());
        loaded && !library.checkNameIsFree(toQString(loaded->level.name), path)) {
        loaded->level.name = freeName(toQString(loaded->level.name), [&](const QString& name) {
                                 return !library.checkNameIsFree(name, path);
                             }).toStdString();
        bytes = orRefuse(writeLevelJson(loaded->level, library.catalog()));
    }
    if (readFile(path, maxLevelMiB) == bytes) {
        return;
    }
    if (packPath.isEmpty()) {
        writer.setLevel(path, [bytes] { return bytes; });
        return;
    }
    const PackEntry& pack = requireEditablePack(library, packPath);
    writer.changePack(packPath).setFile(version.subject.file, [bytes] { return bytes; });
    if (library.findByPath(path) == nullptr) {
        Manifest manifest = pack.manifest();
        manifest.levels.push_back(version.subject.file.mid(pack.innerFolder().size()));
        writer.changePack(packPath).setManifest(manifest);
    }
}

/// Returns the manifest that a restored pack of the user's own gets.
QByteArray withRevisionOf(const PackEntry& current, const QByteArray& manifestBytes) {
    Result<Manifest> manifest = readManifest(manifestBytes);
    if (!manifest) {
        return manifestBytes;
    }
    manifest->info.id = current.info.id;
    manifest->info.revision = current.info.revision;
    manifest->ledger.published = current.ledger.published;
    return writeManifest(*manifest);
}

void restorePack(LibraryWriter& writer, const Version& version) {
    const QString path = pathOf(version.subject, writer.library());
    const PackEntry* current = writer.library().findPack(path);
    const ObjectStore& objects = writer.history().objects();
    const ObjectList files = orRefuse(objects.readList(version.object));
    for (const auto& [file, object] : files) {
        const bool keepsRevision = current != nullptr && current->isOwn && file == current->manifestPath;
        const FileContent content = [&objects, name = object, current, keepsRevision] {
            const QByteArray bytes = orRefuse(objects.read(name));
            return keepsRevision ? withRevisionOf(*current, bytes) : bytes;
        };
        if (readFile(path + '/' + file, maxPictureMiB) != content()) {
            writer.changePack(path).setFile(file, content);
        }
    }
    if (current != nullptr) {
        FileTree::Allowance allowance = FileTree::Allowance::unlimited();
        const std::unique_ptr<FileTree> tree = openFolder(path, allowance);
        for (const FileTree::File& file : tree->files()) {
            // A file that the history cannot hold stays.
            if (!files.contains(file.name) && !file.obstacle && file.bytes <= maxPictureMiB * bytesPerMiB) {
                writer.changePack(path).setFile(file.name, {});
            }
        }
    }
}

} // namespace

QString pathOf(const Subject& subject, const Library& library) {
    if (subject.pack.isEmpty()) {
        return library.levelsFolder() + '/' + subject.file;
    }
    return library.packsFolder() + '/' + subject.pack + (subject.isPack() ? QString() : '/' + subject.file);
}

std::vector<Version> deletedFrom(const Library& library, const History& history) {
    std::vector<Version> deleted;
    for (const Version& version : history.versions() | std::views::reverse) {
        const Subject& subject = version.subject;
        if (&version == history.latestOf(subject) && !QFileInfo::exists(pathOf(subject, library)) &&
            (subject.isPack() || subject.pack.isEmpty() || QFileInfo::exists(pathOf({subject.pack, {}}, library)))) {
            deleted.push_back(version);
        }
    }
    return deleted;
}

Result<Subject> findSubject(const QString& text, SubjectKind kind, const Library& library, const History& history) {
    return catchFormatError([&] {
        const std::optional<Subject> subject = kind == SubjectKind::Pack ? findPackSubject(text, library, history)
                                                                         : findAnySubject(text, library, history);
        if (!subject) {
            throw FormatError(
                phrase("Store", "neither the library nor its history has anything named \"%1\"").arg(text));
        }
        return *subject;
    });
}

Result<Level> loadLevelVersion(const Version& version, const Library& library, const History& history) {
    return catchFormatError([&] {
        const QByteArray bytes = orRefuse(history.objects().read(version.object));
        LoadedLevel loaded = orRefuse(naming(version.name, readLevelJson(bytes, library.catalog())));
        if (const PackEntry* pack = library.packOf(pathOf(version.subject, library))) {
            attachTheme(loaded, findTheme(Library::themesOf(*pack), loaded.level.theme), library.catalog());
        }
        return loaded.level;
    });
}

Result<Level> loadFirstLevelOf(const Version& version, const Library& library, const History& history) {
    return catchFormatError([&] {
        StoredPack stored(std::make_unique<VersionTree>(version, history.objects()), version.name);
        if (stored.levelFiles().empty()) {
            throw FormatError(phrase("Store", "there are no levels in it"));
        }
        LoadedLevel loaded = orRefuse(stored.readLevel(*stored.levelFiles().front(), library.catalog()));
        attachTheme(loaded, stored.folder().findTheme(loaded.level.theme), library.catalog());
        return loaded.level;
    });
}

Result<Pack> loadPackVersion(const Version& version, const Library& library, const History& history,
                             std::vector<Phrase>& leftOut) {
    return catchFormatError([&] {
        return StoredPack(std::make_unique<VersionTree>(version, history.objects()), version.name)
            .read(library.catalog(), leftOut);
    });
}

Result<QString> restoreVersion(Library& library, const Version& version) {
    return changeLibrary(library, Version::Cause::Restore, [&](LibraryWriter& writer) {
        version.subject.isPack() ? restorePack(writer, version) : restoreLevel(writer, version);
        return pathOf(version.subject, library);
    });
}

} // namespace gridfire
