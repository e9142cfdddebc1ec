#include "tests/support/Support.h"

#include "app/catalog/SuiteCatalog.h"
#include "gamecore/games/AllGames.h"
#include "tests/support/ToyGame.h"

#include <QDir>
#include <QSettings>

#include <sys/resource.h>

#include <csignal>

namespace gridfire::test {
namespace {

rlim_t limitFileSize(rlim_t bytes) {
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const rlim_t before = std::exchange(limit.rlim_cur, bytes);
    setrlimit(RLIMIT_FSIZE, &limit);
    return before;
}

std::string pickKeyword(Random& random, const PropertySpec& spec) {
    const std::vector<Keyword>& keywords = std::get<KeywordType>(spec.type).keywords;
    return keywords[random.below(static_cast<int>(keywords.size()))].id;
}

} // namespace

const Game& arenaGame() {
    return *allGames().find("arena");
}

const Catalog& catalog() {
    static const Catalog withToy = [] {
        std::vector<const Game*> games = allGames().games();
        games.push_back(&toyGame());
        // Painting needs a QGuiApplication, which most test programs lack. The tests of gridfire-cli see the real
        // picture.
        const auto paintNothing = [](const auto& /*tiles*/, const Schema& /*schema*/) { return QByteArray(1000, 'p'); };
        return Catalog(games, suiteCatalog(paintNothing).levelFormats());
    }();
    return withToy;
}

Level arenaLevel(const std::vector<std::string>& rows, const std::string& name) {
    const std::map<char, std::string> monsters{{'W', "walker"}, {'P', "phaser"}, {'H', "hunter"}, {'S', "stalker"}};
    Level level = blankLevel(arenaGame(), name, {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())});
    level.options = {{"dropChance", 0}, {"shrinkSeconds", 0}};
    for (const Cell cell : level.terrain.cells()) {
        const char symbol = rows[cell.y].at(cell.x);
        level.terrain[cell] = '.';
        if (symbol >= '1' && symbol <= '8') {
            level.objects.push_back({"start", cell, {{"seat", symbol - '0'}}});
        } else if (monsters.contains(symbol)) {
            level.objects.push_back({monsters.at(symbol), cell, {{"facing", "e"}}});
        } else {
            level.terrain[cell] = symbol;
        }
    }
    return level;
}

Level randomArenaLevel(Random& random) {
    Level level = blankLevel(arenaGame(), "Random", {random.between(4, 15), random.between(4, 13)});
    const bool isWalled = random.chance(1, 2);
    const std::string_view symbols = random.chance(1, 2) ? "........##++? " : "..........###+++? oo~~~~^>v<M";
    for (const Cell cell : level.terrain.cells()) {
        if (!isWalled || !level.terrain.size().hasOnEdge(cell)) {
            level.terrain[cell] = symbols[random.below(static_cast<int>(symbols.size()))];
        }
    }
    std::vector<Cell> cells;
    std::ranges::copy(level.terrain.cells(), std::back_inserter(cells));
    random.shuffle(std::span(cells));
    const Schema& schema = arenaGame().info().schema;
    const auto place = [&](const std::string& kind, Properties properties) {
        if (char& symbol = level.terrain[cells.back()]; !schema.findTerrain(symbol)->holdsObjects) {
            symbol = '.';
        }
        level.objects.push_back({kind, cells.back(), std::move(properties)});
        cells.pop_back();
    };
    for (int seat = random.between(1, 8); seat > 0; --seat) {
        place("start", {{"seat", seat}});
    }
    for (auto count = cells.size() / 4; count > 0; --count) {
        place("pickup", {{"item", pickKeyword(random, schema.findObject("pickup")->properties.front())}});
    }
    for (const ObjectKind* kind : schema.setKinds()) {
        if (random.chance(1, 6)) {
            place(kind->id, {{"facing", pickKeyword(random, kind->properties.front())}});
        }
    }
    if (random.chance(1, 3)) {
        level.terrain[cells.back()] = '.';
        level.monsters.push_back({schema.setKinds()[random.below(4)]->id, 1});
    }
    level.options = {{"dropChance", random.between(0, 100)}, {"shrinkSeconds", random.between(1, 10)}};
    return level;
}

Level randomLasersLevel(Random& random) {
    const Game& game = *catalog().find("lasers");
    return must(game.generator()->generate(
        {game.info().schema.usualSize, {{"pyramids", random.between(3, 7)}}, random.next()}));
}

Level builtInLevel(const QString& name) {
    Library library(catalog(), ":/no-folder");
    return must(findLevel(name, library)).loaded.level;
}

std::vector<Level> builtInLevelsOf(const Game& game) {
    Library library(catalog(), ":/no-folder");
    library.refresh();
    std::vector<Level> levels;
    for (const LibraryEntry& entry : library.entries()) {
        if (entry.game == game.info().id && entry.isStock()) {
            levels.push_back(must(library.load(entry)).level);
        }
    }
    return levels;
}

QByteArray bytesOf(const Level& level) {
    return must(writeLevelJson(level, catalog()));
}

std::vector<std::string> rowsOf(const Grid<char>& terrain) {
    std::vector<std::string> rows;
    rows.reserve(terrain.height());
    for (int y = 0; y < terrain.height(); ++y) {
        rows.emplace_back(terrain.row(y).begin(), terrain.row(y).end());
    }
    return rows;
}

std::vector<std::string> runsOf(const Game& game) {
    std::vector<std::string> ids;
    for (const auto& format : game.info().formats) {
        if (termsOf(game.info(), {format->id()}).dealsFromAllLevels) {
            ids.push_back(format->id());
        }
    }
    return ids;
}

Inputs randomInputs(Random& random, const Simulation& round, const Game& game, SeatSet seats, const Inputs& last) {
    Inputs inputs;
    if (game.info().pacing == Pacing::OnInput) {
        if (const std::vector<Choice> choices = turnsOf(round.scene({seats})).choices; !choices.empty()) {
            const Choice& choice = choices[random.below(static_cast<int>(choices.size()))];
            inputs[choice.seat].choice = choice.id;
        }
        return inputs;
    }
    for (const Seat seat : seats) {
        ActionSet held = last[seat].held;
        if (random.chance(1, 10)) {
            held = {};
            for (const NamedAction& named : game.info().actions) {
                held =
                    random.chance(1, named.action == Action::Primary ? 12 : 3) ? held | ActionSet{named.action} : held;
            }
        }
        inputs[seat] = Input::holding(held, last[seat].held);
    }
    return inputs;
}

Home::Home() {
    qputenv("HOME", m_folder.path().toUtf8());
    qputenv("XDG_DATA_HOME", path("data").toUtf8());
    qputenv("XDG_CONFIG_HOME", path("config").toUtf8());
    qputenv("XDG_CACHE_HOME", path("cache").toUtf8());
    QDir().mkpath(path("data"));
    // QSettings looks at the environment only once.
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, path("config"));
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, path("config"));
}

QString Home::write(const QString& name, const QByteArray& bytes) const {
    must(makeFolder(QFileInfo(path(name)).path()));
    must(saveFile(path(name), bytes));
    return path(name);
}

QByteArray contentOf(const QString& path) {
    return must(readFile(path, 64));
}

FullDisk::FullDisk(int bytes) : m_before(limitFileSize(bytes)) {
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

FullDisk::~FullDisk() {
    limitFileSize(m_before);
}

} // namespace gridfire::test
