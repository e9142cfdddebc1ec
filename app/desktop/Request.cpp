#include "app/desktop/Request.h"

#include "gamecore/match/Winnable.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/formats/sketch/Sketch.h"
#include "gamecore/store/library/Deck.h"
#include "gamecore/store/text/Translate.h"
#include "ui/input/Bindings.h"

#include <QFileInfo>
#include <QRandomGenerator>

namespace gridfire {
namespace {

constexpr const char* editUsage = "edit [LEVEL]";
constexpr const char* playUsage =
    "play LEVEL [--players N] [--bots N] [--view flat|tilted|3d] [--seed S] [--mode MODE]";
/// Without --players and --bots, one person plays and bots fill this many seats.
constexpr int usualSeats = 4;

Request readEdit(const QStringList& arguments, Library& library) {
    CommandLine line(editUsage, phrase("Desktop", "Opens the editor, on a new level if none is given."));
    if (!line.parse(arguments)) {
        return {Done};
    }
    const QStringList operands = line.operands(0, 1);
    if (operands.isEmpty()) {
        const Game& game = *library.catalog().games().front();
        return {NamedLevel{
            {blankLevel(game, translate(phrase("Desktop", "My level")).toStdString(), game.info().schema.usualSize)}}};
    }
    Result<NamedLevel> named = findLevel(operands.front(), library);
    if (named) {
        return {std::move(*named)};
    }
    const std::shared_ptr<const Sketch> sketch = findOnlyLevel(operands.front(), library.catalog()).sketch;
    const bool needsLegend = sketch && !sketch->isSure();
    return needsLegend ? Request{Request::Launch{operands.front(), true}} : Request{fail(named.error())};
}

Request readPlay(const QStringList& arguments, Library& library) {
    CommandLine line(
        playUsage,
        phrase("Desktop", "Starts a match at once. Without --players and --bots, one person plays against bots."));
    line.addOption({"players"}, phrase("Desktop", "How many people play."), "N");
    line.addOption({"bots"}, phrase("Desktop", "How many bots play."), "N");
    line.addOption({"view"},
                   phrase("Desktop", "How the level is drawn: flat, tilted or 3d. By default, as in the settings."),
                   "VIEW");
    line.addOption({"seed"}, phrase("Desktop", "The same seed deals the same rounds."), "S");
    line.addOption({"mode"}, phrase("Desktop", "In a game with modes: a run through LEVEL and the built-in levels."),
                   "MODE");
    if (!line.parse(arguments)) {
        return {Done};
    }
    const QString text = line.operands(1, 1).front();
    const int people = line.has("players") ? line.number("players", 0, localSeats) : 1;
    int bots = line.has("bots") ? line.number("bots", 0, maxSeats) : 0;
    const std::optional<Seed> seed = line.has("seed") ? std::optional(line.seed("seed")) : std::nullopt;
    std::optional<ViewKind> view;
    if (line.has("view")) {
        QStringList names;
        std::ranges::transform(allViewKinds, std::back_inserter(names), [](ViewKind kind) { return nameOf(kind); });
        view = allViewKinds[line.oneOf("view", names)];
    }
    const Result<NamedLevel> named = findLevel(text, library);
    if (!named) {
        return {fail(named.error())};
    }
    const Level& level = named->loaded.level;
    const Game& game = library.catalog().gameOf(level);
    if (!line.has("players") && !line.has("bots") && game.bots() != nullptr && !game.info().isCooperative) {
        bots = std::max(std::min(game.seatsOn(level), usualSeats) - 1, 0);
    }
    if (!line.has("bots") && game.bots() != nullptr) {
        bots = std::max(bots, game.info().seats.min - people);
    }
    MatchSetup setup{.levels = {level}, .winsNeeded = usualWinsOf(game.info())};
    if (const Result<> dealt = line.has("mode") ? setMode(setup, line.text("mode"), library) : Result<>(); !dealt) {
        return {fail(dealt.error())};
    }
    setup.dealFrom(QRandomGenerator::global()->generate64(), seed);
    setup.seat(people, bots);
    if (!line.has("bots") && checkPlayable(game, level, setup.seats)) {
        seatBotsUntilWinnable(game, setup, Skill::Normal);
    }
    Result<Match> match = naming(text, createWinnableMatch(game, std::move(setup)));
    return match ? Request{std::move(*match), seed, view} : Request{fail(match.error())};
}

Request readLaunch(const QStringList& arguments) {
    CommandLine line("[FILE]",
                     phrase("Desktop",
                            "Opens the launcher. FILE is a level to play, a pack to import, a save or a replay.\n\n"
                            "Also:\n  gridfire %1\n  gridfire %2\n\n"
                            "LEVEL is a file, or the name of a library or built-in level.")
                         .arg(editUsage)
                         .arg(playUsage));
    if (!line.parse(arguments)) {
        return {Done};
    }
    const QString path = line.operands(0, 1).value(0);
    if (!path.isEmpty() && !QFileInfo::exists(path)) {
        return {fail(inFile(path, phrase("Desktop", "there is no such file")))};
    }
    return {Request::Launch{path}};
}

} // namespace

Request readRequest(const QStringList& arguments, Library& library) {
    try {
        if (arguments.value(0) == "edit") {
            return readEdit(arguments.mid(1), library);
        }
        return arguments.value(0) == "play" ? readPlay(arguments.mid(1), library) : readLaunch(arguments);
    } catch (const UsageError& error) {
        return {reportUsageError(error)};
    }
}

} // namespace gridfire
