#include "app/server/Arguments.h"

#include "app/common/Password.h"
#include "gamecore/store/library/Deck.h"
#include "gamecore/store/matches/MatchStore.h"
#include "gamecore/store/text/Translate.h"

#include <QFileInfo>
#include <QRandomGenerator>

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
    line.addOption({"wins"}, phrase("Server", "The rounds that win the match; 1 unless given."), "N");
    line.addOption({"bots"}, phrase("Server", "So many bots take free seats when the time is up."), "N");
    line.addOption({"skill"}, phrase("Server", "Of the bots: easy, normal or hard."), "SKILL");
    line.addOption({"mode"}, phrase("Server", "In a game with modes: a run through LEVEL and the built-in levels."),
                   "MODE");
    line.addOption({"seed"}, phrase("Server", "With --mode: the same seed deals the same run."), "S");
}

int operandIn(const QString& text, const char* name, int max) {
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    if (!isNumber || number < 0 || number > max) {
        throw UsageError(
            phrase("Server", "%1 is a whole number from 0 to %2, not \"%3\"").arg(name).arg(max).arg(text));
    }
    return number;
}

QHostAddress addressIn(const QString& text) {
    const QHostAddress address = text == "localhost" ? QHostAddress(QHostAddress::LocalHost) : QHostAddress(text);
    if (address.isNull()) {
        throw UsageError(phrase("Server", "--listen takes an address such as 127.0.0.1, not \"%1\"").arg(text));
    }
    return net::unmapped(address);
}

/// A search is for IPv4, but this computer's own can be told of ::1.
bool canBeFoundAt(const QHostAddress& address) {
    return address.protocol() != QAbstractSocket::IPv6Protocol || address.isLoopback();
}

Skill skillIn(const CommandLine& line) {
    return line.has("skill") ? allSkills.at(line.oneOf("skill", skillNames())) : Skill::Normal;
}

Result<> beginMatch(net::ServerOptions& options, const QString& name, const CommandLine& line, const Catalog& catalog) {
    const std::optional<Seed> seed = line.has("seed") ? std::optional(line.seed("seed")) : std::nullopt;
    Library library(catalog);
    Result<NamedLevel> level = findLevel(name, library);
    if (!level) {
        return failure(level.error());
    }
    for (const Phrase& warning : level->loaded.warnings) {
        printMessage(inFile(name, warning));
    }
    options.setup.levels = {std::move(level->loaded.level)};
    Result<> dealt = line.has("mode") ? setMode(options.setup, line.text("mode"), library) : Result<>();
    if (dealt) {
        options.setup.dealFrom(QRandomGenerator::system()->generate64(), seed);
    }
    return dealt;
}

Result<> resumeMatch(net::ServerOptions& options, const QString& path, const CommandLine& line,
                     const Catalog& catalog) {
    for (const char* option : {"wins", "bots", "skill", "mode"}) {
        if (line.has(option)) {
            throw UsageError(phrase("Server", "--%1 cannot change a saved match").arg(option));
        }
    }
    Result<Match> match = loadMatch(path, catalog);
    if (!match) {
        return failure(match.error());
    }
    options.setup = match->setup();
    options.saved = std::move(*match);
    return {};
}

} // namespace

Result<std::optional<Request>> readArguments(const QStringList& arguments, const Catalog& catalog) {
    CommandLine line(
        "PORT LEVEL TIMEOUT [--listen ADDRESS]",
        phrase("Server",
               "Serves one match, with no window. It starts after TIMEOUT seconds, or once the "
               "level is full.\nLEVEL is a file, the name of a library or built-in level, or a save to go on with. "
               "PORT 0 takes any free port."));
    addOptions(line);
    if (!line.parse(arguments)) {
        return std::nullopt;
    }
    const QStringList operands = line.operands(3, 3);
    // Whoever knew the seed of any other match would know its secrets.
    if (line.has("seed") && !line.has("mode")) {
        throw UsageError(phrase("Server", "--seed needs --mode"));
    }
    if (line.has("open") && hasPasswordOption(line)) {
        throw UsageError(phrase("Server", "--open lets in anybody, so it cannot go with a password"));
    }
    const QHostAddress address = line.has("listen") ? addressIn(line.text("listen")) : QHostAddress(QHostAddress::Any);
    net::ServerOptions options{
        .setup = {.winsNeeded = line.has("wins") ? line.number("wins", 1, maxWinsNeeded) : 1},
        .address = address,
        .port = static_cast<std::uint16_t>(operandIn(operands[0], "PORT", std::numeric_limits<std::uint16_t>::max())),
        .isOpen = line.has("open"),
        .searchPort = line.has("hidden") || !canBeFoundAt(address) ? std::nullopt : std::optional(net::usualSearchPort),
        .lobbyTime = std::chrono::seconds(operandIn(operands[2], "TIMEOUT", maxLobbySeconds)),
        .lateBots = line.has("bots") ? line.number("bots", 0, maxSeats) : 0,
        .lateBotSkill = skillIn(line)};

    Result<std::string> password = options.isOpen ? std::string() : passwordIn(line);
    if (!password) {
        return failure(password.error());
    }
    options.password = std::move(*password);

    const bool isSave = matchFileKindOf(operands[1]) == MatchFileKind::Save;
    if (const Result<> ready =
            isSave ? resumeMatch(options, operands[1], line, catalog) : beginMatch(options, operands[1], line, catalog);
        !ready) {
        return failure(ready.error());
    }
    const Level& first = options.setup.levels.front();
    const Phrase title = titleOf(options.setup.mode, first, catalog.gameOf(first).info());
    options.title = (line.has("name") ? line.text("name") : translate(title)).toStdString();
    return Request{std::move(options), isSave ? QFileInfo(operands[1]).absoluteFilePath() : QString()};
}

} // namespace gridfire::server
