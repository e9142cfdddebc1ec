#pragma once

#include "gamecore/model/Catalog.h"
#include "gamecore/net/wire/Messages.h"

namespace gridfire::net {

/// Gathers a programme from a ProgrammeBegins and the themes and levels that follow it.
class ProgrammeReceiver {
public:
    struct Arrival {
        ProgrammeBegins begins;
        const Game* game = nullptr;
        /// There are none if the levels stay as they were.
        std::vector<Level> levels;
    };

    Granted<> take(const ProgrammeBegins& begins, const Catalog& catalog);
    Granted<> take(const ThemeFiles& files);
    Granted<> take(const LevelFile& file, const Catalog& catalog);

    bool hasBegun() const { return m_arrival.has_value(); }
    /// Hands over the programme that has begun, and is ready for the next. It fails if that is not whole, or keeps
    /// levels of another game.
    Granted<Arrival> finish(const std::vector<Level>& levelsSoFar);

private:
    bool expectsLevels() const { return m_arrival && std::ssize(m_arrival->levels) < m_arrival->begins.levelCount; }

    std::optional<Arrival> m_arrival;
    std::size_t m_bytesOfLevels = 0;
    std::vector<SharedTheme> m_themes;
    std::size_t m_bytesOfThemes = 0;
};

} // namespace gridfire::net
