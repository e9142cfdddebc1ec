#include "app/desktop/journal/StoryPage.h"

#include "app/desktop/campaign/StoryCard.h"
#include "app/desktop/campaign/Zoom.h"
#include "app/desktop/journal/StoryPainter.h"
#include "gamecore/model/parts/Characters.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Fade.h"

#include <QKeyEvent>
#include <QPainter>

namespace gridfire {
namespace {

constexpr int ticksPerStoryStep = 6;
/// After this long the figures stand still, so that a page that is left open costs nothing.
constexpr int storyMotionSeconds = 30;

std::vector<std::string> castOf(const std::vector<std::string>& party, const GameInfo& game) {
    const std::vector<Keyword>& all = game.parts.get<part::Characters>().all;
    std::vector<std::string> cast;
    for (const std::string& id : all.empty() ? std::vector<std::string>() : party) {
        cast.push_back(findById(all, id) != nullptr ? id : all[cast.size() % all.size()].id);
    }
    return cast;
}

const std::vector<StoryPanel>& panelsOf(StoryPage::Tale tale, const GameInfo& game) {
    const auto& journal = game.parts.get<part::Journal>();
    return tale == StoryPage::Tale::Opening ? journal.opening : journal.ending;
}

} // namespace

StoryPage::StoryPage(Tale tale, const Game& game, const std::vector<std::string>& party, const PlayContext& context)
    : m_game(game), m_panels(panelsOf(tale, game.info())), m_party(castOf(party, game.info())), m_context(context) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_NoMousePropagation);
    letTextsGrow(*this);
    auto* card = new StoryCard;
    QPushButton* skip = makeButton("skipStory", tr("Skip"), [this] { Q_EMIT closed(); });
    makeColumn({{skip, 0, Qt::AlignRight}, stretch(1), makeRow({stretch(1), {card, 9}, stretch(1)})},
               {this, QMargins(12, 12, 12, 16)});
    m_steps.setStartValue(0);
    m_steps.setEndValue(storyMotionSeconds * ticksPerSecond / ticksPerStoryStep);
    m_steps.setDuration(storyMotionSeconds * 1000);
    connect(&m_steps, &QVariantAnimation::valueChanged, this, [this] { update(stageRect()); });
    connect(card, &StoryCard::storyShown, this, &StoryPage::showPanel);
    connect(card, &StoryCard::finished, this, &Page::closed);
    std::vector<StoryCard::Story> stories;
    stories.reserve(m_panels.size());
    for (const StoryPanel& panel : m_panels) {
        stories.push_back({translate(game.info().title), translate(panel.text)});
    }
    card->tell(stories, tale == Tale::Opening ? tr("Continue") : tr("The end"));
    setFocusProxy(card);
}

void StoryPage::layOver(QWidget& parent) {
    setParent(&parent);
    setGeometry(parent.rect());
    filterEvents(parent, [page = QPointer(this)](QObject* /*parent*/, QEvent* event) {
        if (page && event->type() == QEvent::Resize) {
            page->setGeometry(page->parentWidget()->rect());
        }
        return false;
    });
    show();
}

void StoryPage::showPanel(int index) {
    const QPixmap picture = m_context.pictureToFade(*this);
    m_index = index;
    m_backdrop = {};
    if (m_context.time == Metronome::Time::Real) {
        m_steps.stop();
        m_steps.start();
    }
    update();
    fadeFrom(picture, *this);
}

/// It has the same shape in every window, and stands on the room that the card needs.
QRect StoryPage::stageRect() const {
    const QSize size = QSize(2, 1).scaled(width(), height() * 4 / 5, Qt::KeepAspectRatio);
    return {QPoint((width() - size.width()) / 2, (height() * 4 / 5) - size.height()), size};
}

void StoryPage::paintEvent(QPaintEvent* /*event*/) {
    const StoryPainter story{m_game, m_panels[m_index], stageRect()};
    if (m_backdrop.isNull()) {
        m_backdrop = story.backdrop(size(), devicePixelRatio());
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_backdrop);
    story.paintFigures(painter, m_party, m_steps.currentValue().toInt() * ticksPerStoryStep);
}

void StoryPage::resizeEvent(QResizeEvent* /*event*/) {
    m_backdrop = {};
}

void StoryPage::keyPressEvent(QKeyEvent* event) {
    event->key() == Qt::Key_Escape ? Q_EMIT closed() : Page::keyPressEvent(event);
}

} // namespace gridfire
