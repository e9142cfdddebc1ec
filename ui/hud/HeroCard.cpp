#include "ui/hud/HeroCard.h"

#include "gamecore/store/text/Translate.h"
#include "ui/hud/CardPainter.h"
#include "ui/hud/Gauge.h"
#include "ui/hud/StatRows.h"
#include "ui/style/Style.h"

#include <QFontMetrics>
#include <QLocale>
#include <QPaintEvent>
#include <QPainter>

#include <ranges>

namespace gridfire {
namespace {

/// Nothing is painted outside its own zone. The foot begins under the belongings, if there are any.
namespace zone {
constexpr QRect portrait{5, 4, 44, 50};
constexpr QRect name{50, 4, 156, 18};
constexpr std::array gauges{QRect{50, 22, 156, 17}, QRect{50, 39, 66, 16}, QRect{116, 39, 90, 16}};
constexpr QRect weapon{6, 56, 84, 30};
constexpr QRect spare{91, 56, 38, 30};
constexpr QRect pocket{130, 56, 38, 30};
constexpr QRect ability{169, 56, 38, 30};
constexpr QRect belongings{7, 87, 198, 19};
constexpr QRect foot{7, 87, 198, 200};
} // namespace zone

constexpr int heroKeyLineHeight = 14;
constexpr int heroFootMargin = 3;
constexpr std::size_t maxTimersShown = 3;
/// An effect that lasts for longer than this has no number.
constexpr int maxTimerSeconds = 99;
constexpr EnumSet<Belonging::Place> keptPlaces{Belonging::Place::Worn, Belonging::Place::Companion,
                                               Belonging::Place::Lasting, Belonging::Place::Combination};

std::vector<ShownStat> statsOfStyle(const HudModel::Card& card, StatSpec::Style style) {
    std::vector<ShownStat> stats;
    std::ranges::copy_if(card.stats, std::back_inserter(stats),
                         [style](const ShownStat& stat) { return stat.is(style); });
    return stats;
}

/// Writes a number that stays readable over a picture.
void writeOverPicture(QPainter& painter, const QRect& area, const QString& text, int pixels, Qt::Alignment alignment) {
    const QFont font = fontOf(pixels, QFont::Black);
    for (const QPoint way : {QPoint(-1, 0), QPoint(1, 0), QPoint(0, -1), QPoint(0, 1)}) {
        drawText(painter, area.translated(way), text, font, colour::shadow, alignment);
    }
    drawText(painter, area, text, font, colour::text, alignment);
}

void paintKeyCap(QPainter& painter, const QRect& slot, const QString& key) {
    if (key.isEmpty()) {
        return;
    }
    // The one default key whose name has no room has a sign that all know.
    const QString label = key == PhysicalKey::usual(Qt::Key_Backspace).label() ? QString(u'⌫') : key;
    const QFont font = fontOf(9);
    const int width = std::clamp(QFontMetrics(font).horizontalAdvance(label) + 5, 12, slot.width());
    const QRect cap(slot.right() + 1 - width, slot.bottom() - 10, width, 11);
    drawBox(painter, cap, 3, colour::text);
    drawLine(painter, cap, label, font, colour::shadow, Qt::AlignHCenter);
}

void paintWell(QPainter& painter, const QRect& slot, const QColor& edge) {
    drawBox(painter, QRectF(slot).adjusted(0.75, 0.75, -0.75, -0.75), 6, colour::shadow, QPen(edge, 1.5));
}

QRect pictureIn(const QRect& slot) {
    return {slot.left() + 1, slot.top() + 1, 28, 28};
}

} // namespace

HeroCard::HeroCard(const Game& game, const Devices* devices, QWidget* parent)
    : QWidget(parent), m_game(game.info()), m_theme(Theme::of(game)), m_devices(devices) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_card.build.emplace();
}

void HeroCard::updateZone(const QRect& area) {
    update(QTransform::fromScale(scale(), scale()).mapRect(QRectF(area)).toAlignedRect());
}

