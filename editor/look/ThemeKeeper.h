#pragma once

#include "editor/document/DocumentFile.h"
#include "editor/document/LevelDocument.h"
#include "gamecore/store/themes/PackTheme.h"

namespace gridfire {

/// Stores the themes of the pack that an edited level belongs to. It keeps those of its own document up to date, and
/// those of the pack's other levels that are open.
class ThemeKeeper {
public:
    /// A level of the pack changes its theme.
    struct Move {
        QString path;
        std::string from;
        std::string to;
    };
    using Moves = std::vector<Move>;
    using ThemeFor = std::function<std::string(const std::string& theme, const Game&)>;

    /// The document and the file must outlive this.
    ThemeKeeper(LevelDocument& document, DocumentFile& file);
    ~ThemeKeeper();
    Q_DISABLE_COPY_MOVE(ThemeKeeper)

    const Catalog& catalog() const { return m_file.library().catalog(); }
    /// Says why there is no pack to change, if there is none.
    Result<> availability() const;

    /// Finds the level's pack, and gives its themes to the document.
    void refresh();

    Result<> checkThemeName(const QString& name) const;
    /// Makes the differences between two versions of a theme in the one that is stored, and leaves what has been
    /// changed elsewhere. If there is no such theme, it stores `to`.
    Result<> applyChange(const PackTheme& from, const PackTheme& to);
    Result<> removeTheme(const std::string& name);
    /// Whether any level of the pack has this theme, in its file or in its editor.
    bool isUsed(const std::string& name);

    /// Lists the other levels for which `themeFor` returns another theme than they have.
    Moves planMoves(const ThemeFor& themeFor);
    /// Does the same for what the files of all levels hold, whatever their editors show.
    Moves planFileMoves(const ThemeFor& themeFor);
    static Moves reversed(Moves moves);
    /// A level that is open is changed in its editor, and is saved unless it has other unsaved changes. A level that
    /// has another theme by now is left alone.
    Result<> moveLevels(const Moves& moves);
    /// Changes only the files, so that unsaved changes stay unsaved.
    Result<> moveFiles(const Moves& moves);

private:
    /// Returns null if the level is not open.
    static ThemeKeeper* editorOf(const QString& levelPath);
    std::vector<LibraryEntry> levels();
    /// A theme that cannot be read is not among the pack's themes, but its folder is still the user's work.
    bool hasThemeFolder(const QString& name) const;
    Result<> moveOpenLevel(const Move& move);
    /// Follows each change of the pack, and shows it in all its open levels.
    Result<> finish(const Result<QString>& changed) const;

    LevelDocument& m_document;
    DocumentFile& m_file;
    /// It is empty for a level that is in no pack.
    QString m_path;
};

} // namespace gridfire
