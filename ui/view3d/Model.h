#pragma once

#include "ui/theme/Tint.h"
#include "ui/view3d/Mesh.h"

#include <QColor>
#include <QJsonObject>

#include <functional>

namespace gridfire {

/// A mesh, and where and how it is drawn in one frame.
struct Piece {
    const Mesh* mesh = nullptr;
    QMatrix4x4 place;
    float opacity = 1;
    bool hasPictures = false;
    /// It casts no shadow, and has no outline.
    bool shines = false;
    /// Only the other pieces that show through can hide it.
    bool showsThrough = false;
    /// If this is valid, the piece itself is not drawn, but an outline round all the pieces that have this colour.
    QColor outline;
    /// As in Sprite.
    int outlineRank = 0;
};

/// A jointed figure of simple shapes and its one motion, as a theme's file of models describes it (docs/themes.md).
class Model {
public:
    /// Gives the number of the picture of a look and a pose.
    using PictureFinder = std::function<int(const QString& look, const QString& pose)>;

    /// The model is empty if the file has no such entry.
    Model(const QJsonObject& file, const QString& name, const Tint& tint, const PictureFinder& findPicture);
    /// Makes a model that does not move, of one mesh with pictures on it.
    explicit Model(Mesh mesh);

    /// Adds its pieces as they are at `progress`, from 0 to 1, through its motion.
    void pose(std::vector<Piece>& pieces, const QMatrix4x4& place, float progress, float opacity) const;

private:
    /// Values at even steps from the start of the motion to its end.
    using Track = std::vector<QVector3D>;

    struct Joint {
        /// The parent is always an earlier joint, and the first joint has none.
        std::size_t parent = 0;
        QMatrix4x4 rest;
        Track at;
        Track turn;
        Track scale;
        Track opacity;
        /// How far ahead of the motion it is.
        float lead = 0;
        bool hasPictures = false;
        Mesh mesh;
    };

    class Reader;

    std::vector<Joint> m_joints;
};

} // namespace gridfire