void HeroCard::setCard(const HudModel::Card& card, std::optional<Delay> delay) {
    if (card == m_card && delay == m_delay) {
        return;
    }
    const HudModel::Card old = std::exchange(m_card, card);
    const SeatBuild& now = *card.build;
    const SeatBuild& before = *old.build;
    const std::vector<ShownStat> gauges = statsOfStyle(card, StatSpec::Style::Gauge);
    const std::vector<ShownStat> oldGauges = statsOfStyle(old, StatSpec::Style::Gauge);
    if (std::tie(old.isAlive, old.fate, old.team, old.name, old.controls, before.character, before.level,
                 before.belongings) != std::tie(card.isAlive, card.fate, card.team, card.name, card.controls,
                                                now.character, now.level, now.belongings) ||
        gauges.size() != oldGauges.size()) {
        setAccessibleName(translate(card.name));
        setAccessibleDescription(translate(headlineOf(now, m_game)));
        m_ground = {};
        update();
    }
    for (std::size_t index = 0; index < std::min({gauges.size(), oldGauges.size(), zone::gauges.size()}); ++index) {
        if (gauges[index] != oldGauges[index]) {
            updateZone(zone::gauges[index]);
        }
    }
    const bool hasOtherDelay = std::exchange(m_delay, delay) != delay;
    for (const auto& [hasChanged, area] :
         {std::pair{hasOtherDelay || old.timers != card.timers || old.points != card.points, zone::name},
          {before.experience != now.experience, zone::portrait},
          {old.abilitySeconds != card.abilitySeconds, zone::ability},
          {statsOfStyle(old, StatSpec::Style::Count) != statsOfStyle(card, StatSpec::Style::Count), zone::foot}}) {
        if (hasChanged) {
            updateZone(area);
        }
    }
}

QString HeroCard::keyOf(Action action) const {
    return m_devices != nullptr && m_card.controls && m_card.isAlive
               ? m_devices->controlLabel({*m_card.controls, action})
               : QString();
}

/// The other keys are named on the slots, while they are of use.
QStringList HeroCard::keyLines() const {
    if (m_devices == nullptr || !m_card.controls) {
        return {};
    }
    return linesOfKeys(m_devices->describe(*m_card.controls, m_game, {Action::Swap, Action::Pocket, Action::Ability}),
                       zone::foot.width());
}

int HeroCard::fullHeight() const {
    return minHeight + StatRows::side + (static_cast<int>(keyLines().size()) * heroKeyLineHeight);
}

void HeroCard::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    paintGround(painter);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(scale(), scale());
    const auto isStale = [&](const QRect& area) {
        return event->region().intersects(painter.transform().mapRect(QRectF(area)).toAlignedRect());
    };
    if (isStale(zone::name)) {
        paintName(painter);
    }
    if (m_card.isAlive) {
        const std::vector<ShownStat> gauges = statsOfStyle(m_card, StatSpec::Style::Gauge);
        for (std::size_t index = 0; index < std::min(gauges.size(), zone::gauges.size()); ++index) {
            if (isStale(zone::gauges[index])) {
                paintGauge(painter, gauges[index], zone::gauges[index]);
            }
        }
    } else {
        drawLine(painter, zone::gauges[0] | zone::gauges[1], translate(m_card.absence()), fontOf(13), colour::danger);
        painter.setOpacity(0.4);
    }
    for (const auto& [area, paint] : {std::pair{zone::portrait, &HeroCard::paintPortrait},
                                      {zone::weapon, &HeroCard::paintWeapon},
                                      {zone::ability, &HeroCard::paintAbility},
                                      {zone::belongings, &HeroCard::paintBelongings},
                                      {zone::foot, &HeroCard::paintFoot}}) {
        if (isStale(area)) {
            (this->*paint)(painter);
        }
    }
    if (isStale(zone::spare | zone::pocket)) {
        paintSlot(painter, zone::spare, Belonging::Place::Spare, Action::Swap);
        paintSlot(painter, zone::pocket, Belonging::Place::Pocket, Action::Pocket);
    }
}

