#include "ui/view3d/ModelShelf.h"

#include "ui/view3d/Landscape.h"

#include <QJsonDocument>
#include <QPainter>

namespace gridfire {
namespace {

QImage blankPicture(const QColor& colour) {
    QImage picture(ModelShelf::pictureSide, ModelShelf::pictureSide, QImage::Format_RGBA8888_Premultiplied);
    picture.fill(colour);
    return picture;
}

/// The block has the picture on its top and on each side.
Model blockModel(int picture) {
    const auto corner = [](std::size_t index, float height) {
        constexpr std::array<QVector2D, 4> corners{{{-0.5F, -0.5F}, {-0.5F, 0.5F}, {0.5F, 0.5F}, {0.5F, -0.5F}}};
        return QVector3D(corners[index % 4].x(), height, corners[index % 4].y());
    };
    const QVector4D paint{1, 1, 1, 0};
    Mesh mesh;
    mesh.addQuad({corner(0, blockHeight), corner(1, blockHeight), corner(2, blockHeight), corner(3, blockHeight)},
                 paint, picture);
    for (std::size_t side = 0; side < 4; ++side) {
        mesh.addQuad({corner(side, blockHeight), corner(side, 0), corner(side + 1, 0), corner(side + 1, blockHeight)},
                     paint, picture);
    }
    return Model(std::move(mesh));
}

/// The card stands on the origin and faces south. It is unshaded, so that it has the colours that the designer drew.
Model cardModel(int picture) {
    Mesh mesh;
    mesh.addQuad({{{-0.5F, 1, 0}, {-0.5F, 0, 0}, {0.5F, 0, 0}, {0.5F, 1, 0}}}, {1, 1, 1, 1}, picture);
    return Model(std::move(mesh));
}

Model shadowModel() {
    const std::array<QVector2D, 2> disc{{{0.38F, 0.01F}, {0, 0.01F}}};
    Mesh mesh;
    mesh.add(latheMesh(disc, 16), {}, {0.04F, 0.04F, 0.16F, 1});
    return Model(std::move(mesh));
}

} // namespace

ModelShelf::ModelShelf(const Theme& theme)
    : m_theme(theme.shared_from_this()), m_pictures{blankPicture(Qt::white)}, m_groundShadow(shadowModel()) {}

const QJsonObject& ModelShelf::fileOf(const Clip& clip) {
    const Clip::Style& style = clip.style();
    const auto [entry, isNew] = m_files.try_emplace({style.modelFile, style.team, style.dye});
    if (isNew) {
        const QByteArray json = m_theme->file(style.modelFile, style.team);
        entry->second = QJsonDocument::fromJson(style.dye ? dyed(json, style.dyedTones, *style.dye) : json).object();
    }
    return entry->second;
}

Model ModelShelf::read(const Clip& clip, const QString& name) {
    return {fileOf(clip), name, clip.style().tint, [&](const QString& look, const QString& pose) {
                return pictureOf(m_theme->clip(look.toStdString(), pose.toStdString(), {}, clip.style().team, false,
                                               clip.style().dye),
                                 0);
            }};
}

const Model& ModelShelf::modelOf(const Clip& clip) {
    if (const Clip* portrait = clip.style().figure.portrait) {
        const auto found = m_cards.find(portrait);
        return (found != m_cards.end() ? found : m_cards.emplace(portrait, cardModel(pictureOf(*portrait, 0))).first)
            ->second;
    }
    const auto key = std::tuple(clip.style().modelFile, clip.style().model, clip.style().team, clip.style().dye);
    const auto found = m_models.find(key);
    return (found != m_models.end() ? found : m_models.emplace(key, read(clip, clip.style().model)).first)->second;
}

const std::deque<Model>& ModelShelf::variantsOf(const Clip& clip) {
    const auto [entry, isNew] = m_variants.try_emplace(&clip);
    std::deque<Model>& variants = entry->second;
    const auto nextName = [&] { return clip.style().model + '-' + QString::number(variants.size()); };
    if (isNew && clip.style().shape == Clip::Shape::Block) {
        variants.push_back(blockModel(pictureOf(clip, 0)));
    }
    while (isNew && clip.style().shape == Clip::Shape::Model && fileOf(clip).contains(nextName())) {
        variants.push_back(read(clip, nextName()));
    }
    return variants;
}

int ModelShelf::pictureOf(const Clip& clip, int frame, const Clip* under) {
    const auto [entry, isNew] =
        m_pictureNumbers.try_emplace({&clip, frame, under}, static_cast<int>(m_pictures.size()));
    if (isNew) {
        QImage& picture = m_pictures.emplace_back(blankPicture(Qt::transparent));
        QPainter painter(&picture);
        if (under != nullptr) {
            painter.drawPixmap(0, 0, under->pixmap(0, picture.size(), 1));
        }
        painter.drawPixmap(0, 0, clip.pixmap(frame, picture.size(), 1));
    }
    return entry->second;
}

} // namespace gridfire
