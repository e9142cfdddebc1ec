#pragma once

#include "gamecore/match/replay/SceneSections.h"
#include "gamecore/model/Schema.h"

#include <map>

/// A scene, but for its terrain, as a list of rows of numbers: the form in which SceneStream.h compares scenes.
namespace gridfire {

struct SceneRecord {
    /// A thing has the same key in every scene.
    std::int64_t key = 0;
    /// The first two are a position, or something else that moves evenly.
    std::vector<int> values;
    /// How the first two changed last time, and so are expected to again.
    std::array<int, 2> motion{};
};

/// The texts of a stream, each of which is sent once and is a number from then on.
struct TextTable {
    std::vector<std::string> texts;
    std::map<std::string, int, std::less<>> numbers;
};

/// Reads the record with this key into a scene. Only a migration needs another one than readSceneSection.
using SectionReader = void (*)(Archive& record, std::int64_t key, Scene& scene);

/// Overwrites `records`. That is quickest if they are of a similar scene, whose memory and texts then serve again.
void flatten(const Scene& scene, TextTable& table, std::vector<SceneRecord>& records);

/// Returns nothing if the records make no scene, or one with something off this terrain.
std::optional<Scene> unflatten(const std::vector<SceneRecord>& records, const TextTable& table, Grid<char> terrain,
                               SectionReader readSection);

/// Whether a scene from a file or a server has cells, and only its game's terrain, which the views rely on.
bool fitsSchema(const Scene& scene, const Schema& schema);

} // namespace gridfire
