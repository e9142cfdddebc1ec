#pragma once

#include "editor/document/LevelDocument.h"
#include "editor/panels/OptionSections.h"

#include <QScrollArea>

class QFormLayout;

namespace gridfire {

class SectionBar;

/// All of a level that is not drawn: its texts, theme, monster sets and options.
class LevelPanel final : public QScrollArea {
    Q_OBJECT

public:
    /// It takes over `sets`, which is null if the game has no monster sets.
    LevelPanel(LevelDocument& document, QWidget* sets);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addLine(QFormLayout& form, const QString& name, const QString& label, std::string Level::* field);
    void addDescription(QFormLayout& form);
    QWidget* makeOptions(std::span<const PropertySpec> specs);
    void changeOptions(const Properties& options, const QString& field);
    /// Runs `show` now, and whenever the level's details change.
    void keepShowing(const std::function<void(const Level&)>& show);

    LevelDocument& m_document;
    std::vector<OptionSection> m_sections;
    /// It is null in a panel that is short enough to need none.
    SectionBar* m_bar = nullptr;
};

} // namespace gridfire
