#include "gamecore/store/packs/FileIndex.h"

#include <QDir>

namespace gridfire {
namespace {

/// macOS stores accents apart from their letters; a path that was typed elsewhere does not.
QString normalised(const QString& path) {
    return QDir::cleanPath(QString(path).replace('\\', '/')).normalized(QString::NormalizationForm_C);
}

QString keyOf(const QString& path) {
    return normalised(path).toCaseFolded();
}

/// What the keys of the files below this folder begin with.
QString prefixOf(const QString& folder) {
    return folderOf(keyOf(folder + "file"));
}

} // namespace

QString fileNameOf(const QString& path) {
    return path.mid(path.lastIndexOf('/') + 1);
}

QString folderOf(const QString& path) {
    return path.left(path.lastIndexOf('/') + 1);
}

FileIndex::FileIndex(const FileTree& tree) {
    for (const File& file : tree.files()) {
        const QString key = keyOf(file.name);
        m_byPath.emplace(key, &file);
        m_byFileName.emplace(fileNameOf(key), Keyed{key, &file});
    }
}

const FileIndex::File* FileIndex::find(const QString& path) const {
    const auto [first, last] = m_byPath.equal_range(keyOf(path));
    const QString wanted = normalised(path);
    const auto exact = std::find_if(first, last, [&](const auto& each) { return each.second->name == wanted; });
    return first == last ? nullptr : (exact != last ? exact : first)->second;
}

const FileIndex::File* FileIndex::findBelow(const QString& folder, const QString& path) const {
    const QString wanted = keyOf(path);
    const QString prefix = prefixOf(folder);
    const auto [first, last] = m_byFileName.equal_range(fileNameOf(wanted));
    for (const QString& ending : {wanted, fileNameOf(wanted)}) {
        const auto fits = [&](const auto& each) {
            const QString& key = each.second.key;
            return key.startsWith(prefix) && (key == ending || key.endsWith('/' + ending));
        };
        if (const auto found = std::find_if(first, last, fits); found != last) {
            return std::none_of(std::next(found), last, fits) ? found->second.file : nullptr;
        }
    }
    return nullptr;
}

std::vector<const FileIndex::File*> FileIndex::below(const QString& folder) const {
    const QString prefix = prefixOf(folder);
    std::vector<const File*> files;
    for (auto each = m_byPath.lower_bound(prefix); each != m_byPath.end() && each->first.startsWith(prefix); ++each) {
        files.push_back(each->second);
    }
    return files;
}

QStringList FileIndex::list(const QString& folder, const QString& ending) const {
    const QString prefix = prefixOf(folder);
    QStringList names;
    for (const File* file : below(folder)) {
        if (const QString key = keyOf(file->name);
            key.endsWith(ending, Qt::CaseInsensitive) && key.indexOf('/', prefix.size()) < 0) {
            names.push_back(fileNameOf(file->name));
        }
    }
    return names;
}

} // namespace gridfire
