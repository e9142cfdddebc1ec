#include "gamecore/store/library/Export.h"

#include "gamecore/store/library/LibraryWriter.h"
#include "gamecore/store/library/OwnPacks.h"
#include "gamecore/store/library/PackChanges.h"
#include "gamecore/store/library/PackLoading.h"
#include "gamecore/store/packs/PackWriter.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire {
namespace {

/// A revision without a level that was sent out before would take that level from everybody who has it.
void requireSoundLevels(const PackEntry& pack) {
    for (const LibraryEntry& level : pack.levels) {
        if (level.damage && pack.ledger.published.contains(levelKeyOf(pack.listedPathOf(level)))) {
            throw FormatError(phrase("Store", "your friends would lose this level, so mend or remove it first: %1")
                                  .arg(*level.damage));
        }
    }
}

void publish(Pack& pack) {
    pack.info.revision = std::min(pack.info.revision + (pack.isEdited() ? 1 : 0), maxRevision);
    pack.info.id = pack.info.id.empty() ? newPackId() : pack.info.id;
    pack.ledger = {pack.fingerprints()};
}

/// Saves the revision and the ledger that were sent out. That replaces nothing that the history would have to keep.
void notePublication(const Library& library, const PackEntry& entry, const Pack& sent) {
    Manifest manifest = entry.manifest();
    manifest.info = sent.info;
    manifest.ledger = sent.ledger;
    if (!entry.isOwn) {
        orRefuse(addOwnPackId(library.root(), sent.info.id));
    }
    if (manifest != entry.manifest()) {
        orRefuse(saveFile(entry.path + '/' + entry.manifestPath, writeManifest(manifest)));
    }
}

void addLooseLevels(const Library& library, const FileVisitor& add, ExportReport& report) {
    Pack names;
    PackBuilder paths(names, library.catalog());
    for (const LibraryEntry& entry : library.entries() | std::views::filter(&LibraryEntry::isLoose)) {
        const Result<LoadedLevel> loaded = library.load(entry);
        const Result<LevelText> text =
            loaded ? LevelText::of(loaded->level, library.catalog()) : failure(loaded.error());
        if (!text) {
            report.leftOut.push_back(text.error());
            continue;
        }
        paths.add(*text, "levels/" + subjectOf(entry).file);
        add(names.levels.back().path, text->json());
        names.levels.clear();
    }
}

} // namespace

bool hasUnpublishedChanges(const PackEntry& pack) {
    return outlineOf(pack).isEdited();
}

Result<ExportReport> exportPack(Library& library, const QString& packPath, const QString& output, Publishing publishing,
                                const Progress& progress) {
    Result<ExportReport> result = catchFormatError([&] {
        const QString path = publishing == Publishing::TakeOver ? orRefuse(unzipPack(library, packPath)) : packPath;
        // The writer only keeps others out, so that the zip holds one version of the pack.
        const LibraryWriter guard(library, Version::Cause::Save);
        const PackEntry* entry = library.findPack(path);
        const bool publishes =
            publishing == Publishing::TakeOver || (entry != nullptr && entry->isOwn && !entry->isZipped);
        entry = entry == nullptr || publishes ? &requireEditablePack(library, path) : entry;

        ExportReport report{.leftOut = entry->warnings};
        Pack pack = orRefuse(loadPack(*entry, library.catalog(), report.leftOut, progress));
        if (publishes) {
            requireSoundLevels(*entry);
            publish(pack);
        }
        orRefuse(savePack(output, pack, library.catalog(), progress));
        if (publishes) {
            notePublication(library, *entry, pack);
            library.forget(path + '/' + entry->manifestPath);
        }
        report.revision = pack.info.revision;
        return report;
    });
    library.refresh();
    return result;
}

Result<ExportReport> exportLibrary(Library& library, const QString& output, const Progress& progress) {
    ExportReport report;
    const auto produce = [&](const FileVisitor& addFile) {
        const auto total = static_cast<int>(std::ranges::count(library.entries(), false, &LibraryEntry::isBuiltIn));
        int done = 0;
        const FileVisitor add = [&](const QString& path, const QByteArray& bytes) {
            reportProgress(progress, std::min(done++, total), total);
            addFile(path, bytes);
        };
        add(libraryMarkName, libraryMark());
        addLooseLevels(library, add, report);
        QSet<QString> folders;
        for (const PackEntry& entry : library.packs()) {
            const Result<Pack> pack = entry.isBuiltIn ? Pack() : loadPack(entry, library.catalog(), report.leftOut);
            if (!pack) {
                report.leftOut.push_back(pack.error());
            } else if (!entry.isBuiltIn) {
                const QString folder =
                    freeName(fileStemFor(entry.name()), [&](const QString& name) { return folders.contains(name); });
                folders.insert(folder);
                forEachFile(*pack, [&](const QString& path, const QByteArray& bytes) {
                    add("packs/" + folder + '/' + path, bytes);
                });
            }
        }
        if (done == 1) {
            throw FormatError(report.leftOut.empty() ? phrase("Store", "there are no levels to put in it")
                                                     : report.leftOut.front());
        }
    };
    return catchFormatError([&] {
        const LibraryWriter guard(library, Version::Cause::Save);
        orRefuse(saveZip(output, library.catalog(), produce));
        return report;
    });
}

} // namespace gridfire