void HeroCard::paintGround(QPainter& painter) {
    if (const QSize pixels = size() * devicePixelRatio(); m_ground.size() != pixels) {
        m_ground = QPixmap(pixels);
        m_ground.setDevicePixelRatio(devicePixelRatio());
        m_ground.fill(colour::window);
        QPainter ground(&m_ground);
        ground.setRenderHint(QPainter::Antialiasing);
        paintPlate(ground, rect().adjusted(1, 1, -1, -1), m_theme.teamColour(m_card.team), m_card.isAlive);
    }
    painter.drawPixmap(0, 0, m_ground);
}

void HeroCard::paintPicture(QPainter& painter, const QRect& area, const std::string& look,
                            const std::string& pose) const {
    painter.drawPixmap(area.topLeft(), m_theme.picture(look, pose, area.width(), ratioOf(painter), m_card.team));
}

void HeroCard::paintPortrait(QPainter& painter) const {
    const SeatBuild& build = *m_card.build;
    const QRect& area = zone::portrait;
    paintPicture(painter, {area.left() + 1, area.top(), 42, 42}, build.character, "idle");
    const QRect bar(area.left() + 2, area.bottom() - 11, area.width() - 4, 12);
    drawBox(painter, bar, 4, colour::shadow);
    drawBox(painter,
            {bar.topLeft(),
             QSizeF(bar.width() * static_cast<qreal>(build.experience) / build.experienceNeeded, bar.height())},
            4, QColor(0x8a, 0x5c, 0xe6));
    drawLine(painter, bar, tr("Lv %1").arg(build.level), fontOf(10), colour::text, Qt::AlignHCenter);
}

/// Timed effects take the place of the score, and then as much of the name as they need.
void HeroCard::paintName(QPainter& painter) const {
    QRect row = zone::name;
    if (m_delay) {
        row.setRight(row.right() - paintDelayBars(painter, row, *m_delay) - 3);
    }
    const QFont small = fontOf(10);
    for (const Stat& timer : m_card.timers | std::views::take(maxTimersShown)) {
        const QString seconds = timer.value <= maxTimerSeconds ? QString::number(timer.value) : QString();
        drawLine(painter, row, seconds, small, colour::text, Qt::AlignRight);
        row.setRight(row.right() - QFontMetrics(small).horizontalAdvance(seconds) - row.height());
        paintPicture(painter, {row.right() + 1, row.top(), row.height(), row.height()}, look::timer, timer.id);
        row.setRight(row.right() - 1);
    }
    if (m_card.timers.empty() && m_card.points) {
        const QString points = QLocale().toString(*m_card.points);
        drawLine(painter, row, points, fontOf(12), colour::accent, Qt::AlignRight);
        row.setRight(row.right() - QFontMetrics(fontOf(12)).horizontalAdvance(points) - 4);
    }
    drawLine(painter, row.adjusted(2, 0, 0, 0), translate(m_card.name), fontOf(13),
             m_card.isAlive ? mixed(colour::text, m_theme.teamColour(m_card.team), 0.35F) : colour::dim);
}

void HeroCard::paintGauge(QPainter& painter, const ShownStat& stat, const QRect& area) const {
    const int side = stat.isCharged() ? 0 : area.height() - 1;
    if (side > 0) {
        paintPicture(painter, {area.topLeft(), QSize(side, side)}, look::stat, stat.spec->id);
    }
    const qreal rim = stat.spec->maxFrom.empty() ? 2 : 1;
    paintGaugeBar(painter, stat, QRectF(area).adjusted(side + 2, rim, -1, -rim),
                  m_theme.clip(look::stat, stat.spec->id).style().blip,
                  stat.isCharged() ? keyOf(Action::Secondary) : QString());
}

void HeroCard::paintWeapon(QPainter& painter) const {
    constexpr int runeSide = 16;
    const QRect& slot = zone::weapon;
    paintWell(painter, slot, colour::accent);
    const std::optional<Belonging> weapon = belongingAt(*m_card.build, Belonging::Place::Hand);
    if (!weapon) {
        return;
    }
    paintPicture(painter, pictureIn(slot), look::item, weapon->id);
    const std::vector<Belonging> runes = belongingsAt(*m_card.build, {Belonging::Place::HandRune});
    const QRect room = slot.adjusted(30, 1, -2, -1);
    if (weapon->number > 0) {
        drawLine(painter, room.adjusted(2, 0, 0, runes.empty() ? 0 : -runeSide + 2), QString::number(weapon->number),
                 fontOf(runes.empty() ? 16 : 12), colour::text);
    }
    const int pitch =
        std::min(runeSide - 2, (room.width() - runeSide) / std::max(static_cast<int>(runes.size()) - 1, 1));
    for (QRect place(room.left(), room.bottom() + 1 - runeSide, runeSide, runeSide); const Belonging& rune : runes) {
        paintPicture(painter, place, look::item, rune.id);
        place.translate(pitch, 0);
    }
}

