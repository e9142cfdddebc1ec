#include "app/server/Arguments.h"

#include "app/common/MatchOptions.h"
#include "app/common/Password.h"
#include "app/server/ReachArguments.h"
#include "gamecore/store/library/Lookup.h"
#include "gamecore/store/matches/MatchStore.h"
#include "gamecore/store/text/Translate.h"

#include <QFileInfo>

namespace gridfire::server {
namespace {

constexpr int maxLobbySeconds = 24 * 60 * 60;

void addOptions(CommandLine& line) {
    line.addOption({"listen"},
                   phrase("Server", "Listen, and answer searches, on this address alone, such as 127.0.0.1."),
                   "ADDRESS");
    addPasswordOptions(
        line,
        phrase("Server", "What players at other computers need. Unless it is given, one is made up and printed."));
    line.addOption({"open"}, phrase("Server", "Let in anybody, with no password."));
    line.addOption({"name"}, phrase("Server", "What a search shows; the level's name unless given."), "TEXT");
    line.addOption({"hidden"}, phrase("Server", "Do not answer searches."));
    line.addOption({"bots"}, phrase("Server", "So many bots take free seats when the time is up."), "N");
    line.addOption({"skill"}, phrase("Server", "Of the bots: easy, normal or hard."), "SKILL");
    line.addOption({"seed"}, phrase("Server", "With --mode: the same seed deals the same run."), "S");
}

int parseOperand(const QString& text, const char* name, int max) {
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    if (!isNumber || number < 0 || number > max) {
        throw UsageError(
            phrase("Server", "%1 is a whole number from 0 to %2, not \"%3\"").arg(name).arg(max).arg(text));
    }
    return number;
}

/// A search is for IPv4, but this computer's own can be told of ::1.
bool canBeFoundAt(const QHostAddress& address) {
    return address.protocol() != QAbstractSocket::IPv6Protocol || address.isLoopback();
}

MatchSetup setUpNewMatch(const QString& name, const MatchRules& rules, const CommandLine& line,
                         const Catalog& catalog) {
    const std::optional<Seed> seed = line.has("seed") ? std::optional(line.seed("seed")) : std::nullopt;
    Library library(catalog);
    const LoadedLevel loaded = orExit(findLevel(name, library)).loaded;
    for (const Phrase& warning : loaded.warnings) {
        printMessage(inFile(name, warning));
    }
    MatchSetup setup = orExit(setUpMatch(loaded.level, rules, seed, library));
    // Whoever knew the seed of any other match would know its secrets.
    if (seed && !setup.terms(catalog.gameOf(loaded.level).info()).sharesSeed) {
        throw UsageError(phrase("Server", "--seed needs --mode"));
    }
    return setup;
}

} // namespace

Request readArguments(const QStringList& arguments, const Catalog& catalog) {
    CommandLine line(
        "PORT LEVEL TIMEOUT [--listen ADDRESS]",
        phrase("Server",
               "Serves one match, with no window. It starts after TIMEOUT seconds, or once the "
               "level is full.\nLEVEL is a file, the name of a library or built-in level, or a save to go on with. "
               "PORT 0 takes any free port."));
    addOptions(line);
    addReachOptions(line);
    const MatchOptions matchOptions(line, catalog, MatchRules::singleRound().options);
    line.parse(arguments);
    const QStringList operands = line.operands(3, 3);
    if (line.has("open") && (line.has("password") || line.has("password-file"))) {
        throw UsageError(phrase("Server", "--open lets in anybody, so it cannot go with a password"));
    }
    const QHostAddress address = readListenAddress(line);
    net::ServerOptions options{
        .address = address,
        .port =
            static_cast<std::uint16_t>(parseOperand(operands[0], "PORT", std::numeric_limits<std::uint16_t>::max())),
        .isOpen = line.has("open"),
        .searchPort = line.has("hidden") || !canBeFoundAt(address) ? std::nullopt : std::optional(net::usualSearchPort),
        .lobbyTime = std::chrono::seconds(parseOperand(operands[2], "TIMEOUT", maxLobbySeconds)),
        .lateBots = line.has("bots") ? line.number("bots", 0, maxSeats) : 0,
        .lateBotSkill = line.has("skill") ? parseSkill(line.text("skill"), "skill") : Skill::Normal};

    const MatchRules rules = matchOptions.rules();
    options.reach = readReachOptions(line);
    options.password = options.isOpen ? std::string() : readPassword(line);

    const bool isSave = matchFileKindOf(operands[1]) == MatchFileKind::Save;
    if (isSave) {
        for (const QString& option : matchOptions.names() + QStringList{"bots", "skill", "seed"}) {
            if (line.has(option)) {
                throw UsageError(phrase("Server", "--%1 cannot change a saved match").arg(option));
            }
        }
        options.saved = orExit(loadMatch(operands[1], catalog));
    }
    options.setup = isSave ? options.saved->setup() : setUpNewMatch(operands[1], rules, line, catalog);
    const Level& first = options.setup.levels.front();
    const Phrase title = titleOf(options.setup.terms(catalog.gameOf(first).info()), first);
    options.title = (line.has("name") ? line.text("name") : translate(title)).toStdString();
    return Request{std::move(options), isSave ? QFileInfo(operands[1]).absoluteFilePath() : QString()};
}

} // namespace gridfire::server
