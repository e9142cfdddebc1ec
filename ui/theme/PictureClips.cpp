#include "ui/theme/PictureClips.h"

#include <QPainter>

namespace gridfire {
namespace {

/// A picture no larger than this is taken for pixel art, which must not be blurred.
constexpr int maxPixelArtSide = 64;
/// A figure's frame is this many times as wide as its picture, which leaves room for gestures.
constexpr qreal figureMargin = 1.5;
/// The tilted view puts this line of a standing frame on the ground.
constexpr qreal groundLineInFrame = 0.9;
constexpr int gestureFrames = 8;

QImage scaledPicture(QImage picture, QSize pixels) {
    if (const int side = std::max(picture.width(), picture.height()); side <= maxPixelArtSide) {
        const int wholeFactor = 1 + (std::max(pixels.width(), pixels.height()) / side);
        picture = picture.scaled(picture.size() * wholeFactor);
    }
    return picture.scaled(pixels.expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QImage middleSquareOf(const QImage& picture) {
    const int side = std::min(picture.width(), picture.height());
    return picture.copy((picture.width() - side) / 2, (picture.height() - side) / 2, side, side);
}

/// The rim is lit from the top left, as the built-in blocks are.
void paintBlockFace(QPainter& painter, const QRect& face, const QImage& square, const QColor& body) {
    painter.fillRect(face, body);
    painter.drawImage(face.topLeft(), scaledPicture(square, face.size()));
    const QRectF area = face;
    const qreal line = area.width() / 32;
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF rim = area.marginsRemoved(QMarginsF() + (1.5 * line));
    painter.setPen(QPen(QColor(255, 255, 255, 70), line));
    painter.drawPolyline(QList<QPointF>{rim.bottomLeft(), rim.topLeft(), rim.topRight()});
    painter.setPen(QPen(QColor(10, 10, 40, 60), line));
    painter.drawPolyline(QList<QPointF>{rim.bottomLeft(), rim.bottomRight(), rim.topRight()});
    painter.setPen(QPen(QColor(20, 16, 40, 170), line));
    painter.drawRect(area.marginsRemoved(QMarginsF() + (line / 2)));
}

void paintFigure(QPainter& painter, QSize pixels, const Clip::Figure& figure, bool stands, qreal progress) {
    const QSizeF size = QSizeF(pixels) / figureMargin;
    const Gesture::Stance stance = figure.gesture.at(progress);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.translate(QPoint(pixels.width() / 2, qRound((pixels.height() + size.height()) / 2)));
    painter.setOpacity(stance.opacity);
    if (stands) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(10, 10, 40, 60));
        painter.drawEllipse(QPointF(0, -0.04 * size.height()), 0.4 * size.width(), 0.11 * size.height());
    }
    painter.save();
    painter.rotate(stance.tiltDegrees);
    painter.scale(stance.scale, stance.scale);
    const QSize whole = size.toSize().expandedTo({1, 1});
    painter.drawPixmap(-whole.width() / 2, -whole.height(), figure.portrait->pixmap(0, whole, 1));
    painter.restore();
    if (figure.badge != nullptr) {
        const QSize badge = (size * Clip::Figure::badgeScale).toSize().expandedTo({1, 1});
        painter.drawPixmap(
            QPointF((0.58 * size.width()) - badge.width(), (0.08 * size.height()) - badge.height()).toPoint(),
            figure.badge->pixmap(0, badge, 1));
    }
}

} // namespace

Clip tintedClip(const Clip& base, const Tint& tint) {
    Clip::Style style = base.style();
    style.tint = tint;
    const auto paint = [&base, tint](QPainter& painter, int frame, QSize pixels) {
        painter.drawImage(0, 0, tint.of(base.pixmap(frame, pixels, 1).toImage()));
    };
    return {base.frameCount(), paint, std::move(style)};
}

Clip groundClip(const QImage& picture, const Clip* under) {
    const auto paint = [square = middleSquareOf(picture), under](QPainter& painter, int /*frame*/, QSize pixels) {
        if (under != nullptr) {
            painter.drawPixmap(0, 0, under->pixmap(0, pixels, 1));
        }
        painter.drawImage(0, 0, scaledPicture(square, pixels));
    };
    return {1, paint, {.shape = Clip::Shape::Ground}};
}

Clip blockTopClip(const QImage& picture, const QColor& body) {
    const auto paint = [square = middleSquareOf(picture), body](QPainter& painter, int /*frame*/, QSize pixels) {
        paintBlockFace(painter, {{}, pixels}, square, body);
    };
    return {1, paint, {.shape = Clip::Shape::Block}};
}

Clip tiltedBlockClip(const QImage& picture, const QColor& body) {
    const auto paint = [square = middleSquareOf(picture), body](QPainter& painter, int /*frame*/, QSize pixels) {
        const int topHeight = pixels.height() * 2 / 3;
        const QRect front(0, topHeight, pixels.width(), pixels.height() - topHeight);
        paintBlockFace(painter, {0, 0, pixels.width(), topHeight}, square, body);
        paintBlockFace(painter, front, square, body);
        QLinearGradient shade(front.topLeft(), front.bottomLeft());
        shade.setStops({{0, QColor(14, 10, 44, 95)}, {1, QColor(14, 10, 44, 150)}});
        painter.fillRect(front, shade);
    };
    return {1, paint, {.shape = Clip::Shape::Block}};
}

Clip portraitClip(const QImage& picture) {
    const auto paint = [picture](QPainter& painter, int /*frame*/, QSize pixels) {
        const int side = std::max(picture.width(), picture.height());
        const QImage scaled = scaledPicture(
            picture, {pixels.width() * picture.width() / side, pixels.height() * picture.height() / side});
        painter.drawImage((pixels.width() - scaled.width()) / 2, pixels.height() - scaled.height(), scaled);
    };
    return {1, paint, {}};
}

Clip figureClip(const Clip::Figure& figure, const Clip& base, const Clip& atRest) {
    Clip::Style style = base.style();
    const bool stands = atRest.style().standing > 0;
    // The frames of a built-in figure have about a third to spare.
    const qreal width = std::max(0.9, atRest.style().spread * 0.68);
    style.shape = Clip::Shape::Figure;
    style.figure = figure;
    style.modelScale = width;
    style.spread = width * figureMargin;
    style.standing = stands ? style.spread * 1.08 : 0;
    style.lift = style.standing * (((1 + (1 / figureMargin)) / 2) - groundLineInFrame);
    // The pose lasts as long as the base's. Each frame is a pixmap for each size, so only a gesture has several.
    const int frames = figure.gesture.moves() ? gestureFrames : 1;
    style.sequence.clear();
    style.ticksPerFrame = std::max((base.durationTicks() + (frames / 2)) / frames, 1);
    const auto paint = [figure, stands, frames](QPainter& painter, int frame, QSize pixels) {
        paintFigure(painter, pixels, figure, stands, static_cast<qreal>(frame) / frames);
    };
    return {frames, paint, std::move(style)};
}

} // namespace gridfire
