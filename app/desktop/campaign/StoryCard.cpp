#include "app/desktop/campaign/StoryCard.h"

#include "gamecore/store/packs/Storyline.h"
#include "ui/style/Boxes.h"
#include "ui/style/Widgets.h"

#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace gridfire {
namespace {

/// Cuts a page that the card has no room for, at the end of a line, a sentence or a word.
QStringList fittedPages(QString page) {
    constexpr qsizetype maxLetters = 420;
    constexpr int maxLines = 6;
    QStringList pages;
    while (!page.isEmpty()) {
        QString piece = page.section('\n', 0, maxLines - 1);
        if (piece.size() > maxLetters) {
            piece.truncate(maxLetters - (piece[maxLetters].isLowSurrogate() ? 1 : 0));
            const qsizetype sentenceEnd = piece.lastIndexOf(". ") + 1;
            const qsizetype end = sentenceEnd > maxLetters / 2 ? sentenceEnd : piece.lastIndexOf(' ');
            piece.truncate(end > maxLetters / 2 ? end : piece.size());
        }
        pages.push_back(piece);
        page = page.mid(piece.size()).trimmed();
    }
    return pages;
}

} // namespace

StoryCard::StoryCard()
    : m_title(makeLabel({}, "chapter")), m_text(makeWrappedLabel({}, "prose")), m_count(makeLabel({}, "dim")),
      m_previous(makeButton(
          "previousPage", tr("Back"), [this] { showPage(m_page - 1); }, "quiet")),
      m_next(makeButton("nextPage", {}, [this] { showPage(m_page + 1); })) {
    setObjectName("storyCard");
    setProperty("role", "tale");
    // A click on the card must not reach the map beneath it.
    setAttribute(Qt::WA_NoMousePropagation);
    m_text->setObjectName("storyText");
    // A long word must not widen the window.
    m_title->setMinimumWidth(1);
    m_text->setMinimumWidth(1);
    makeColumn({m_title, m_text, makeRow({m_count, stretch(1), m_previous, m_next})},
               {this, QMargins(20, 12, 14, 12), 6});
    hide();
}

void StoryCard::tell(const std::vector<Story>& stories, const QString& farewell) {
    m_pages.clear();
    m_farewell = farewell.isEmpty() ? tr("Close") : farewell;
    for (int index = 0; const Story& story : stories) {
        for (const QString& page : pagesOf(story.text)) {
            for (const QString& piece : fittedPages(page)) {
                m_pages.push_back({{story.title, piece}, index});
            }
        }
        ++index;
    }
    setVisible(!m_pages.empty());
    if (!m_pages.empty()) {
        showPage(0);
    }
}

void StoryCard::showPage(int page) {
    const auto count = static_cast<int>(m_pages.size());
    if (page == count) {
        finish();
        return;
    }
    m_page = page;
    m_title->setText(shortened(m_pages[page].title));
    m_text->setText(m_pages[page].text);
    m_count->setText(count > 1 ? tr("%1 of %2").arg(page + 1).arg(count) : QString());
    m_next->setText(page + 1 < count ? tr("Read on") : m_farewell);
    if (page == 0) {
        m_next->setFocus();
    }
    m_previous->setVisible(page > 0);
    setFocusProxy(m_next);
    Q_EMIT storyShown(m_pages[page].story);
}

void StoryCard::finish() {
    if (!isHidden()) {
        hide();
        Q_EMIT finished();
    }
}

void StoryCard::keyPressEvent(QKeyEvent* event) {
    event->key() == Qt::Key_Escape ? finish() : QFrame::keyPressEvent(event);
}

} // namespace gridfire
