#pragma once

#include "gamecore/codec/Bytes.h"
#include "gamecore/match/replay/SceneRecords.h"

/// A run of scenes as bytes. Each says only how it differs from the last, and even motion is sent once for each change
/// of course. docs/formats.md has the layout.
namespace gridfire {

class SceneEncoder {
public:
    void append(const Scene& scene, std::string& bytes);

private:
    void appendTerrain(const Grid<char>& terrain, std::string& bytes);

    TextTable m_table;
    Grid<char> m_terrain;
    std::vector<SceneRecord> m_records;
    /// Kept only for its memory.
    std::vector<SceneRecord> m_nextRecords;
};

class SceneDecoder {
public:
    /// Takes in the next scene. If the bytes are damaged, `bytes` fails.
    void read(ByteReader& bytes);

    /// Returns nothing if what was read makes no scene. Seeking skips this, since it costs more than reading.
    std::optional<Scene> scene(SectionReader readSection = readSceneSection) const {
        return unflatten(m_records, m_table, m_terrain, readSection);
    }

private:
    void readTerrain(ByteReader& bytes);
    void readRecords(ByteReader& bytes);

    TextTable m_table;
    Grid<char> m_terrain;
    std::vector<SceneRecord> m_records;
};

} // namespace gridfire
