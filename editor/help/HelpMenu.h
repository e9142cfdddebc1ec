#pragma once

#include "editor/help/Guide.h"
#include "editor/help/HelpTopics.h"

#include <QMenu>
#include <QPointer>

namespace gridfire {

/// The help page, the guided level and the author's name. The page describes the other menus of this one's menu bar.
class HelpMenu final : public QMenu {
    Q_OBJECT

public:
    /// The menu's dialogs open over `parent`.
    HelpMenu(const LevelDocument& document, Guide& guide, QWidget* parent);

private:
    std::vector<HelpTopic> topics() const;
    void showHelp();

    const LevelDocument& m_document;
    QPointer<QWidget> m_help;
};

} // namespace gridfire
