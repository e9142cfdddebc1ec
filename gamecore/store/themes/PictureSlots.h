#pragma once

#include "gamecore/model/Game.h"
#include "gamecore/store/themes/PackTheme.h"

namespace gridfire {

/// A thing of a game that a pack's theme can have a picture for.
struct PictureSlot {
    /// Its key in PackTheme::pictures: the id of a terrain or of a kind of object, in lower case. For one variety of a
    /// kind, it is KIND.POSE, as in "pickup.kick".
    std::string key;
    Phrase label;
    /// A terrain's symbol, or an example of the object.
    std::variant<char, LevelObject> sample;
};

/// Lists the terrain, and then each kind of object, followed by its varieties.
std::vector<PictureSlot> pictureSlotsOf(const Game& game);
/// Lists the level's own species too, after those.
std::vector<PictureSlot> pictureSlotsOf(const Game& game, const Level& level);
/// Lists the species that the theme has a picture for too, by their ids.
std::vector<PictureSlot> pictureSlotsOf(const Game& game, const PackTheme& theme);

/// Returns the key of a designer's own species, as in "species.pumpkin".
std::string pictureKeyOfSpecies(const std::string& id);

/// Returns the key of the object's variety if it has one, or else that of its kind.
std::string pictureKeyOf(LevelObject object, const Game& game);

/// Returns the property that gives the objects of this kind different looks, as its item does a pickup. Most kinds have
/// none, and give null.
const PropertySpec* varietyOf(const ObjectKind& kind);

} // namespace gridfire
