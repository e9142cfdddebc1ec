#pragma once

#include "editor/look/ThemeKeeper.h"

namespace gridfire {

/// Changes the themes of the pack that an edited level belongs to. A theme is shared by several levels, so each change
/// is stored in the pack at once. It is also a step in the level's history, and undoing it stores the theme again.
class LookEditor final : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(PackTheme&)>;

    /// The editor is the parent of the messages. The document and the file must outlive this.
    LookEditor(QWidget& editor, LevelDocument& document, DocumentFile& file);

    LevelDocument& document() const { return m_document; }
    const Catalog& catalog() const { return m_keeper.catalog(); }
    /// Says why the level cannot have a look of its own, if it cannot.
    Result<> availability() const { return m_keeper.availability(); }
    /// Returns the level's theme. If that is a built-in one, it returns a new theme that looks the same.
    PackTheme theme() const;

    /// Reads the pack's themes again, for when the level has been saved to another place.
    void refresh();

    /// If the level has a built-in theme, these make a theme of its own for it first.
    void change(const QString& undoText, const Change& edit);
    void setPicture(const std::string& key, const QString& path);
    void askForPicture(const std::string& key);
    void removePicture(const std::string& key);

    /// Shows the level with a change that is not stored, until endTrial().
    void tryOut(const Change& edit);
    void endTrial() { m_document.showInTheme({}); }

    /// Gives the level a copy of its look under this name.
    Result<> addTheme(const QString& name);
    QString freeThemeName() const;
    /// The levels that used the theme get its base.
    void deleteTheme();
    /// Returns whether that worked.
    bool giveThemeToAllLevels();

Q_SIGNALS:
    /// Its availability may have changed.
    void refreshed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Action = std::function<Result<>()>;
    class Step;

    /// Does `redo`, and makes a step of it. Unless `levelTheme` is empty, the same step gives the level that theme.
    Result<> perform(const QString& undoText, const Action& redo, const Action& undo,
                     const std::string& levelTheme = {});
    Result<> create(const QString& undoText, const PackTheme& blank, const PackTheme& made);
    bool report(const Result<>& result);

    QWidget& m_editor;
    LevelDocument& m_document;
    ThemeKeeper m_keeper;
    /// The place in the history at which the level will still be as it is saved, since only a theme is changing.
    std::optional<int> m_stillSavedAt;
};

} // namespace gridfire
