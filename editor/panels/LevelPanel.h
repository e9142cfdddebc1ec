#pragma once

#include "editor/document/LevelDocument.h"

#include <QScrollArea>

class QFormLayout;

namespace gridfire {

/// All of a level that is not drawn: its texts, theme, monster sets and options.
class LevelPanel final : public QScrollArea {
    Q_OBJECT

public:
    /// It takes over `sets`, which is null if the game has no monster sets.
    LevelPanel(LevelDocument& document, QWidget* sets);

private:
    void addLine(QFormLayout& form, const QString& name, const QString& label, std::string Level::* field);
    void addDescription(QFormLayout& form);
    QWidget* makeOptions(std::span<const PropertySpec> specs);
    /// Runs `show` now, and whenever the level's details change.
    void keepShowing(const std::function<void(const Level&)>& show);

    LevelDocument& m_document;
};

} // namespace gridfire