void HeroCard::paintSlot(QPainter& painter, const QRect& slot, Belonging::Place place, Action action) const {
    paintWell(painter, slot, colour::line);
    if (const std::optional<Belonging> thing = belongingAt(*m_card.build, place)) {
        paintPicture(painter, pictureIn(slot), look::item, thing->id);
        paintKeyCap(painter, slot, keyOf(action));
    }
}

void HeroCard::paintAbility(QPainter& painter) const {
    const QRect& slot = zone::ability;
    const bool isReady = m_card.abilitySeconds == 0;
    paintWell(painter, slot, isReady ? colour::success : colour::line);
    paintPicture(painter, pictureIn(slot).adjusted(2, 2, -2, -2), look::stat, abilityPoseOf(m_card.build->character));
    if (isReady) {
        paintKeyCap(painter, slot, keyOf(Action::Ability));
        return;
    }
    QRectF shade = slot.adjusted(2, 2, -2, -2);
    shade.setHeight(
        shade.height() *
        std::min(static_cast<qreal>(m_card.abilitySeconds) / secondsBegun(m_card.build->abilityRestTicks), 1.0));
    drawBox(painter, shade, 4, withAlpha(colour::shadow, 200));
    writeOverPicture(painter, slot.adjusted(0, 0, -3, 0), QString::number(m_card.abilitySeconds), 13, Qt::AlignRight);
}

/// They close up when there are many.
void HeroCard::paintBelongings(QPainter& painter) const {
    const QRect& row = zone::belongings;
    const std::vector<Belonging> things = belongingsAt(*m_card.build, keptPlaces);
    const qreal pitch = std::min<qreal>(row.height() + 1, static_cast<qreal>(row.width() - row.height()) /
                                                              std::max(static_cast<int>(things.size()) - 1, 1));
    const auto placeOf = [&](std::size_t index) {
        return QRect(row.left() + qRound(static_cast<qreal>(index) * pitch), row.top(), row.height(), row.height());
    };
    for (std::size_t index = 0; index < things.size(); ++index) {
        paintPicture(painter, placeOf(index), look::item, things[index].id);
    }
    for (std::size_t index = 0; index < things.size(); ++index) {
        if (things[index].number > 1) {
            writeOverPicture(painter, placeOf(index).adjusted(0, 7, -1, -1), QString::number(things[index].number), 10,
                             Qt::AlignRight);
        }
    }
}

/// A person's keys matter more than the skills, which the pause menu has too.
void HeroCard::paintFoot(QPainter& painter) const {
    const int bottom = qRound(height() / scale()) - heroFootMargin;
    const QStringList lines = keyLines();
    int top = zone::foot.top() + (belongingsAt(*m_card.build, keptPlaces).empty() ? 0 : zone::belongings.height());
    if (bottom - top >= StatRows::side + (lines.size() * heroKeyLineHeight)) {
        StatRows skills;
        for (const ShownStat& stat : statsOfStyle(m_card, StatSpec::Style::Count)) {
            skills.add(m_theme.picture(look::stat, stat.spec->id, StatRows::side, ratioOf(painter)),
                       translate(stat.text()));
        }
        top += skills.paint(painter, {zone::foot.left(), top, zone::foot.width(), StatRows::side}, false);
    }
    for (const QString& line : lines.mid(0, std::max((bottom - top) / heroKeyLineHeight, 0))) {
        drawLine(painter, {zone::foot.left(), top, zone::foot.width(), heroKeyLineHeight}, line,
                 fontOf(11, QFont::Normal), colour::dim);
        top += heroKeyLineHeight;
    }
}

} // namespace gridfire
