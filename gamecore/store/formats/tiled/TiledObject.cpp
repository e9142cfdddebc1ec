#include "gamecore/store/formats/tiled/TiledObject.h"

#include <QtMath>

#include <cmath>

namespace gridfire {
namespace {

/// In cells. It settles which side of a border a point is on, whatever a sine has rounded.
constexpr double hair = 1e-6;
constexpr double quarterTurn = 90;
constexpr double fullTurn = 360;

QPointF rotated(QPointF point, double degrees) {
    const double cosine = std::cos(qDegreesToRadians(degrees));
    const double sine = std::sin(qDegreesToRadians(degrees));
    return {(point.x() * cosine) - (point.y() * sine), (point.x() * sine) + (point.y() * cosine)};
}

/// Each side that is missing is taken from `fallback`.
QSizeF completed(QSizeF size, QSizeF fallback) {
    return {size.width() > 0 ? size.width() : fallback.width(), size.height() > 0 ? size.height() : fallback.height()};
}

} // namespace

bool isBetweenLines(double cells) {
    constexpr double tolerance = 1.0 / 3;
    return std::abs(cells - std::round(cells)) > tolerance;
}

TiledObject::TiledObject(const XmlElement& object, Tilesets& tilesets, QPointF origin, QSizeF cellSize)
    : element(&object), traits(traitsOf(object)), templateName(object[u"template"].section('/', -1)),
      m_cellSize(cellSize) {
    static const Tilesets::Template none;
    const Tilesets::Template& model = templateName.isEmpty() ? none : tilesets.templateAt(object[u"template"]);
    const auto holderOf = [&](QStringView key) -> const XmlElement& {
        return object[key].isEmpty() ? model.object : object;
    };
    const Gid ownGid = gidOf(object);
    tileId = ownGid.id();
    const TiledTile tile = tileId != 0 ? tilesets.tile(ownGid, object) : model.tile;
    traits.inherit(model.traits);
    traits.inherit(tile.traits);
    name = holderOf(u"name")[u"name"].trimmed();
    isTile = tileId != 0 || model.gid.id() != 0;
    isHidden = holderOf(u"visible").integer(u"visible", 0, 1, 1) == 0;
    m_tileFlip = (tileId != 0 ? ownGid : model.gid).flip();
    m_degrees = std::fmod(std::fmod(holderOf(u"rotation").real(u"rotation"), fullTurn) + fullTurn, fullTurn);
    if (!isTile) {
        m_shape = shapeOf(object).value_or(shapeOf(model.object).value_or(Shape::Rectangle));
    }

    m_size = pixelSizeOf(object).isEmpty() && !templateName.isEmpty() ? pixelSizeOf(model.object) : pixelSizeOf(object);
    m_size = m_shape == Shape::Point ? QSizeF(0, 0) : m_size;
    QPointF toCentre(m_size.width() / 2, m_size.height() / 2);
    if (isTile) {
        // A tile's offset grows with the object.
        const QSizeF natural = completed(tile.size, cellSize);
        m_size = completed(m_size, natural);
        toCentre = {(0.5 - tile.anchor.x() + (tile.offset.x() / natural.width())) * m_size.width(),
                    (0.5 - tile.anchor.y() + (tile.offset.y() / natural.height())) * m_size.height()};
    }
    m_size = {std::abs(m_size.width()), std::abs(m_size.height())};
    m_centre = origin + QPointF(object.real(u"x"), object.real(u"y")) + rotated(toCentre, m_degrees);
}

std::optional<TiledObject::Shape> TiledObject::shapeOf(const XmlElement& element) {
    static constexpr auto shapes = std::to_array<std::pair<QStringView, Shape>>({{u"polygon", Shape::Drawing},
                                                                                 {u"polyline", Shape::Drawing},
                                                                                 {u"text", Shape::Drawing},
                                                                                 {u"point", Shape::Point},
                                                                                 {u"ellipse", Shape::Ellipse},
                                                                                 {u"capsule", Shape::Capsule}});
    const auto* found =
        std::ranges::find_if(shapes, [&](const auto& each) { return element.child(each.first) != nullptr; });
    return found == shapes.end() ? std::nullopt : std::optional(found->second);
}

QPointF TiledObject::centre() const {
    return {(m_centre.x() / m_cellSize.width()) + hair, (m_centre.y() / m_cellSize.height()) + hair};
}

/// At this thickness a line at any angle holds one cell's centre in each row or column.
QSizeF TiledObject::thickenedSize() const {
    const QPointF across = rotated({m_cellSize.width(), 0}, -m_degrees);
    const QPointF down = rotated({0, m_cellSize.height()}, -m_degrees);
    return m_size.expandedTo(
        {std::max(std::abs(across.x()), std::abs(down.x())), std::max(std::abs(across.y()), std::abs(down.y()))});
}

QRectF TiledObject::bounds() const {
    const QPointF across = rotated({thickenedSize().width(), 0}, m_degrees);
    const QPointF down = rotated({0, thickenedSize().height()}, m_degrees);
    QRectF area(0, 0, (std::abs(across.x()) + std::abs(down.x())) / m_cellSize.width(),
                (std::abs(across.y()) + std::abs(down.y())) / m_cellSize.height());
    area.moveCenter(centre());
    return area;
}

bool TiledObject::covers(Cell cell) const {
    const QPointF away = QPointF(cell.x + 0.5, cell.y + 0.5) - centre();
    const QPointF point = rotated({away.x() * m_cellSize.width(), away.y() * m_cellSize.height()}, -m_degrees);
    const QSizeF half = thickenedSize() / 2;
    const double x = std::abs(point.x());
    const double y = std::abs(point.y());
    if (m_shape == Shape::Ellipse) {
        return std::hypot(x / half.width(), y / half.height()) < 1;
    }
    if (m_shape == Shape::Capsule) {
        const double radius = std::min(half.width(), half.height());
        return std::hypot(std::max(x - half.width() + radius, 0.0), std::max(y - half.height() + radius, 0.0)) < radius;
    }
    return x < half.width() && y < half.height();
}

bool TiledObject::isRough() const {
    constexpr double aboutOneCell = 1.5;
    const bool isLarge = std::max(bounds().width(), bounds().height()) > aboutOneCell;
    const bool isThin = 2 * m_size.width() < thickenedSize().width() || 2 * m_size.height() < thickenedSize().height();
    const QRectF area = bounds();
    const bool isOff =
        !m_size.isEmpty() &&
        std::ranges::any_of(std::array{area.left(), area.top(), area.right(), area.bottom()}, isBetweenLines);
    return std::fmod(m_degrees, quarterTurn) != 0 || isOff || (isLarge && (isThin || m_shape != Shape::Rectangle));
}

Flip TiledObject::flip() const {
    Flip flip = m_tileFlip;
    for (int quarters = qRound(m_degrees / quarterTurn); quarters > 0; --quarters) {
        flip = {.swapsAxes = !flip.swapsAxes, .reversesX = !flip.reversesY, .reversesY = flip.reversesX};
    }
    return flip;
}

} // namespace gridfire
