#include "gamecore/store/packs/PackFolder.h"

#include "gamecore/store/text/NaturalOrder.h"
#include "gamecore/store/themes/PackTheme.h"

#include <QDir>

namespace gridfire {

void sortNaturally(std::vector<const FileTree::File*>& files) {
    std::map<const FileTree::File*, QStringList> parts;
    for (const FileTree::File* file : files) {
        const qsizetype dot = file->name.lastIndexOf('.');
        const qsizetype stemEnd = dot > folderOf(file->name).size() ? dot : file->name.size();
        parts[file] = file->name.left(stemEnd).split('/') << file->name.mid(stemEnd);
    }
    const QCollator order = naturalOrder();
    std::ranges::stable_sort(files, [&](const FileTree::File* one, const FileTree::File* other) {
        return std::ranges::lexicographical_compare(parts.at(one), parts.at(other), std::cref(order));
    });
}

QString PackFolder::pathOf(const File& file) const {
    return file.name.startsWith(m_folder) ? file.name.mid(m_folder.size()) : file.name;
}

const PackFolder::File* PackFolder::findListed(const QString& listed, const QString& reach) const {
    const File* file = m_index.find(m_folder + listed);
    // Whoever zips a pack again may flatten its folders, or add one.
    file = file != nullptr ? file : m_index.findBelow(m_folder, listed);
    return file != nullptr ? file : m_index.findBelow(reach, listed);
}

std::vector<const PackFolder::File*> PackFolder::themeFiles() const {
    std::vector<const File*> files = m_index.below(m_folder + "themes/");
    std::erase_if(files, [this](const File* file) {
        return pathOf(*file).section('/', 2).compare(themeFileName, Qt::CaseInsensitive) != 0;
    });
    return files;
}

Result<SharedTheme> PackFolder::readTheme(const File& themeFile) const {
    std::vector<const File*> used;
    return readTheme(themeFile, used);
}

Result<SharedTheme> PackFolder::readTheme(const File& themeFile, std::vector<const File*>& used) const {
    const auto readPicture = [&](const QString& path) -> Result<QByteArray> {
        const File* file = m_index.find(folderOf(themeFile.name) + path);
        // A link could bring any file of this computer into a pack that is then sent on.
        if (file == nullptr || file->isLink) {
            return failure(phrase("Store", "there is no such file"));
        }
        Result<QByteArray> picture = m_tree.readUpTo(maxPictureMiB, *file);
        if (picture) {
            used.push_back(file);
        }
        return picture;
    };
    const Result<QByteArray> bytes = m_tree.readUpTo(maxLevelMiB, themeFile);
    return bytes ? readPackTheme(themeNameOf(themeFile), *bytes, {readPicture}) : failure(bytes.error());
}

const PackFolder::File* PackFolder::findThemeFile(const std::string& name) const {
    const std::vector<const File*> files = themeFiles();
    const auto found = std::ranges::find(
        files, foldKeyword(name), [](const File* file) { return foldKeyword(themeNameOf(*file).toStdString()); });
    return found == files.end() ? nullptr : *found;
}

std::vector<const PackFolder::File*> PackFolder::filesOfTheme(const std::string& name) const {
    std::vector<const File*> files;
    if (const File* file = findThemeFile(name)) {
        files.push_back(file);
        std::ignore = readTheme(*file, files);
    }
    return files;
}

SharedTheme PackFolder::findTheme(const std::string& name) const {
    const File* file = findThemeFile(name);
    return file != nullptr ? readTheme(*file).value_or(SharedTheme()) : SharedTheme();
}

QString themeNameOf(const FileTree::File& themeFile) {
    return themeFile.name.section('/', -2, -2).normalized(QString::NormalizationForm_C);
}

SharedTheme findThemeBeside(const QString& levelPath, const std::string& name) {
    QDir folder = QFileInfo(levelPath).absoluteDir();
    if ((!folder.exists(manifestName) || !folder.exists("themes")) && !folder.cdUp()) {
        return {};
    }
    const auto find = [&] {
        FileTree::Allowance allowance;
        const std::unique_ptr<FileTree> tree = openFolder(folder.path(), allowance);
        const FileIndex index(*tree);
        return PackFolder(*tree, index, {}).findTheme(name);
    };
    const bool hasThemes = folder.exists(manifestName) && folder.exists("themes");
    return hasThemes ? catchFormatError(find).value_or(SharedTheme()) : SharedTheme();
}

} // namespace gridfire
