#include "app/desktop/campaign/EndingPage.h"

#include "app/desktop/campaign/StoryCard.h"
#include "app/desktop/campaign/WorldPainter.h"
#include "app/desktop/campaign/Zoom.h"
#include "gamecore/base/Random.h"
#include "gamecore/present/Looks.h"
#include "gamecore/present/Stats.h"
#include "gamecore/store/text/Descriptions.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

#include <cmath>

namespace gridfire {
namespace {

constexpr int ceremonySeconds = 14;
constexpr int maxWorldsListed = 8;

QLabel* makeMiddleLabel(const QString& text, const char* role, const QString& name = {}) {
    QLabel* label = makeWrappedLabel(text, role);
    label->setObjectName(name);
    label->setAlignment(Qt::AlignCenter);
    return label;
}

QString shareOf(int part, int whole) {
    return QString("%1/%2").arg(part).arg(whole);
}

} // namespace

EndingPage::EndingPage(const Playlist& playlist, const Campaign& campaign, SeatSet party, const PlayContext& context)
    : m_theme(Theme::ofLevel(playlist.gameAt(playlist.size() - 1), playlist.levels().back())),
      m_floor(playlist.gameAt(playlist.size() - 1).info().schema.floor), m_title(titleOf(playlist.pack())),
      m_party(party), m_stage(new QWidget) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    letTextsGrow(*this);
    auto* story = new StoryCard;
    QWidget* totals = makeTotals(campaign);
    makeRow({stretch(1), {makeColumn({{m_stage, 1}, story, totals}), 6}, stretch(1)}, {this, QMargins(12, 12, 12, 18)});
    connect(story, &StoryCard::finished, this, [this, totals] {
        totals->show();
        setFocusProxy(totals);
        totals->setFocus();
    });
    story->tell({{m_title, inUsersLanguage(playlist.pack().info.storyline.ending, playlist.pack())}});
    totals->setVisible(story->isHidden());
    setFocusProxy(story->isHidden() ? totals : story);

    m_seconds.setStartValue(0.0);
    m_seconds.setEndValue(static_cast<qreal>(ceremonySeconds));
    m_seconds.setDuration(ceremonySeconds * 1000);
    connect(&m_seconds, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    if (context.time == Metronome::Time::Real) {
        m_seconds.start();
    }
    context.speaker.play(sound::matchWon);
}

QWidget* EndingPage::makeTotals(const Campaign& campaign) {
    const Campaign::Tally all = campaign.tally();
    QHBoxLayout* figures = makeRow({});
    const auto addFigure = [figures](const QString& name, const QString& value, const QString& label) {
        figures->addLayout(
            makeColumn({makeMiddleLabel(value, "title", name), makeMiddleLabel(label, "dim")}, {.spacing = 0}), 1);
    };
    addFigure("levelsCleared", shareOf(all.cleared, all.levels), tr("Levels cleared"));
    addFigure("starsEarned", shareOf(all.stars, all.maxStars), tr("Stars"));
    if (all.ticks > 0) {
        addFigure("bestTimes", translate(clockText(static_cast<int>(all.ticks / ticksPerSecond))),
                  tr("Your best times together"));
    }
    QHBoxLayout* worlds = makeRow({});
    const auto count = std::ssize(campaign.worlds());
    for (const Campaign::World& world :
         campaign.worlds() | std::views::take(count > 1 && count <= maxWorldsListed ? count : 0)) {
        const Campaign::Tally tally = campaign.tallyOf(world.begin, world.end);
        worlds->addLayout(makeColumn({makeMiddleLabel("★ " + shareOf(tally.stars, tally.maxStars), "chapter"),
                                      makeMiddleLabel(shortened(world.name, 28), "dim"), stretch(1)},
                                     {.spacing = 0}),
                          1);
    }
    const QString verdict = all.stars == all.maxStars
                                ? tr("Every star is yours.")
                                : tr("%n star(s) still to earn.", nullptr, all.maxStars - all.stars);
    QPushButton* map = makeButton("toMap", tr("Back to the map"), [this] { Q_EMIT mapRequested(); }, "primary");
    QFrame* panel = makePanel("card");
    panel->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    makeColumn(
        {figures, worlds,
         makeRow({{makeWrappedLabel(verdict), 1}, makeButton("home", tr("Done"), [this] { Q_EMIT closed(); }), map})},
        {panel, QMargins(20, 12, 16, 14), 10});
    panel->setFocusProxy(map);
    return panel;
}

void EndingPage::keyPressEvent(QKeyEvent* event) {
    event->key() == Qt::Key_Escape ? Q_EMIT mapRequested() : Page::keyPressEvent(event);
}

void EndingPage::paintEvent(QPaintEvent* /*event*/) {
    const qreal seconds = m_seconds.currentValue().toReal();
    const qreal unit = std::max(std::min(m_stage->height() * 0.2, width() * 0.09), 16.0);
    const QPointF foot(width() / 2.0, m_stage->geometry().bottom() - (unit * 0.5));
    const QPointF sun = foot - QPointF(0, unit * 1.5);
    QPainter painter(this);
    QRadialGradient sky(sun, width() * 0.7);
    sky.setStops({{0, colour::accent.lighter(135)}, {0.25, colour::ember}, {0.7, colour::coal}, {1, colour::window}});
    painter.fillRect(rect(), sky);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(Qt::white, 22));
    constexpr int rays = 14;
    constexpr int fullTurn = 360 * 16;
    for (int ray = 0; ray < rays; ++ray) {
        painter.drawPie(QRectF(sun - QPointF(width(), width()), QSizeF(width(), width()) * 2),
                        (ray * fullTurn / rays) + qRound(seconds * 60), fullTurn / (2 * rays));
    }
    paintWinners(painter, foot, unit, seconds);
    paintConfetti(painter, seconds);
    const int pixels = qRound(unit * 0.62);
    const QFontMetrics metrics(fontOf(pixels, QFont::ExtraBold));
    const qreal top = std::max(foot.y() - (unit * 4.5), unit * 0.1);
    drawOutlined(painter, {foot.x(), top + (unit * 0.4)},
                 metrics.elidedText(shortened(m_title), Qt::ElideRight, width() - 40), pixels);
    drawOutlined(painter, {foot.x(), top + (unit * 1.05)}, tr("The campaign is won!"), pixels * 3 / 5, colour::accent);
}

