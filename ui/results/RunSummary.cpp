#include "ui/results/RunSummary.h"

#include "gamecore/present/Stats.h"
#include "gamecore/store/text/Translate.h"
#include "ui/results/Keepsakes.h"
#include "ui/style/Style.h"
#include "ui/theme/Theme.h"

#include <QLocale>
#include <QPainter>
#include <QPainterPath>

#include <ranges>

namespace gridfire {
namespace {

constexpr QSize runSummaryTop{640, 164};
constexpr int partyWidth = 280;
constexpr int shelfHeight = 46;

} // namespace

RunSummary::RunSummary(RunResult result, const Game& game) : m_result(std::move(result)), m_game(game) {
    showNews({});
}

QString RunSummary::Shelf::names() const {
    QStringList all;
    for (const Keyword* thing : things) {
        all.push_back(translate(thing->label));
    }
    return all.join(", ");
}

void RunSummary::showNews(const RunNews& news) {
    m_shelves = {{tr("Earned"), news.earned, true},
                 {tr("Unlocked"), news.unlocked},
                 news.found.empty() ? Shelf{tr("Met on the way"), m_result.finds}
                                    : Shelf{tr("New in the book"), news.found}};
    std::erase_if(m_shelves, [](const Shelf& shelf) { return shelf.things.empty(); });
    setFixedSize(runSummaryTop + QSize(0, shelfHeight * static_cast<int>(m_shelves.size())));
    QStringList lines{translate(m_result.ending), tr("Score: %L1").arg(m_result.points)};
    for (const auto& [words, value] : m_result.figures) {
        lines.push_back(tr("%1: %2").arg(translate(words->label), QString::number(value)));
    }
    for (const Shelf& shelf : m_shelves) {
        lines.push_back(tr("%1: %2").arg(shelf.label, shelf.names()));
    }
    setAccessibleDescription(lines.join('\n'));
    update();
}

void RunSummary::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintParty(painter, {0, 0, partyWidth, runSummaryTop.height()});
    paintFigures(painter, QRect(QPoint(), runSummaryTop).adjusted(partyWidth + 16, 0, 0, 0));
    for (int top = runSummaryTop.height(); const Shelf& shelf : m_shelves) {
        paintShelf(painter, {0, top + 5, width(), shelfHeight - 5}, shelf);
        top += shelfHeight;
    }
}

void RunSummary::paintParty(QPainter& painter, const QRect& area) const {
    constexpr int skyHeight = 66;
    constexpr int nameHeight = 22;
    painter.save();
    QPainterPath frame;
    frame.addRoundedRect(area, 12, 12);
    painter.setClipPath(frame);
    QLinearGradient sky(0, 0, 0, skyHeight);
    sky.setStops({{0, m_result.isWon ? colour::ember : colour::shadow},
                  {1, m_result.isWon ? colour::accent.lighter(130) : colour::coal}});
    painter.fillRect(area, sky);
    const auto lands = static_cast<int>(m_result.places.size());
    for (int land = 0; land < std::max(lands, 1); ++land) {
        drawGround(painter, area.adjusted(land * area.width() / std::max(lands, 1), skyHeight, 0, 0), m_game,
                   lands > 0 ? m_result.places[land]->id : std::string(), 36);
    }
    const QRect names(area.left(), area.bottom() + 1 - nameHeight, area.width(), nameHeight);
    painter.fillRect(names, withAlpha(colour::shadow, 210));
    const int pitch = area.width() / std::max(static_cast<int>(m_result.party.size()), 1);
    const int side = std::min(pitch * 3 / 2, 132);
    for (int left = area.left(); const RunResult::Member& member : m_result.party) {
        const Clip& clip = Theme::of(m_game).clip(member.hero->look, m_result.isWon ? "victory" : "stunned",
                                                  Direction::East, member.team);
        painter.drawPixmap(left + ((pitch - side) / 2), names.top() - side - 4,
                           clip.pixmap(0, QSize(side, side) * devicePixelRatio(), devicePixelRatio()));
        drawLine(painter, {left + 3, names.top(), pitch - 6, nameHeight}, translate(member.name), fontOf(12),
                 colour::text, Qt::AlignHCenter);
        left += pitch;
    }
    painter.restore();
}

void RunSummary::paintFigures(QPainter& painter, const QRect& area) const {
    constexpr int headHeight = 60;
    constexpr int rowHeight = 34;
    constexpr int iconSide = 26;
    const QRect first(area.left(), area.top(), area.width(), 34);
    drawLine(painter, first, tr("Score: %L1").arg(m_result.points), fontOf(26, QFont::ExtraBold), colour::accent);
    drawLine(painter, first, translate(clockText(m_result.seconds)), fontOf(20), colour::text, Qt::AlignRight);
    drawLine(painter, {area.left(), first.bottom(), area.width(), 22}, translate(m_result.ending), fontOf(14),
             m_result.isWon ? colour::success : colour::danger);
    for (int index = 0; const auto& [words, value] : m_result.figures) {
        const QRect cell(area.left() + ((index % 2) * area.width() / 2),
                         area.top() + headHeight + ((index / 2) * rowHeight), (area.width() / 2) - 4, rowHeight);
        painter.drawPixmap(cell.left(), cell.top() + 4, keepsakeOf(*words, m_game, iconSide, devicePixelRatio()));
        drawLine(painter, cell.adjusted(iconSide + 8, 0, 0, -15), QLocale().toString(value), fontOf(15), colour::text);
        drawLine(painter, cell.adjusted(iconSide + 8, 17, 0, -2), translate(words->label), fontOf(11, QFont::Normal),
                 colour::dim);
        ++index;
    }
}

void RunSummary::paintShelf(QPainter& painter, const QRect& area, const Shelf& shelf) const {
    constexpr int wordsWidth = 280;
    constexpr int side = 34;
    constexpr int pitch = side + 3;
    drawBox(painter, area, 10, colour::window);
    const auto count = static_cast<int>(shelf.things.size());
    const int room = (area.width() - wordsWidth - 16) / pitch;
    const int shown = count > room ? room - 1 : count;
    // A short row leaves its room to the names.
    const int firstLeft = area.right() - 6 - (std::min(count, room) * pitch);
    const QRect words(QPoint(area.left() + 10, area.top()), QPoint(firstLeft - 8, area.bottom()));
    drawLine(painter, words.adjusted(0, 3, 0, -20), tr("%1 (%2)").arg(shelf.label).arg(count), fontOf(13),
             colour::accent);
    drawLine(painter, words.adjusted(0, 20, 0, -3), shelf.names(), fontOf(12, QFont::Normal), colour::text);
    QRect place(firstLeft, area.top() + ((area.height() - side) / 2), side, side);
    for (const Keyword* thing : shelf.things | std::views::take(shown)) {
        if (shelf.hasMedals) {
            drawMedal(painter, place, *thing, m_game, true);
        } else {
            painter.drawPixmap(place.topLeft(), keepsakeOf(*thing, m_game, side, devicePixelRatio()));
        }
        place.translate(pitch, 0);
    }
    if (shown < count) {
        drawText(painter, place, '+' + QString::number(count - shown), fontOf(13), colour::dim);
    }
}

} // namespace gridfire
