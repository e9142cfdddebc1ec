#pragma once

#include "editor/help/HelpTopics.h"

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace gridfire {

/// One page of topics, with a list of them and a search field. It is not modal, and deletes itself when it is closed.
class HelpDialog final : public QDialog {
    Q_OBJECT

public:
    HelpDialog(std::vector<HelpTopic> topics, QWidget* parent);

private:
    void showMatches(const QString& words);

    std::vector<HelpTopic> m_topics;
    QListWidget* m_contents;
    QTextBrowser* m_page;
};

} // namespace gridfire
