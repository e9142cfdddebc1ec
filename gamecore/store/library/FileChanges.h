#pragma once

#include "gamecore/store/library/Entries.h"
#include "gamecore/store/packs/Pack.h"

namespace gridfire {

/// Makes a file's content when it is needed, so that the files of a large pack are not all in memory at once. It may
/// throw a FormatError.
using FileContent = std::function<QByteArray()>;

FileContent contentOf(LevelText level);

/// The files of a pack's folder that are to be written or removed.
class FileChanges {
public:
    /// Changes a pack that is there, whose entry must outlive this. Without one, it makes a new pack.
    explicit FileChanges(const PackEntry* pack = nullptr) : m_pack(pack) {}

    const PackEntry* pack() const { return m_pack; }
    /// The keys are paths within the pack's folder. A file without content is to be removed.
    const std::map<QString, FileContent>& files() const { return m_files; }

    void setFile(const QString& path, FileContent content) { m_files[path] = std::move(content); }
    void setManifest(const Manifest& manifest);
    /// The path is the one that the manifest gives.
    void setLevel(const QString& listedPath, FileContent content);
    void setTheme(const SharedTheme& theme);
    void removeTheme(const std::string& name);
    /// Makes all the changes that turn the pack that `before` outlines into `after`.
    void setPack(const Pack& before, const Pack& after, const Catalog& catalog);

private:
    QString innerFolder() const { return m_pack != nullptr ? m_pack->innerFolder() : QString(); }

    const PackEntry* m_pack;
    std::map<QString, FileContent> m_files;
};

} // namespace gridfire
