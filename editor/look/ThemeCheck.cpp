#include "editor/look/ThemeCheck.h"

#include "gamecore/store/packs/StoredPack.h"
#include "gamecore/store/themes/PackTheme.h"

#include <QtConcurrentRun>

namespace gridfire {
namespace {

std::vector<Phrase> checkStoredTheme(const QString& packPath, const std::string& name, const Catalog& catalog) {
    std::vector<Phrase> warnings;
    if (packPath.isEmpty()) {
        return warnings;
    }
    // The workshop tells of a pack that cannot be opened at all.
    std::ignore = catchFormatError([&] {
        const StoredPack stored(packPath);
        for (const FileTree::File* file : stored.folder().themeFiles()) {
            if (foldKeyword(themeNameOf(*file).toStdString()) != foldKeyword(name)) {
                continue;
            }
            const Result<SharedTheme> theme = stored.folder().readTheme(*file);
            for (const Phrase& cause : theme ? checkPackTheme(**theme, catalog) : std::vector{theme.error()}) {
                warnings.push_back(phrase("Look", "in %1: %2").arg(file->name).arg(cause));
            }
        }
    });
    return warnings;
}

} // namespace

ThemeCheck::ThemeCheck(const LevelDocument& document, const DocumentFile& file) : m_document(document), m_file(file) {
    connect(&document, &LevelDocument::detailsChanged, this, [this] {
        if (storedTheme() != m_checkedTheme) {
            start();
        }
    });
    connect(&m_check, &QFutureWatcherBase::finished, this, [this] {
        m_isChecking = false;
        if (m_check.result() != m_warnings) {
            m_warnings = m_check.result();
            Q_EMIT warningsChanged();
        }
    });
}

std::pair<std::string, std::string> ThemeCheck::storedTheme() const {
    const std::string& name = m_document.level().theme;
    return {name, findTheme(m_document.packThemes(), name).digest};
}

void ThemeCheck::start() {
    m_checkedTheme = storedTheme();
    m_isChecking = true;
    m_check.setFuture(
        QtConcurrent::run([path = m_file.packPath(), name = m_checkedTheme.first,
                           &catalog = m_file.library().catalog()] { return checkStoredTheme(path, name, catalog); }));
}

} // namespace gridfire