void EndingPage::paintWinners(QPainter& painter, QPointF foot, qreal unit, qreal seconds) const {
    const CellScale scale{qRound(unit * 0.7 * devicePixelRatio()), devicePixelRatio(), Slant::Tilted};
    const QPointF horizon(0, qRound(foot.y() - (unit * 0.45)));
    const Grid<char> ground(
        {qCeil(width() / scale.side()), std::max(qCeil((height() - horizon.y()) / scale.rowDepth()), 1)}, m_floor);
    painter.save();
    painter.translate(horizon);
    painter.setClipRect(rect());
    TerrainPainter(*m_theme, scale).paint(painter, ground, rect());
    painter.fillRect(QRectF(0, 0, width(), unit * 0.06), withAlpha(colour::shadow, 140));
    painter.restore();

    const qreal cup = unit * 2.9;
    icon("trophy").paint(&painter, QRectF(foot - QPointF(cup / 2, cup * 0.95), QSizeF(cup, cup)).toRect());
    const qreal size = unit * 2.1;
    for (int index = 0; const Seat seat : m_party) {
        const int rank = index / 2;
        const qreal aside = (index % 2 == 0 ? -unit : unit) * (2.1 + (1.5 * rank));
        const qreal hop = seconds < ceremonySeconds ? std::abs(std::sin((seconds * 4) + index)) * unit * 0.35 : 0;
        painter.setBrush(withAlpha(colour::shadow, 70));
        painter.drawEllipse(foot + QPointF(aside, 0), unit * 0.55, unit * 0.16);
        painter.drawPixmap(foot + QPointF(aside - (size / 2), (-size * 0.88) - hop),
                           m_theme->picture(look::player, "victory", qRound(size), devicePixelRatio(), numberOf(seat)));
        ++index;
    }
}

void EndingPage::paintConfetti(QPainter& painter, qreal seconds) const {
    constexpr int flakes = 160;
    constexpr std::array tones{colour::accent, colour::axis, colour::success, colour::danger, colour::text};
    Random random(1);
    const auto share = [&random] { return random.below(1000) / 1000.0; };
    const qreal size = height() / 70.0;
    for (int flake = 0; flake < flakes; ++flake) {
        // The last of them has fallen out of sight when the ceremony ends.
        const qreal age = seconds - (share() * 9) + 2;
        const qreal fall = age * (0.16 + (share() * 0.12));
        const qreal across = share() + (std::sin((age * 2) + flake) * 0.015);
        painter.save();
        painter.translate(across * width(), (fall * height()) - size);
        painter.rotate((age * 170) + (flake * 37));
        painter.fillRect(QRectF(-size / 2, -size / 4, size, size * 0.6 * std::cos((age * 5) + flake)),
                         tones[flake % tones.size()]);
        painter.restore();
    }
}

} // namespace gridfire
