#include "gamecore/store/library/Recorder.h"

#include "gamecore/store/packs/FileTree.h"
#include "gamecore/store/text/Translate.h"
#include "gamecore/store/themes/PackTheme.h"

#include <QFileInfo>

namespace gridfire {

Version Recorder::versionOf(Subject subject, const PackEntry* pack) const {
    Version version;
    version.subject = std::move(subject);
    version.date = m_now;
    version.cause = m_cause;
    if (pack != nullptr) {
        version.packName = pack->name();
        version.packId = toQString(pack->info.id);
        version.revision = pack->info.revision;
    }
    return version;
}

void Recorder::keep(const LibraryEntry& level, const PackEntry* pack) {
    Version version = versionOf(subjectOf(level), pack);
    version.name = level.name;
    version.saved = QFileInfo(level.path).lastModified();
    version.object = m_history.objects().add(orRefuse(readFile(level.path, maxPackMiB)));
    m_history.add(std::move(version));
}

void Recorder::keep(const PackEntry& pack) {
    FileTree::Allowance allowance = FileTree::Allowance::unlimited();
    const std::unique_ptr<FileTree> tree = openFolder(pack.path, allowance);
    ObjectList files;
    for (const FileTree::File& file : tree->files()) {
        if (const Result<QByteArray> bytes = tree->readUpTo(maxPictureMiB, file)) {
            files[file.name] = m_history.objects().add(*bytes);
        }
    }
    Version version = versionOf(subjectOf(pack), &pack);
    version.name = pack.name();
    version.saved = pack.modified;
    version.object = m_history.objects().addList(files);
    m_history.add(std::move(version));
}

} // namespace gridfire
