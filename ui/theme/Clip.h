#pragma once

#include "ui/theme/Gesture.h"
#include "ui/theme/Tint.h"

#include <QPixmap>
#include <QStringList>
#include <QVector3D>

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>

class QPainter;
class QSvgRenderer;

namespace gridfire {

/// The frames of one animation, or the variants of one tile.
class Clip {
public:
    /// The width of every frame, in the sheet's units.
    static constexpr int frameUnits = 128;

    /// The names of sounds; any may be empty.
    struct Sounds {
        /// When a thing appears in this pose, or takes it.
        QString begins;
        /// When it was at rest, and moves along the ground.
        QString moves;
        /// For each cell that it enters.
        QString steps;
        QString leaps;
        QString lands;
        /// When an event that `takes` happens in its cell. It replaces the sound of that event.
        QString taken;
    };

    /// What it is in 3D. All but a model are made of a designer's picture.
    enum class Shape : std::uint8_t { Model, Ground, Block, Figure };

    /// A designer's picture in the place of an object or a monster.
    struct Figure {
        /// The badge's width, as a share of the portrait's.
        static constexpr qreal badgeScale = 0.6;

        const Clip* portrait = nullptr;
        /// Unless this is null, it is shown small, at the portrait's foot.
        const Clip* badge = nullptr;
        Gesture gesture;
    };

    /// Where a thing wears a decoration.
    struct Anchor {
        /// The middle of the decoration's frame and its width, as shares of the wearer's frame.
        QPointF middle{0.5, 0.5};
        qreal scale = 1;
        /// The place and size of its model, in the wearer's model.
        QVector3D modelAt;
        float modelScale = 1;
    };

    /// What a theme says about a pose. docs/themes.md has the keys.
    struct Style {
        /// Higher layers are drawn over lower ones.
        int layer = 0;
        int ticksPerFrame = 6;
        /// The order in which a loop shows the frames; all in turn if it is empty.
        std::vector<int> sequence;
        /// Whoever has this status is drawn with this opacity.
        double hostOpacity = 1;
        /// However far a view zooms out, it draws this no smaller, in device-independent pixels.
        int minSide = 0;
        int heightUnits = frameUnits;
        /// As a status, it does not blink when it is about to end.
        bool isSteady = false;
        /// The key is the look of a decoration. One that has none covers the whole frame.
        std::map<std::string, Anchor, std::less<>> anchors;
        /// A decoration that has this is a mount: it stands on the ground, and its wearer sits here.
        std::optional<Anchor> saddle;
        /// These colours of its files give way to `dye`, if that is set.
        QStringList dyedTones;
        std::optional<int> dye;
        /// Its poses are states that players must know, so a designer's one picture of it needs a badge.
        bool hasStates = false;
        /// The pose that a designer's picture acts out for it.
        std::string gesture;
        /// Its loop is slowed for those who have turned flashing off.
        bool flashes = false;
        /// As a picture, it grows faint towards its end.
        bool fades = false;
        /// How hard the screen shakes when it begins, in cells.
        double shake = 0;

        /// In the flat view it is this many cells wide.
        double spread = 1;
        /// In the tilted view it stands up, this many cells wide; with 0 it lies on the ground.
        double standing = 0;
        /// In the tilted view it floats this many cells up.
        double lift = 0;
        /// In the tilted view nothing hides it.
        bool isOnTop = false;
        /// In the tilted view it stands behind whoever shares its cell.
        bool standsBack = false;
        /// In a cell that has a block, it stands on top of that.
        bool standsOnBlocks = false;

        /// The theme's file of models, and the model's name there.
        QString modelFile;
        QString model;
        double modelScale = 1;
        int team = 0;
        /// In 3D it turns to the camera, whichever way it faces.
        bool facesCamera = false;
        /// In 3D it lights what is near, if this is valid.
        QColor light;

        /// If this is valid, it is a dot in this colour on a radar, and a stat's gauge is filled with it.
        QColor blip;
        /// A radar tells where it is, however far off.
        bool isGoal = false;

        Sounds sounds;
        /// As an event, it means that what lay in its cell has been taken.
        bool takes = false;

        Shape shape = Shape::Model;
        /// This is set only for the shape of that name.
        Figure figure;
        /// Its model is recoloured with this.
        Tint tint;
    };

    /// Draws a frame onto a transparent picture of this size. The painter's unit is the pixel.
    using PaintFrame = std::function<void(QPainter& painter, int frame, QSize pixels)>;

    Clip(int frameCount, PaintFrame paint, Style style)
        : m_frameCount(frameCount), m_paint(std::move(paint)), m_style(std::move(style)) {}
    /// The frames are the groups `prefix`-0, `prefix`-1 and so on, each drawn from its own origin. There may be none.
    Clip(const std::shared_ptr<QSvgRenderer>& sheet, const QString& prefix, Style style);

    const Style& style() const { return m_style; }
    int frameCount() const { return m_frameCount; }
    /// Returns the length of one round of its loop, or of playing it once.
    int durationTicks() const { return stepCount() * m_style.ticksPerFrame; }

    /// `progress` runs from 0 to 1 through the clip.
    int frameAt(qreal progress) const;

    /// A frame is rasterised once for each size that is in use. `pixels` are the device's.
    QPixmap pixmap(int frame, QSize pixels, qreal pixelRatio) const;

private:
    struct Rendering {
        QSize pixels;
        qreal pixelRatio = 1;
        std::vector<QPixmap> frames;
    };

    int stepCount() const {
        return m_style.sequence.empty() ? frameCount() : static_cast<int>(m_style.sequence.size());
    }

    int m_frameCount = 0;
    PaintFrame m_paint;
    Style m_style;
    mutable std::deque<Rendering> m_renderings;
};

} // namespace gridfire
