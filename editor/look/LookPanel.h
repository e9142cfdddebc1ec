#pragma once

#include "editor/look/LookEditor.h"

#include <QScrollArea>

class QComboBox;
class QLabel;
class QPushButton;

namespace gridfire {

class ColourField;
class PalettePanel;
class PictureList;
class Speaker;
class Toolbox;

/// Where a designer makes the themes of a pack: their pictures, colours and tune.
class LookPanel final : public QScrollArea {
    Q_OBJECT

public:
    /// `editor` is the widget that edits the level. The other arguments must outlive the panel.
    LookPanel(QWidget& editor, LevelDocument& document, DocumentFile& file, Speaker& speaker);

    /// Lets the palette's entries take pictures, and makes the list of pictures follow the entry that is chosen.
    void connectPalette(PalettePanel& entries, const Toolbox& toolbox);
    /// Call this when the level has been saved, since it may be in another pack now.
    void refresh() { m_editor.refresh(); }

private:
    QLayout* makeThemeRows();
    QLayout* makeSettings();
    ColourField* makeColourField(const QString& name, const QString& label, const QString& unsetLabel,
                                 std::string PackTheme::* field);
    QComboBox* makeChoice(const QString& name, const QString& label, const std::vector<Keyword>& choices,
                          std::string PackTheme::* field);
    QLayout* makePictureButtons();
    void askToDelete();
    void showTheme();

    LookEditor m_editor;
    Speaker& m_speaker;
    QLabel* m_unavailable;
    QWidget* m_controls;
    QLabel* m_note;
    PictureList* m_pictures;
    QComboBox* m_base = nullptr;
    QComboBox* m_tune = nullptr;
    ColourField* m_tint = nullptr;
    ColourField* m_backdrop = nullptr;
    QPushButton* m_listen = nullptr;
    QPushButton* m_delete = nullptr;
    QPushButton* m_removePicture = nullptr;
    /// The theme whose warnings the note shows.
    std::optional<SharedTheme> m_checked;
};

} // namespace gridfire
