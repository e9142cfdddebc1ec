#pragma once

#include "ui/theme/Theme.h"
#include "ui/view3d/Model.h"

#include <QImage>

#include <deque>

namespace gridfire {

/// The models of one theme, and the pictures that lie on them and on the ground. Each is made when it is first needed,
/// and stays where it is.
class ModelShelf {
public:
    static constexpr int pictureSide = 128;

    explicit ModelShelf(const Theme& theme);

    const Theme& theme() const { return *m_theme; }

    const Model& modelOf(const Clip& clip);
    /// Returns the soft patch on the ground below a figure, since a picture casts no shadow.
    const Model& groundShadow() const { return m_groundShadow; }
    /// Returns the models of a terrain's clip. There are none if it is only a picture on the ground.
    const std::deque<Model>& variantsOf(const Clip& clip);

    /// The number of the picture that has a frame of one clip over the first of another. `under` may be null.
    int pictureOf(const Clip& clip, int frame, const Clip* under = nullptr);
    /// The first picture is plain white.
    const std::vector<QImage>& pictures() const { return m_pictures; }

private:
    const QJsonObject& fileOf(const Clip& clip);
    Model read(const Clip& clip, const QString& name);

    std::shared_ptr<const Theme> m_theme;
    /// The keys have the team and the dye.
    std::map<std::tuple<QString, int, std::optional<int>>, QJsonObject> m_files;
    std::map<std::tuple<QString, QString, int, std::optional<int>>, Model> m_models;
    std::map<const Clip*, std::deque<Model>> m_variants;
    std::map<std::tuple<const Clip*, int, const Clip*>, int> m_pictureNumbers;
    std::vector<QImage> m_pictures;
    /// The key is a figure's portrait.
    std::map<const Clip*, Model> m_cards;
    Model m_groundShadow;
};

} // namespace gridfire
