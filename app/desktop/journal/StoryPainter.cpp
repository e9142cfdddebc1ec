#include "app/desktop/journal/StoryPainter.h"

#include "ui/results/Keepsakes.h"
#include "ui/style/Style.h"
#include "ui/theme/Theme.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace gridfire {
namespace {

struct StorySky {
    QColor top;
    QColor low;
    /// The sun or the moon, and how high it stands, from 0 at the horizon to 1.
    QColor orb;
    qreal orbHeight = 0;
    int stars = 0;
    /// It lies over the land.
    QColor shade;
};

const StorySky& skyIn(StoryPanel::Light light) {
    static constexpr std::array skies{
        StorySky{{0x4f, 0xa8, 0xe8}, {0xd4, 0xf0, 0xf8}, {0xff, 0xf3, 0xb0}, 0.72, 0, {0, 0, 0, 0}},
        StorySky{{0x43, 0x2a, 0x78}, {0xff, 0xa4, 0x5c}, {0xff, 0xe0, 0x8a}, 0.3, 25, {0x70, 0x28, 0x40, 60}},
        StorySky{{0x0d, 0x10, 0x30}, {0x30, 0x44, 0x88}, {0xf0, 0xf2, 0xff}, 0.74, 110, {0x10, 0x16, 0x50, 135}}};
    return skies[static_cast<std::size_t>(light)];
}

} // namespace

QPixmap StoryPainter::backdrop(QSize size, qreal pixelRatio) const {
    QPixmap picture(size * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(colour::window);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    paintSky(painter, {0, 0, size.width(), horizon()});
    const auto count = static_cast<int>(panel.themes.size());
    const auto edgeAt = [&](int index) {
        const int inner = index == 0 ? 0 : stage.left() + (stage.width() * index / count);
        return index == count ? size.width() : inner;
    };
    for (int index = 0; index < count; ++index) {
        paintLand(painter, {edgeAt(index), 0, edgeAt(index + 1) - edgeAt(index), size.height()}, panel.themes[index]);
    }
    painter.end();
    return picture;
}

void StoryPainter::paintSky(QPainter& painter, const QRect& area) const {
    const StorySky& sky = skyIn(panel.light);
    QLinearGradient air(area.topLeft(), area.bottomLeft());
    air.setStops({{0, sky.top}, {1, sky.low}});
    painter.fillRect(area, air);
    Random random(1);
    for (int star = 0; star < sky.stars; ++star) {
        const QPointF place{static_cast<qreal>(random.below(area.width())), random.below(area.height()) * 0.7};
        const qreal radius = stage.height() * random.between(15, 40) / 10'000.0;
        painter.setBrush(withAlpha(Qt::white, random.between(90, 230)));
        painter.drawEllipse(place, radius, radius);
    }
    const qreal radius = stage.height() * 0.075;
    const QPointF orb(stage.left() + (stage.width() * 0.14), area.height() * (1 - sky.orbHeight));
    QRadialGradient halo(orb, radius * 4);
    halo.setStops({{0, withAlpha(sky.orb, 130)}, {1, withAlpha(sky.orb, 0)}});
    painter.fillRect(area, halo);
    painter.setBrush(sky.orb);
    painter.drawEllipse(orb, radius, radius);
}

void StoryPainter::paintLand(QPainter& painter, const QRect& area, const std::string& theme) const {
    const StorySky& sky = skyIn(panel.light);
    const QRect ground(QPoint(area.left(), horizon()), area.bottomRight());
    const QColor earth = mixed(Theme::of(game, theme).backdrop(), sky.shade, sky.shade.alphaF());
    // The hills are those of the whole picture, so that they run on from one land into the next.
    for (const auto& [rise, haze] : {std::pair(0.15, 0.6F), {0.07, 0.3F}}) {
        QPainterPath hills(ground.topLeft());
        for (int x = area.left(); x <= area.right() + 1; ++x) {
            const qreal along = (x - stage.left()) / static_cast<qreal>(stage.height());
            const qreal swell = 1 + (0.35 * std::sin((along * 4.3) + (rise * 40))) + (0.15 * std::sin(along * 9.1));
            hills.lineTo(x, horizon() - (stage.height() * rise * swell));
        }
        hills.lineTo(area.right() + 1, horizon());
        painter.fillPath(hills, withAlpha(mixed(earth, sky.low, haze), 255));
    }
    drawGround(painter, ground, game, theme, stage.height() / 8);
    painter.fillRect(ground, sky.shade);
    QLinearGradient depth(ground.topLeft(), ground.bottomLeft());
    depth.setStops({{0, withAlpha(colour::shadow, 110)},
                    {0.12, withAlpha(colour::shadow, 0)},
                    {0.55, withAlpha(colour::shadow, 0)},
                    {1, withAlpha(colour::shadow, 170)}});
    painter.fillRect(ground, depth);
}

void StoryPainter::paintFigures(QPainter& painter, const std::vector<std::string>& party, int tick) const {
    const qreal ratio = ratioOf(painter);
    for (const StoryPanel::Figure& figure : panel.figures) {
        const bool isOfParty = figure.look == StoryPanel::Figure::partyMember;
        if (isOfParty && figure.team > std::ssize(party)) {
            continue;
        }
        const Clip& clip = Theme::of(game).clip(isOfParty ? party[figure.team - 1] : figure.look, figure.pose,
                                                figure.facing, figure.team);
        const int side = stage.height() * figure.size / 100;
        const QPoint feet = stage.topLeft() + QPoint(stage.width() * figure.x / 100, stage.height() * figure.y / 100);
        if (const QColor light = clip.style().light; light.isValid() && panel.light != StoryPanel::Light::Day) {
            QRadialGradient glow(feet - QPoint(0, side / 3), side * 0.95);
            glow.setStops({{0, withAlpha(light, 120)}, {1, withAlpha(light, 0)}});
            painter.fillRect(QRectF(glow.center(), QSizeF()).marginsAdded(QMarginsF() + glow.radius()), glow);
        }
        // Each begins at another point of its motion, or all would nod together.
        const int period = std::max(clip.durationTicks(), 1);
        const int frame = clip.frameAt(static_cast<qreal>((tick + (figure.x * ticksPerSecond)) % period) / period);
        painter.drawPixmap(feet - QPoint(side / 2, side * 9 / 10),
                           clip.pixmap(frame, QSize(side, side) * ratio, ratio));
    }
}

} // namespace gridfire
