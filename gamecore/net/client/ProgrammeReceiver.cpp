#include "gamecore/net/client/ProgrammeReceiver.h"

#include "gamecore/store/formats/gridfire/LevelJson.h"

namespace gridfire::net {

Granted<> ProgrammeReceiver::take(const ProgrammeBegins& begins, const Catalog& catalog) {
    if (m_arrival) {
        return std::unexpected(Reason::BadServer);
    }
    const Game* game = catalog.find(begins.game);
    if (game == nullptr) {
        return std::unexpected(Reason::UnknownGame);
    }
    m_arrival = Arrival{begins, game};
    return {};
}

Granted<> ProgrammeReceiver::take(const ThemeFiles& files) {
    m_bytesOfThemes += files.theme.byteCount();
    if (!expectsLevels() || std::ssize(m_themes) == m_arrival->begins.levelCount ||
        m_bytesOfThemes > maxBytesOfThemes) {
        return std::unexpected(Reason::BadServer);
    }
    // A theme that cannot be read costs only the look of its levels.
    m_themes.push_back(files.theme.open());
    return {};
}

Granted<> ProgrammeReceiver::take(const LevelFile& file, const Catalog& catalog) {
    m_bytesOfLevels += file.json.size();
    if (!expectsLevels() || m_bytesOfLevels > maxBytesOfLevels || file.theme > std::ssize(m_themes)) {
        return std::unexpected(Reason::BadServer);
    }
    Result<LoadedLevel> loaded = readLevelJson(QByteArray::fromStdString(file.json), catalog);
    if (!loaded || loaded->level.game != m_arrival->begins.game) {
        return std::unexpected(Reason::UnknownGame);
    }
    loaded->level.packTheme = file.theme > 0 ? m_themes[file.theme - 1] : SharedTheme();
    m_arrival->levels.push_back(std::move(loaded->level));
    return {};
}

Granted<ProgrammeReceiver::Arrival> ProgrammeReceiver::finish(const std::vector<Level>& levelsSoFar) {
    if (!m_arrival || expectsLevels()) {
        return std::unexpected(Reason::BadServer);
    }
    Arrival arrival = std::move(*m_arrival);
    *this = {};
    const std::vector<Level>& levels = arrival.levels.empty() ? levelsSoFar : arrival.levels;
    if (levels.empty() || levels.front().game != arrival.begins.game ||
        arrival.begins.stretch.places.size() > levels.size()) {
        return std::unexpected(Reason::BadServer);
    }
    return arrival;
}

} // namespace gridfire::net
