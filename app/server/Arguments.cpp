#include "app/server/Arguments.h"

#include "app/common/Password.h"
#include "app/server/ReachArguments.h"
#include "gamecore/store/text/Translate.h"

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
    line.addOption(
        {"matches"},
        phrase("Server", "Serve so many matches, with everybody staying between them. 0 or \"forever\" is no end."),
        "N");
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

std::optional<int> readMatches(const CommandLine& line) {
    if (!line.has("matches")) {
        return std::nullopt;
    }
    return line.text("matches").trimmed().toLower() == "forever" ? Plan::forever : line.number("matches", 0, maxInt);
}

void beginWith(const Plan& plan, net::ServerOptions& options) {
    net::Programme first = plan.rotation.current().programme();
    options.setup = std::move(first.setup);
    options.saved = std::move(first.saved);
    options.pack = std::move(first.pack);
    options.title = std::move(first.title);
    options.lateBots = first.lateBots;
    options.lateBotSkill = first.lateBotSkill;
    options.seatPlan = std::move(first.seatPlan);
    options.servesOn =
        plan.matches ? *plan.matches != 1 : plan.rotation.bookings.size() > 1 || plan.rotation.current().goesOn();
}

} // namespace

Request readArguments(const QStringList& arguments, const Catalog& catalog) {
    CommandLine line(
        "PORT LEVEL TIMEOUT [--listen ADDRESS]",
        phrase("Server",
               "Serves one match, or match after match, with no window. Each starts after TIMEOUT seconds, or once the "
               "level is full.\nLEVEL is a file, the name of a library or built-in level or pack, or a save to go on "
               "with. PORT 0 takes any free port.\nWhile it runs, type help for its commands."));
    addOptions(line);
    addReachOptions(line);
    const RotationOptions rotationOptions(line, catalog);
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
        .lobbyTime = std::chrono::seconds(parseOperand(operands[2], "TIMEOUT", maxLobbySeconds))};

    const Wishes wishes = rotationOptions.wishes();
    const std::optional<int> matches = readMatches(line);
    options.reach = readReachOptions(line);
    options.password = options.isOpen ? std::string() : readPassword(line);

    Library library(catalog);
    Plan plan{orExit(rotationOptions.book(operands[1], wishes, library)), matches, line.has("name")};
    beginWith(plan, options);
    options.title = plan.keepsTitle ? line.text("name").toStdString() : options.title;
    return Request{std::move(options), std::move(plan), wishes};
}

} // namespace gridfire::server
