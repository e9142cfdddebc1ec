#include "ui/view3d/Mesh.h"

#include <QtMath>

#include <map>

namespace gridfire {
namespace {

/// The cosine of the sharpest bend of a profile that is still shaded as a curve.
constexpr float smoothestCorner = 0.55F;
constexpr float fullTurn = 2 * std::numbers::pi_v<float>;

/// Joins rows of so many vertices each, from the bottom up and anticlockwise from above.
void stitch(Mesh& mesh, std::uint32_t rowLength) {
    for (std::uint32_t row = 0; row + rowLength < mesh.vertices.size(); row += rowLength) {
        for (std::uint32_t step = 0; step < rowLength; ++step) {
            const std::uint32_t here = row + step;
            const std::uint32_t next = row + ((step + 1) % rowLength);
            for (const std::array triangle :
                 {std::array{here, next, next + rowLength}, std::array{here, next + rowLength, here + rowLength}}) {
                const auto at = [&](int corner) { return mesh.vertices[triangle[corner]].position; };
                if (QVector3D::crossProduct(at(1) - at(0), at(2) - at(0)).lengthSquared() > 1e-14F) {
                    mesh.indices.insert(mesh.indices.end(), triangle.begin(), triangle.end());
                }
            }
        }
    }
}

QVector2D outwardOf(QVector2D from, QVector2D to) {
    return QVector2D(to.y() - from.y(), from.x() - to.x()).normalized();
}

} // namespace

void Mesh::add(const Mesh& other, const QMatrix4x4& place, QVector4D paint) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    const QMatrix4x4 turn = place.inverted().transposed();
    const auto cornerOf = [](const Vertex& vertex) {
        const QVector3D grid = vertex.position * 1000;
        return std::array{qRound(grid.x()), qRound(grid.y()), qRound(grid.z())};
    };
    std::map<std::array<int, 3>, QVector3D> swells;
    for (const Vertex& vertex : other.vertices) {
        swells[cornerOf(vertex)] += turn.mapVector(vertex.normal).normalized();
    }
    for (const Vertex& vertex : other.vertices) {
        // What shines has its outline inside it.
        vertices.push_back({place.map(vertex.position), turn.mapVector(vertex.normal).normalized(), vertex.picture,
                            paint, swells[cornerOf(vertex)].normalized() * (paint.w() < 1 ? 1.0F : -0.1F)});
    }
    const auto added = static_cast<std::ptrdiff_t>(indices.size());
    for (const std::uint32_t index : other.indices) {
        indices.push_back(first + index);
    }
    // A mirror turns triangles inside out.
    if (place.determinant() < 0) {
        std::reverse(indices.begin() + added, indices.end());
    }
}

void Mesh::addQuad(const std::array<QVector3D, 4>& corners, QVector4D paint, int picture) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    const QVector3D normal = QVector3D::normal(corners[0], corners[1], corners[2]);
    constexpr std::array<QVector2D, 4> places{{{0, 0}, {0, 1}, {1, 1}, {1, 0}}};
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        vertices.push_back({corners[corner], normal, {places[corner], static_cast<float>(picture)}, paint});
    }
    indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
}

Mesh boxMesh(QVector3D size, float bevel) {
    // Each face keeps its own normal at its rim, so that the bevels between are shaded as if they were round.
    const QVector3D inner = (size / 2) - QVector3D(bevel, bevel, bevel);
    constexpr std::array<QVector3D, 8> corners{
        {{-1, 0, 1}, {1, 0, 1}, {1, 0, 1}, {1, 0, -1}, {1, 0, -1}, {-1, 0, -1}, {-1, 0, -1}, {-1, 0, 1}}};
    constexpr std::array<QVector3D, 4> sides{{{0, 0, 1}, {1, 0, 0}, {0, 0, -1}, {-1, 0, 0}}};
    Mesh mesh;
    for (const auto& [level, isCap] : {std::pair{-1.0F, true}, {-1.0F, false}, {1.0F, false}, {1.0F, true}}) {
        for (std::size_t step = 0; step < corners.size(); ++step) {
            const QVector3D normal = isCap ? QVector3D(0, level, 0) : sides[step / 2];
            mesh.vertices.push_back({((corners[step] + QVector3D(0, level, 0)) * inner) + (normal * bevel), normal});
        }
    }
    stitch(mesh, corners.size());
    mesh.indices.insert(mesh.indices.end(), {0, 4, 2, 0, 6, 4, 24, 26, 28, 24, 28, 30});
    return mesh;
}

Mesh ballMesh(QVector3D size, int sides) {
    const int bands = std::max(sides * 2 / 3, 3);
    Mesh unit;
    for (int band = 0; band <= bands; ++band) {
        const float pitch = fullTurn / 2 * static_cast<float>(band) / static_cast<float>(bands);
        for (int side = 0; side < sides; ++side) {
            const float yaw = fullTurn * static_cast<float>(side) / static_cast<float>(sides);
            const QVector3D normal(qSin(pitch) * qSin(yaw), -qCos(pitch), qSin(pitch) * qCos(yaw));
            unit.vertices.push_back({normal / 2, normal});
        }
    }
    stitch(unit, sides);
    QMatrix4x4 stretch;
    stretch.scale(size);
    Mesh mesh;
    mesh.add(unit, stretch, {});
    return mesh;
}

Mesh latheMesh(std::span<const QVector2D> profile, int sides) {
    Mesh mesh;
    const auto addRing = [&](QVector2D point, QVector2D normal) {
        for (int side = 0; side < sides; ++side) {
            const float yaw = fullTurn * (static_cast<float>(side) + 0.5F) / static_cast<float>(sides);
            mesh.vertices.push_back({{point.x() * qSin(yaw), point.y(), point.x() * qCos(yaw)},
                                     {normal.x() * qSin(yaw), normal.y(), normal.x() * qCos(yaw)}});
        }
    };
    for (std::size_t index = 0; profile.size() > 1 && index < profile.size(); ++index) {
        const std::size_t first = std::max<std::size_t>(index, 1);
        const std::size_t second = std::min(index + 1, profile.size() - 1);
        const QVector2D before = outwardOf(profile[first - 1], profile[first]);
        const QVector2D after = outwardOf(profile[second - 1], profile[second]);
        if (QVector2D::dotProduct(before, after) >= smoothestCorner) {
            addRing(profile[index], (before + after).normalized());
        } else {
            addRing(profile[index], before);
            addRing(profile[index], after);
        }
    }
    stitch(mesh, sides);
    return mesh;
}

Mesh slabMesh(std::span<const QVector2D> outline, float thickness) {
    std::vector<QVector2D> points(outline.begin(), outline.end());
    QVector2D middle;
    float area = 0;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const QVector2D next = points[(index + 1) % points.size()];
        middle += points[index] / static_cast<float>(points.size());
        area += (points[index].x() * next.y()) - (next.x() * points[index].y());
    }
    if (area < 0) {
        std::ranges::reverse(points);
    }
    Mesh mesh;
    const float half = thickness / 2;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const QVector2D from = points[index];
        const QVector2D to = points[(index + 1) % points.size()];
        mesh.addQuad({{{from, half}, {from, -half}, {to, -half}, {to, half}}}, {});
        for (const float face : {1.0F, -1.0F}) {
            for (const QVector2D corner : {middle, face > 0 ? from : to, face > 0 ? to : from}) {
                mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
                mesh.vertices.push_back({{corner, face * half}, {0, 0, face}});
            }
        }
    }
    return mesh;
}

} // namespace gridfire
