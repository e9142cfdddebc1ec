#pragma once

#include "gamecore/model/Game.h"
#include "gamecore/present/Looks.h"
#include "ui/theme/Clip.h"
#include "ui/theme/Dye.h"

namespace gridfire {

/// Maps the looks of one game's scenes to pictures, models and sounds. A look that it lacks has a clip with no frames.
/// For the GUI thread only.
///
/// Its clips live as long as it does. Whatever keeps a theme or a clip for later must hold shared_from_this().
class Theme : public std::enable_shared_from_this<Theme> {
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
        /// The frames of `clip` are then the steps of a motion, which all its cells take together.
        bool moves = false;
        /// How far below the floor it lies in 3D, in cells.
        double depth = 0;
    };

    /// This many of the packs' themes stay loaded although nothing holds them.
    static constexpr std::size_t maxKeptCustomThemes = 8;

    /// Returns a built-in theme, which is loaded once and stays. An id that the game does not know gives its first.
    static const Theme& of(const Game& game, const std::string& id = {});
    /// Returns the theme that a level is drawn with: its pack's own, or else the built-in one that it names.
    static std::shared_ptr<const Theme> ofLevel(const Game& game, const Level& level);

    Theme() = default;
    Q_DISABLE_COPY_MOVE(Theme)
    virtual ~Theme() = default;

    virtual QColor backdrop() const = 0;
    /// Returns the colour of the ground's cut edge.
    virtual QColor earth() const = 0;
    virtual QString tune() const = 0;
    /// Returns the variants of what lies round a level in play, or null if there is nothing.
    virtual const Clip* scenery() const = 0;
    virtual QColor teamColour(int team) const = 0;
    virtual const Terrain& terrain(char symbol) const = 0;

    /// Falls back on the pose without a facing, and then on the one that faces south. A tint is 0xRRGGBB, and
    /// colours those parts of the look that the theme has for it.
    const Clip& clip(const std::string& look, const std::string& pose, std::optional<Direction> facing = {},
                     int team = 0, bool veers = false, std::optional<int> tint = {}) const {
        return clipFor({look, pose, facing, team, veers, tint.transform(coarseTint)});
    }
    /// Returns the clip of an entity's body, in its tint.
    virtual const Clip& clipOf(const Entity& entity) const;

    /// Begins to read its sheets on another thread, so that the first sight of a look need not wait for that.
    virtual void readAhead() const {}

    /// Returns the first frame, `size` device-independent pixels wide.
    QPixmap picture(const std::string& look, const std::string& pose, int size, qreal pixelRatio, int team = 0) const;

    /// Returns one of the theme's files in a team's colours. It is empty if there is no such file. A name such as
    /// `player.svg:owl` gives the file with the parts of that character.
    virtual QByteArray file(const QString& name, int team) const = 0;

protected:
    // Both hold the arguments of clip().
    using ClipKey = std::tuple<std::string, std::string, std::optional<Direction>, int, bool, std::optional<int>>;
    using ClipKeyView =
        std::tuple<const std::string&, const std::string&, std::optional<Direction>, int, bool, std::optional<int>>;

private:
    virtual const Clip& clipFor(const ClipKeyView& key) const = 0;
};

} // namespace gridfire
