#include "app/server/Arguments.h"

#include "app/common/Program.h"
#include "gamecore/store/Deck.h"
#include "gamecore/store/Translate.h"

#include <QRandomGenerator>

namespace gridfire::server {
namespace {

constexpr int mostLobbySeconds = 24 * 60 * 60;

void addOptions(CommandLine& line) {
    line.addOption({"listen"}, phrase("Server", "Listen on this address alone, such as 127.0.0.1."), "ADDRESS");
    line.addOption({"password"}, phrase("Server", "Let in only those who know it."), "TEXT");
    line.addOption({"name"}, phrase("Server", "What a search shows; the level's name unless given."), "TEXT");
    line.addOption({"hidden"}, phrase("Server", "Do not answer searches."));
    line.addOption({"wins"}, phrase("Server", "The rounds that win the match; 1 unless given."), "N");
    line.addOption({"bots"}, phrase("Server", "So many bots take free seats when the time is up."), "N");
    line.addOption({"skill"}, phrase("Server", "Of the bots: easy, normal or hard."), "SKILL");
    line.addOption({"mode"}, phrase("Server", "In a game with modes: a run through LEVEL and the built-in levels."),
                   "MODE");
    line.addOption({"seed"}, phrase("Server", "With --mode: the same seed deals the same run."), "S");
}

int operandIn(const QString& text, const char* name, int most) {
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    if (!isNumber || number < 0 || number > most) {
        throw UsageError(
            phrase("Server", "%1 is a whole number from 0 to %2, not \"%3\"").arg(name).arg(most).arg(text));
    }
    return number;
}

QHostAddress addressIn(const QString& text) {
    const QHostAddress address = text == "localhost" ? QHostAddress(QHostAddress::LocalHost) : QHostAddress(text);
    if (address.isNull()) {
        throw UsageError(phrase("Server", "--listen takes an address such as 127.0.0.1, not \"%1\"").arg(text));
    }
    return address;
}

Skill skillIn(const CommandLine& line) {
    return line.has("skill") ? allSkills.at(line.oneOf("skill", skillNames())) : Skill::Normal;
}

} // namespace

Result<std::optional<net::ServerOptions>> readArguments(const QStringList& arguments, const Catalog& catalog) {
    CommandLine line("PORT LEVEL TIMEOUT [--listen ADDRESS]",
                     phrase("Server", "Serves one match, with no window. It starts after TIMEOUT seconds, or once the "
                                      "level is full.\nLEVEL is a file, or the name of a library or built-in level. "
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
    const std::optional<Seed> seed = line.has("seed") ? std::optional(line.seed("seed")) : std::nullopt;
    net::ServerOptions options{
        .setup = {.winsNeeded = line.has("wins") ? line.number("wins", 1, maxWinsNeeded) : 1},
        .address = line.has("listen") ? addressIn(line.text("listen")) : QHostAddress(QHostAddress::Any),
        .port = static_cast<std::uint16_t>(operandIn(operands[0], "PORT", std::numeric_limits<std::uint16_t>::max())),
        .password = line.has("password") ? line.text("password").toStdString() : std::string(),
        .searchPort = line.has("hidden") ? std::nullopt : std::optional(net::usualSearchPort),
        .lobbyTime = std::chrono::seconds(operandIn(operands[2], "TIMEOUT", mostLobbySeconds)),
        .lateBots = line.has("bots") ? line.number("bots", 0, maxSeats) : 0,
        .lateBotSkill = skillIn(line)};

    Library library(catalog);
    Result<NamedLevel> level = findLevel(operands[1], library);
    if (!level) {
        return failure(level.error());
    }
    for (const Phrase& warning : level->loaded.warnings) {
        printMessage(inFile(operands[1], warning));
    }
    options.setup.levels = {std::move(level->loaded.level)};
    if (const Result<> dealt = line.has("mode") ? setMode(options.setup, line.text("mode"), library) : Result<>();
        !dealt) {
        return failure(dealt.error());
    }
    const Level& first = options.setup.levels.front();
    const Phrase title = titleOf(options.setup.mode, first, catalog.gameOf(first).info());
    options.title = (line.has("name") ? line.text("name") : translate(title)).toStdString();
    options.setup.dealFrom(QRandomGenerator::system()->generate64(), seed);
    return options;
}

} // namespace gridfire::server
