#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace gridfire {

/// Tells stories, a page at a time. It is hidden while it has none.
class StoryCard final : public QFrame {
    Q_OBJECT

public:
    struct Story {
        QString title;
        /// Blank lines part its pages.
        QString text;
    };

    StoryCard();

    /// Takes the focus, if there is anything to tell. The last page's button says `farewell`, or else "Close".
    void tell(const std::vector<Story>& stories, const QString& farewell = {});
    /// Does nothing unless it is telling.
    void finish();

Q_SIGNALS:
    /// A page of the story with this index is showing.
    void storyShown(int index);
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Leaf : Story {
        int story = 0;
    };

    void showPage(int page);

    std::vector<Leaf> m_pages;
    QString m_farewell;
    int m_page = 0;
    QLabel* m_title;
    QLabel* m_text;
    QLabel* m_count;
    QPushButton* m_previous;
    QPushButton* m_next;
};

} // namespace gridfire
