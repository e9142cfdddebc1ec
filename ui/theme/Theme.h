#pragma once

#include "gamecore/model/Game.h"
#include "gamecore/present/Looks.h"
#include "ui/theme/Clip.h"

#include <QJsonArray>
#include <QJsonObject>

namespace gridfire {

/// Maps the looks of one game's scenes to pictures, models and sounds, as resources/themes/GAME says (docs/themes.md).
/// A look that it lacks has a clip with no frames. For the GUI thread only.
class Theme {
public:
    struct Terrain {
        /// The frames of both are variants. `under` is drawn first, and either may be null.
        const Clip* clip = nullptr;
        const Clip* under = nullptr;
        /// The block is null unless the terrain stands up in the tilted view.
        const Clip* block = nullptr;
        /// A bank, if there is one, is drawn over it where the cell behind is of another kind.
        const Clip* bank = nullptr;
        bool isChequered = false;
        /// Casts a shadow on the cells to its right and below.
        bool shades = false;
        /// How far below the floor it lies in 3D, in cells.
        double depth = 0;
    };

    /// Each theme is loaded once. An id that the game does not know gives its first theme.
    static const Theme& of(const Game& game, const std::string& id = {});

    Theme(const GameInfo& game, const std::string& id);
    Q_DISABLE_COPY_MOVE(Theme)
    ~Theme() = default;

    QColor backdrop() const { return m_backdrop; }
    /// Returns the colour of the ground's cut edge.
    QColor earth() const { return m_earth; }
    QString tune() const;
    /// Returns the variants of what lies round a level in play, or null if there is nothing.
    const Clip* scenery() const { return terrainClip("scenery"); }
    QColor teamColour(int team) const;
    const Terrain& terrain(char symbol) const;

    /// Falls back on the pose without a facing, and then on the one that faces south.
    const Clip& clip(const std::string& look, const std::string& pose, std::optional<Direction> facing = {},
                     int team = 0, bool veers = false) const;

    /// Returns the first frame, `size` device-independent pixels wide.
    QPixmap picture(const std::string& look, const std::string& pose, int size, qreal pixelRatio, int team = 0) const;

    /// Returns one of the theme's files in a team's colours. It is empty if there is no such file.
    QByteArray file(const QString& name, int team) const;

private:
    QString pathOf(const QString& fileName) const;
    std::shared_ptr<QSvgRenderer> sheet(const QString& fileName, int team) const;
    QJsonObject teamSpec(int team) const;
    const Clip* terrainClip(const QString& id, const QString& suffix = {}, int heightUnits = Clip::frameUnits) const;

    const GameInfo& m_game;
    QString m_id;
    QJsonObject m_spec;
    QJsonArray m_teams;
    QColor m_backdrop;
    QColor m_earth;
    mutable std::array<std::optional<Terrain>, 256> m_terrain;
    mutable std::map<std::pair<QString, int>, Clip> m_terrainClips;
    mutable std::map<std::tuple<std::string, std::string, std::optional<Direction>, int, bool>, Clip, std::less<>>
        m_clips;
};

} // namespace gridfire
