#include "app/desktop/Request.h"

#include "app/common/MatchOptions.h"
#include "app/desktop/playlist/PackRequest.h"
#include "app/desktop/setup/Players.h"
#include "editor/help/Author.h"
#include "gamecore/match/Winnable.h"
#include "gamecore/match/seating/FewestSeats.h"
#include "gamecore/net/Client.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/formats/sketch/Sketch.h"
#include "gamecore/store/library/Lookup.h"
#include "gamecore/store/text/Translate.h"
#include "ui/input/Bindings.h"

#include <QFileInfo>
#include <QUrl>

namespace gridfire {
namespace {

constexpr const char* editUsage = "edit [LEVEL | --pack NAME]";
constexpr const char* playUsage =
    "play LEVEL [--players N] [--bots N] [--view flat|tilted|3d] [--seed S] [--wins N] [--mode MODE] "
    "[--teams N,N...] [--heroes HERO,HERO...] [--preset NAME]";
constexpr const char* packUsage = "play --pack NAME [--from N] [the same options]";
constexpr const char* joinUsage = "join TEXT [--host ADDRESS] [--name NAME]";

Request readEdit(const QStringList& arguments, Library& library) {
    CommandLine line(editUsage, phrase("Desktop", "Opens the editor, on a new level if none is given."));
    line.addOption({"pack"}, phrase("Desktop", "Opens this pack of the library."), "NAME");
    line.parse(arguments);
    const QStringList operands = line.operands(0, line.has("pack") ? 0 : 1);
    if (line.has("pack")) {
        library.refresh();
        return {Request::EditPack{orExit(findPackCalled(line.text("pack"), library))->path}};
    }
    if (operands.isEmpty()) {
        const Game& game = *library.catalog().games().front();
        Level level =
            blankLevel(game, translate(phrase("Desktop", "My level")).toStdString(), game.info().schema.usualSize);
        level.author = authorName().toStdString();
        return {NamedLevel{{level}}};
    }
    Result<NamedLevel> named = findLevel(operands.front(), library);
    // A folder may have the name of a level in the library, which then goes first.
    if (isPackFile(operands.front()) && (!named || named->path == operands.front())) {
        orExit(readLevels(operands.front(), library.catalog(), {.onLevel = [](const FoundLevel& /*level*/) {}}));
        return {Request::Launch{operands.front(), true}};
    }
    const auto sketch = named ? nullptr : findOnlyLevel(operands.front(), library.catalog()).sketch;
    const bool needsLegend = sketch && !sketch->isSure();
    return needsLegend ? Request{Request::Launch{operands.front(), true}} : Request{orExit(std::move(named))};
}

/// Adds the bots that the game needs and, if it `fillsSeats`, rivals for the usual seats.
void seatWithUsualBots(MatchSetup& setup, const Game& game, int people, bool fillsSeats) {
    const Level& level = setup.levels.front();
    int bots = 0;
    if (game.bots() != nullptr) {
        const bool hasRivals = fillsSeats && setup.terms(game.info()).hasRivals;
        bots = std::max(
            {hasRivals ? std::min(game.seatsOn(level), usualSeats) - 1 : 0, fewestSeatsOn(game, level) - people, 0});
    }
    setup.seat(people, bots);
    if (checkPlayable(game, level, setup.seats)) {
        seatBotsUntilWinnable(game, setup, Skill::Normal);
    }
}

Request readPlay(const QStringList& arguments, Library& library) {
    CommandLine line(
        playUsage,
        phrase("Desktop", "Starts a match at once. Without --players and --bots, one person plays against bots."));
    line.addOption({"pack"}, phrase("Desktop", "Plays the levels of this pack in order, in place of LEVEL."), "NAME");
    line.addOption({"from"},
                   phrase("Desktop", "The pack's level to begin at. By default, the first that is still to be played."),
                   "N");
    line.addOption({"players"}, phrase("Desktop", "How many people play."), "N");
    line.addOption({"bots"}, phrase("Desktop", "How many bots play."), "N");
    line.addOption({"view"},
                   phrase("Desktop", "How the level is drawn: flat, tilted or 3d. By default, as in the settings."),
                   "VIEW");
    line.addOption({"seed"}, phrase("Desktop", "The same seed deals the same rounds."), "S");
    const MatchOptions matchOptions(line, library.catalog());
    line.parse(arguments);
    const int operandCount = line.has("pack") ? 0 : 1;
    const QString text = line.operands(operandCount, operandCount).value(0);
    if (line.has("from") && !line.has("pack")) {
        throw UsageError(phrase("Desktop", "--from needs --pack"));
    }
    const int people = line.has("players") ? line.number("players", 0, localSeats) : 1;
    std::optional<int> bots = line.has("bots") ? std::optional(line.number("bots", 0, maxSeats)) : std::nullopt;
    const SeatPlan plan = matchOptions.seatPlan(bots ? std::optional(people + *bots) : std::nullopt);
    if (!bots && plan != SeatPlan()) {
        // Bots take the seats of the lists that people leave.
        bots = std::max(plan.seatCount() - people, 0);
    }
    const std::optional<Seed> seed = line.has("seed") ? std::optional(line.seed("seed")) : std::nullopt;
    const MatchRules rules = matchOptions.rules();
    std::optional<ViewKind> view;
    if (line.has("view")) {
        view = parseChoice(line.text("view"), "view", allViewKinds, [](ViewKind kind) { return nameOf(kind); });
    }
    if (line.has("pack")) {
        const PackRequest pack{.name = line.text("pack"),
                               .from = line.has("from") ? std::optional(line.number("from", 1, maxPackLevels))
                                                        : std::nullopt,
                               .people = people,
                               .bots = line.has("players") ? bots.value_or(0) : bots,
                               .rules = rules,
                               .seed = seed,
                               .seatPlan = plan};
        return {orExit(startPack(pack, library)), seed, view};
    }
    const Level level = orExit(findLevel(text, library)).loaded.level;
    const Game& game = library.catalog().gameOf(level);
    MatchSetup setup = orExit(setUpMatch(level, rules, seed, library));
    if (bots) {
        setup.seat(people, *bots);
    } else {
        seatWithUsualBots(setup, game, people, !line.has("players"));
    }
    applyProfiles(setup, game.info());
    orExit(naming(text, plan.applyTo(setup, game.info())));
    return {orExit(naming(text, createWinnableMatch(game, std::move(setup)))), seed, view};
}

Request readJoin(const QStringList& arguments) {
    CommandLine line(joinUsage,
                     phrase("Desktop", "Joins a game online. TEXT is an invitation, or the host's address."));
    line.addOption({"host"},
                   phrase("Desktop", "Looks for the host at this address, and not at those of the invitation."),
                   "ADDRESS");
    line.addOption({"name"}, phrase("Desktop", "Your name. By default, the one that you gave last time."), "NAME");
    line.parse(arguments);
    // An invitation that was pasted without quotes may have fallen into pieces.
    const Destination destination{.text = line.operands(1).join(' '),
                                  .host = line.has("host") ? line.text("host") : QString(),
                                  .name = line.has("name") ? line.text("name") : QString(),
                                  .makesUpName = true};
    orExit(requestFor(destination.text, destination.host));
    return {destination};
}

Request readLaunch(const QStringList& arguments) {
    CommandLine line("[FILE]",
                     phrase("Desktop",
                            "Opens the launcher. FILE is a level to play, a pack to import, a save or a replay. "
                            "It can also be an invitation, as a gridfire:// link.\n\n"
                            "Also:\n  gridfire %1\n  gridfire %2\n  gridfire %3\n  gridfire %4\n\n"
                            "LEVEL is a file, or the name of a library or built-in level.")
                         .arg(editUsage)
                         .arg(playUsage)
                         .arg(packUsage)
                         .arg(joinUsage));
    line.parse(arguments);
    // A desktop may hand a file to a program that takes links as a link too.
    const QString operand = line.operands(0, 1).value(0);
    const QString path = operand.startsWith("file:/") ? QUrl(operand).toLocalFile() : operand;
    if (!path.isEmpty() && !QFileInfo::exists(path)) {
        // A link comes from the desktop, where nobody reads standard error, so the window names its mistakes.
        if (net::Invitation::isMeant(path)) {
            return {Destination{.text = path, .isLink = true}};
        }
        throw EarlyExit(fail(inFile(path, phrase("Desktop", "there is no such file"))));
    }
    return {Request::Launch{path}};
}

} // namespace

Request readRequest(const QStringList& arguments, Library& library) {
    if (arguments.value(0) == "edit") {
        return readEdit(arguments.mid(1), library);
    }
    if (arguments.value(0) == "join") {
        return readJoin(arguments.mid(1));
    }
    return arguments.value(0) == "play" ? readPlay(arguments.mid(1), library) : readLaunch(arguments);
}

} // namespace gridfire
