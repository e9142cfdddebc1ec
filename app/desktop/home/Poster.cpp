#include "app/desktop/home/Poster.h"

#include "app/desktop/gallery/Artwork.h"
#include "ui/style/Style.h"
#include "ui/theme/Theme.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QtMath>

namespace gridfire {
namespace {

const QJsonObject& allPosters() {
    static const QJsonObject posters = [] {
        QFile file(":/resources/posters.json");
        return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
    }();
    return posters;
}

} // namespace

Poster::Poster(const QString& name, const Catalog& catalog)
    : m_catalog(&catalog), m_spec(allPosters()[name].toObject(allPosters()["anyGame"].toObject())) {
    if (!m_spec.contains("game")) {
        m_spec["game"] = name;
    }
}

QColor Poster::colour() const {
    return {m_spec["colour"].toString()};
}

QPixmap Poster::draw(QSize size, int stageHeight, qreal pixelRatio) const {
    const qreal unit = std::min(stageHeight * 0.94, size.width() / m_spec["width"].toDouble(1));
    const QPointF origin(size.width() / 2.0, stageHeight - ((stageHeight - unit) * 0.2));
    QPixmap picture = blankPicture(size, pixelRatio);
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paintSky(painter, size, origin - QPointF(0, unit * 0.4));
    paintFloor(painter, QRectF(QPointF(0, qRound(origin.y() - (unit * 0.24))), QPointF(size.width(), size.height())),
               unit);
    paintFigures(painter, origin, unit);
    return picture;
}

QPixmap Poster::backdrop(QSize size, int stageHeight, qreal pixelRatio) const {
    Poster bare = *this;
    bare.m_spec.remove("figures");
    return bare.draw(size, stageHeight, pixelRatio);
}

QPixmap Poster::vignette(qreal pixelRatio) const {
    constexpr QSize size(360, 190);
    constexpr qreal unit = 170;
    QPixmap picture = blankPicture(size, pixelRatio);
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QPointF origin(size.width() / 2.0, unit);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour::panel);
    painter.drawEllipse(origin - QPointF(0, unit * 0.09), unit * 0.95, unit * 0.17);
    paintFigures(painter, origin, unit);
    return picture;
}

void Poster::paintSky(QPainter& painter, QSize size, QPointF centre) const {
    const qreal reach = std::max(size.width(), size.height());
    QRadialGradient light(centre, reach * 0.75);
    light.setStops(
        {{0, mixed(colour(), Qt::white, 0.3F)}, {0.45, colour()}, {1, mixed(colour(), colour::shadow, 0.55F)}});
    painter.fillRect(QRect({}, size), light);
    constexpr int rays = 12;
    constexpr int fullTurn = 360 * 16;
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(Qt::white, 24));
    for (int ray = 0; ray < rays; ++ray) {
        painter.drawPie(QRectF(centre - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)),
                        ((4 * ray) + 1) * fullTurn / (4 * rays), fullTurn / (2 * rays));
    }
}

void Poster::paintFloor(QPainter& painter, const QRectF& area, qreal unit) const {
    painter.fillRect(area, mixed(colour(), colour::shadow, 0.6F));
    if (const Game* game = m_catalog->find(m_spec["game"].toString().toStdString())) {
        const Theme& theme = Theme::of(*game, m_spec["theme"].toString().toStdString());
        const Clip* floor = theme.terrain(game->info().schema.floor).clip;
        const qreal ratio = painter.device()->devicePixelRatio();
        const QSize tile = QSizeF(unit * 0.36, unit * 0.16).toSize().expandedTo({1, 1});
        for (int row = 0; floor != nullptr && floor->frameCount() > 0 && row * tile.height() < area.height(); ++row) {
            for (int column = 0; column * tile.width() < area.width(); ++column) {
                painter.drawPixmap(area.topLeft() + QPointF(column * tile.width(), row * tile.height()),
                                   floor->pixmap((column + (3 * row)) % floor->frameCount(), tile * ratio, ratio));
            }
        }
    }
    painter.fillRect(QRectF(area.topLeft(), QSizeF(area.width(), unit * 0.02)), withAlpha(colour::shadow, 130));
}

void Poster::paintFigures(QPainter& painter, QPointF origin, qreal unit) const {
    for (const auto& value : m_spec["figures"].toArray()) {
        const QJsonObject figure = value.toObject();
        const int width = std::max(qRound(figure["size"].toDouble() * unit), 1);
        const QPixmap picture = pictureOfFigure(figure, width, painter.device()->devicePixelRatio());
        if (picture.isNull()) {
            continue;
        }
        const QSizeF size = picture.deviceIndependentSize();
        painter.save();
        painter.translate(origin + (QPointF(figure["x"].toDouble(), -figure["y"].toDouble()) * unit) -
                          QPointF(0, size.height() / 2));
        painter.rotate(figure["turn"].toDouble());
        painter.drawPixmap(QPointF(-size.width(), -size.height()) / 2, picture);
        painter.restore();
    }
}

QPixmap Poster::pictureOfFigure(const QJsonObject& figure, int width, qreal pixelRatio) const {
    if (figure.contains("icon")) {
        return icon(figure["icon"].toString()).pixmap({width, width}, pixelRatio);
    }
    const Game* game = m_catalog->find(m_spec["game"].toString().toStdString());
    if (game == nullptr) {
        return {};
    }
    const Theme& theme = Theme::of(*game, m_spec["theme"].toString().toStdString());
    const QString block = figure["block"].toString();
    const Clip* clip = block.isEmpty()
                           ? &theme.clip(figure["look"].toString("player").toStdString(),
                                         figure["pose"].toString("idle").toStdString(), {}, figure["team"].toInt())
                           : theme.terrain(block.front().toLatin1()).block;
    if (clip == nullptr || clip->frameCount() == 0) {
        return {};
    }
    const QSize size(width, width * clip->style().heightUnits / Clip::frameUnits);
    return clip->pixmap(figure["frame"].toInt() % clip->frameCount(), size * pixelRatio, pixelRatio);
}

} // namespace gridfire
