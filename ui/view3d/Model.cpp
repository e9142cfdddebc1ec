#include "ui/view3d/Model.h"

#include <QColor>
#include <QJsonArray>

namespace gridfire {
namespace {

constexpr int usualSides = 10;
constexpr float usualBevel = 0.03F;
constexpr float minVisible = 0.01F;

float numberOf(const QJsonValue& value, float fallback = 0) {
    return static_cast<float>(value.toDouble(fallback));
}

/// One number stands for all three.
QVector3D vectorOf(const QJsonValue& value, float fallback = 0) {
    const float all = numberOf(value, fallback);
    return {numberOf(value[0], all), numberOf(value[1], all), numberOf(value[2], all)};
}

/// A vector of two keeps the first two numbers of each entry.
template <typename Vector>
std::vector<Vector> vectorsOf(const QJsonValue& list) {
    std::vector<Vector> vectors;
    for (const auto& entry : list.toArray()) {
        vectors.emplace_back(vectorOf(entry));
    }
    return vectors;
}

QMatrix4x4 placeOf(QVector3D at, QVector3D degrees, QVector3D scale) {
    QMatrix4x4 place;
    place.translate(at);
    place.rotate(QQuaternion::fromEulerAngles(degrees));
    place.scale(scale);
    return place;
}

Mesh shapeOf(const QJsonObject& part) {
    const int sides = part["sides"].toInt(usualSides);
    if (part.contains("box")) {
        const QVector3D size = vectorOf(part["box"]);
        return boxMesh(size, std::min({numberOf(part["bevel"], usualBevel), size.x() / 2, size.y() / 2, size.z() / 2}));
    }
    if (part.contains("ball")) {
        return ballMesh(vectorOf(part["ball"]), sides);
    }
    if (part.contains("lathe")) {
        return latheMesh(vectorsOf<QVector2D>(part["lathe"]), sides);
    }
    return slabMesh(vectorsOf<QVector2D>(part["slab"]), numberOf(part["thickness"]));
}

QVector3D valueAt(const std::vector<QVector3D>& track, float progress, float fallback) {
    if (track.empty()) {
        return {fallback, fallback, fallback};
    }
    const float place = progress * static_cast<float>(track.size() - 1);
    const auto key = std::min(static_cast<std::size_t>(place), track.size() - 1);
    return track[key] + ((track[std::min(key + 1, track.size() - 1)] - track[key]) * (place - static_cast<float>(key)));
}

} // namespace

/// Parts that do not move against each other are melted into one mesh.
class Model::Reader {
public:
    /// What a part takes over from the one that holds it.
    struct Inherited {
        std::size_t joint = 0;
        QMatrix4x4 place;
        QVector4D paint{1, 1, 1, 0};
        /// From 0 to 1, among the copies that "mirror" or "around" make.
        float turnAmongCopies = 0;
    };

    Reader(std::vector<Joint>& joints, const QJsonObject& file, QJsonObject motion, const Tint& tint,
           const PictureFinder& findPicture)
        : m_joints(joints), m_file(file), m_motion(std::move(motion)), m_tint(tint), m_findPicture(findPicture) {}

    void read(const QJsonObject& part, const Inherited& inherited) {
        const bool isMirrored = part["mirror"].toBool();
        const int copies = isMirrored ? 2 : part["around"].toInt(1);
        for (int copy = 0; copy < copies; ++copy) {
            Inherited own = inherited;
            const float share = static_cast<float>(copy) / static_cast<float>(copies);
            own.turnAmongCopies += share;
            own.place *= isMirrored ? placeOf({}, {}, {copy == 0 ? 1.0F : -1.0F, 1, 1})
                                    : placeOf({}, {0, 360 * share, 0}, {1, 1, 1});
            readCopy(part, own);
        }
    }

private:
    void readCopy(const QJsonObject& part, Inherited own) {
        own.place *= placeOf(vectorOf(part["at"]), vectorOf(part["turn"]), vectorOf(part["scale"], 1));
        if (const QColor written(part["colour"].toString()); written.isValid()) {
            const QColor colour = m_tint.of(written);
            own.paint = {colour.redF(), colour.greenF(), colour.blueF(), own.paint.w()};
        }
        own.paint.setW(numberOf(part["glow"], own.paint.w()));
        if (m_motion.contains(part["name"].toString()) || part.contains("opacity")) {
            m_joints.push_back(jointOf(part, own));
            own.joint = m_joints.size() - 1;
            own.place = {};
        }
        if (const QString picture = part["picture"].toString(); !picture.isEmpty()) {
            m_joints.push_back({.parent = own.joint, .rest = own.place, .hasPictures = true});
            m_joints.back().mesh.addQuad({{{-0.5F, 0.5F, 0}, {-0.5F, -0.5F, 0}, {0.5F, -0.5F, 0}, {0.5F, 0.5F, 0}}},
                                         {1, 1, 1, own.paint.w()},
                                         m_findPicture(picture.section('/', 0, 0), picture.section('/', 1)));
        }
        m_joints[own.joint].mesh.add(shapeOf(part), own.place, own.paint);
        if (const QString used = part["use"].toString(); !used.isEmpty()) {
            read(m_file[used.mid(1)].toObject(), own);
        }
        for (const auto& child : part["parts"].toArray()) {
            read(child.toObject(), own);
        }
    }

    Joint jointOf(const QJsonObject& part, const Inherited& own) const {
        const QJsonValue motion = m_motion[part["name"].toString()];
        const auto track = [&](const char* key) { return vectorsOf<QVector3D>(motion[key]); };
        Joint joint{own.joint, own.place, track("at"), track("turn"), track("scale"), track("opacity")};
        joint.lead = motion["stagger"].toBool() ? own.turnAmongCopies : 0;
        if (joint.opacity.empty()) {
            joint.opacity = {vectorOf(part["opacity"], 1)};
        }
        return joint;
    }

    std::vector<Joint>& m_joints;
    const QJsonObject& m_file;
    QJsonObject m_motion;
    const Tint& m_tint;
    const PictureFinder& m_findPicture;
};

Model::Model(const QJsonObject& file, const QString& name, const Tint& tint, const PictureFinder& findPicture)
    : m_joints(1) {
    Reader(m_joints, file, file[name]["motion"].toObject(), tint, findPicture).read(file[name].toObject(), {});
}

Model::Model(Mesh mesh) {
    m_joints.push_back({.hasPictures = true, .mesh = std::move(mesh)});
}

void Model::pose(std::vector<Piece>& pieces, const QMatrix4x4& place, float progress, float opacity) const {
    std::vector<Piece> posed;
    posed.reserve(m_joints.size());
    for (const Joint& joint : m_joints) {
        const float own = joint.lead > 0 ? std::fmod(progress + joint.lead, 1.0F) : progress;
        Piece piece = posed.empty() ? Piece{.place = place, .opacity = opacity} : posed[joint.parent];
        piece.mesh = &joint.mesh;
        piece.place *=
            joint.rest * placeOf(valueAt(joint.at, own, 0), valueAt(joint.turn, own, 0), valueAt(joint.scale, own, 1));
        piece.opacity *= valueAt(joint.opacity, own, 1).x();
        piece.hasPictures = joint.hasPictures;
        piece.shines =
            std::ranges::all_of(joint.mesh.vertices, [](const Vertex& vertex) { return vertex.paint.w() >= 1; });
        posed.push_back(piece);
        if (!joint.mesh.indices.empty() && piece.opacity > minVisible && !qFuzzyIsNull(piece.place.determinant())) {
            pieces.push_back(piece);
        }
    }
}

} // namespace gridfire
