#include "ui/view3d/ModelShelf.h"

#include <QJsonDocument>
#include <QPainter>

namespace gridfire {
namespace {

QImage blankPicture(const QColor& colour) {
    QImage picture(ModelShelf::pictureSide, ModelShelf::pictureSide, QImage::Format_RGBA8888_Premultiplied);
    picture.fill(colour);
    return picture;
}

} // namespace

ModelShelf::ModelShelf(const Theme& theme) : m_theme(theme), m_pictures{blankPicture(Qt::white)} {}

const QJsonObject& ModelShelf::fileOf(const Clip& clip) {
    const auto [entry, isNew] = m_files.try_emplace({clip.style().modelFile, clip.style().team});
    if (isNew) {
        entry->second = QJsonDocument::fromJson(m_theme.file(clip.style().modelFile, clip.style().team)).object();
    }
    return entry->second;
}

Model ModelShelf::read(const Clip& clip, const QString& name) {
    return {fileOf(clip), name, [&](const QString& look, const QString& pose) {
                return pictureOf(m_theme.clip(look.toStdString(), pose.toStdString(), {}, clip.style().team), 0);
            }};
}

const Model& ModelShelf::modelOf(const Clip& clip) {
    const auto key = std::tuple(clip.style().modelFile, clip.style().model, clip.style().team);
    const auto found = m_models.find(key);
    return (found != m_models.end() ? found : m_models.emplace(key, read(clip, clip.style().model)).first)->second;
}

const std::deque<Model>& ModelShelf::variantsOf(const Clip& clip) {
    const auto [entry, isNew] = m_variants.try_emplace(&clip);
    std::deque<Model>& variants = entry->second;
    const auto nextName = [&] { return clip.style().model + '-' + QString::number(variants.size()); };
    while (isNew && fileOf(clip).contains(nextName())) {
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
