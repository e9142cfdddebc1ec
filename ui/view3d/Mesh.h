#pragma once

#include <QMatrix4x4>
#include <QVector2D>

#include <span>
#include <vector>

/// In 3D the unit is the cell; x runs east, y up and z south, and the floor is at y = 0.
namespace gridfire {

struct Vertex {
    QVector3D position;
    QVector3D normal;
    /// Across and down a picture, and the picture's number.
    QVector3D picture;
    /// Red, green, blue, and how much it shines by itself.
    QVector4D paint{1, 1, 1, 0};
    /// The way in which its outline swells: the same for all faces that meet here, or the outline would split.
    QVector3D swell;
};

/// Triangles, anticlockwise from outside.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;

    void add(const Mesh& other, const QMatrix4x4& place, QVector4D paint);
    /// The corners are a picture's top left, bottom left, bottom right and top right.
    void addQuad(const std::array<QVector3D, 4>& corners, QVector4D paint, int picture = 0);
};

// The shapes that models are made of, each about the origin.

Mesh boxMesh(QVector3D size, float bevel);
Mesh ballMesh(QVector3D size, int sides);
/// A profile of radius and height, from the bottom to the top, turned round the y axis. Sharp bends stay sharp.
Mesh latheMesh(std::span<const QVector2D> profile, int sides);
/// An outline in x and y, all of which can be seen from the average of its points, given this thickness in z.
Mesh slabMesh(std::span<const QVector2D> outline, float thickness);

} // namespace gridfire
