#pragma once

#include "editor/document/DocumentFile.h"
#include "editor/document/LevelDocument.h"

#include <QFutureWatcher>
#include <QObject>

namespace gridfire {

/// Finds what is wrong with the files of an edited level's theme. It decodes every picture, so it does that on another
/// thread, and not after each stroke.
class ThemeCheck final : public QObject {
    Q_OBJECT

public:
    /// The document and the file must outlive this.
    ThemeCheck(const LevelDocument& document, const DocumentFile& file);

    /// Each names the theme's file.
    const std::vector<Phrase>& warnings() const { return m_warnings; }
    bool isCurrent() const { return !m_isChecking; }

    /// Reads the files again, for when another program may have changed them.
    void start();

Q_SIGNALS:
    void warningsChanged();

private:
    /// Returns the name and the digest of the level's theme, as it is stored.
    std::pair<std::string, std::string> storedTheme() const;

    const LevelDocument& m_document;
    const DocumentFile& m_file;
    std::pair<std::string, std::string> m_checkedTheme;
    std::vector<Phrase> m_warnings;
    QFutureWatcher<std::vector<Phrase>> m_check;
    bool m_isChecking = false;
};

} // namespace gridfire
