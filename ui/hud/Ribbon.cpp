#include "ui/hud/Ribbon.h"

#include "gamecore/store/text/Translate.h"
#include "ui/hud/Gauge.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"
#include "ui/theme/Theme.h"

#include <QEvent>
#include <QFontMetrics>
#include <QPainter>
#include <QPointer>

namespace gridfire {
namespace {

/// It is laid out for a board of this height, and grows with a higher one.
constexpr qreal usualBoardHeight = 720;
constexpr int ribbonHeight = 42;
constexpr int ribbonMargin = 6;
constexpr int bossWidth = 460;
constexpr int objectiveWidth = 350;
constexpr int ribbonIconSide = 30;

void paintRibbonPlate(QPainter& painter, const QRect& area, const QColor& edge, const QPixmap& emblem) {
    drawBox(painter, area.adjusted(1, 1, -1, -1), 10, withAlpha(colour::shadow, 225), QPen(edge, 2));
    painter.drawPixmap(area.left() + 7, area.top() + ((area.height() - ribbonIconSide) / 2), emblem);
}

} // namespace

Ribbon::Ribbon(const Game& game, QWidget& board) : QWidget(&board), m_game(game) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    filterEvents(board, [self = QPointer(this)](QObject* /*receiver*/, QEvent* event) {
        if (self && event->type() == QEvent::Resize) {
            self->place();
        }
        return false;
    });
}

void Ribbon::setModel(const HudModel& model) {
    if (!model.hasBuilds() || (model.bosses == m_bosses && model.objectives == m_objectives)) {
        return;
    }
    m_bosses = model.bosses;
    m_objectives = model.objectives;
    QStringList names;
    for (const Boss& boss : m_bosses) {
        names.push_back(translate(boss.name));
    }
    for (const ShownObjective& objective : m_objectives) {
        names.push_back(translate(objective.text));
    }
    setAccessibleName(names.join('\n'));
    place();
}

/// Between fights it stays at the side, clear of the door in the middle of the wall.
void Ribbon::place() {
    const QSize board = parentWidget()->size();
    m_scale = std::max(board.height() / usualBoardHeight, 1.0);
    const auto wanted = static_cast<int>((m_bosses.size() * bossWidth) + (m_objectives.size() * objectiveWidth));
    const QSize size(std::min(qRound(wanted * m_scale), board.width() - (2 * ribbonMargin)),
                     qRound(ribbonHeight * m_scale));
    setGeometry({{m_bosses.empty() ? ribbonMargin : (board.width() - size.width()) / 2,
                  board.height() - size.height() - ribbonMargin},
                 size});
    setVisible(wanted > 0);
    m_picture = {};
    update();
}

void Ribbon::paintEvent(QPaintEvent* /*event*/) {
    if (const QSize pixels = size() * devicePixelRatio(); m_picture.size() != pixels) {
        m_picture = QPixmap(pixels);
        m_picture.setDevicePixelRatio(devicePixelRatio());
        m_picture.fill(Qt::transparent);
        QPainter painter(&m_picture);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.scale(m_scale, m_scale);
        const int count = std::max(static_cast<int>(m_bosses.size() + m_objectives.size()), 1);
        const int pitch = (qRound(width() / m_scale) + ribbonMargin) / count;
        QRect area(0, 0, pitch - ribbonMargin, ribbonHeight);
        for (const ShownObjective& objective : m_objectives) {
            paintObjective(painter, objective, area);
            area.translate(pitch, 0);
        }
        for (const Boss& boss : m_bosses) {
            paintBoss(painter, boss, area);
            area.translate(pitch, 0);
        }
    }
    QPainter(this).drawPixmap(0, 0, m_picture);
}

void Ribbon::paintBoss(QPainter& painter, const Boss& boss, const QRect& area) const {
    const Theme& theme = Theme::of(m_game);
    const QColor tint = theme.clip(look::stat, "boss").style().blip;
    paintRibbonPlate(painter, area, tint, theme.picture(look::stat, "boss", ribbonIconSide, ratioOf(painter)));
    const QRect words(area.left() + ribbonIconSide + 12, area.top() + 3, area.width() - ribbonIconSide - 22, 18);
    const QString phase = translate(boss.phaseText());
    drawLine(painter, words, phase, fontOf(12), colour::accent, Qt::AlignRight);
    drawLine(painter, words.adjusted(0, 0, -QFontMetrics(fontOf(12)).horizontalAdvance(phase) - 6, 0),
             shortened(translate(boss.name)), fontOf(14), colour::text);
    const QRect bar(words.left(), words.bottom() + 2, words.width(), 14);
    paintBar(painter, bar, static_cast<qreal>(boss.health) / boss.maxHealth, tint, colour::line);
    drawLine(painter, bar, QString::number(boss.health), fontOf(10), colour::text, Qt::AlignHCenter);
}

void Ribbon::paintObjective(QPainter& painter, const ShownObjective& objective, const QRect& area) const {
    constexpr std::array tints{colour::accent, colour::success, colour::danger};
    const QColor tint = objective.isUrgent && objective.state == Objective::State::Open
                            ? colour::danger
                            : tints[static_cast<std::size_t>(objective.state)];
    paintRibbonPlate(painter, area, tint,
                     Theme::of(m_game).picture(look::stat, objective.emblem, ribbonIconSide, ratioOf(painter)));
    const QRect words = area.adjusted(ribbonIconSide + 12, 2, -10, -2);
    const QString standing = translate(objective.standing);
    drawLine(painter, words, standing, fontOf(15), tint, Qt::AlignRight);
    painter.setFont(fontOf(12));
    painter.setPen(colour::text);
    painter.drawText(words.adjusted(0, 0, -QFontMetrics(fontOf(15)).horizontalAdvance(standing) - 6, 0),
                     Qt::AlignVCenter | Qt::TextWordWrap, translate(objective.text));
}

} // namespace gridfire
