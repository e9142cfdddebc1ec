#include "app/server/Console.h"

#include <QCoreApplication>
#include <QProcess>

namespace gridfire::server {
namespace {

Phrase describeSeat(const net::Lobby& lobby, const net::Player& player) {
    Phrase line = phrase("Server", "Seat %1: %2").arg(numberOf(player.seat)).arg(labelOf(player));
    if (lobby.playsInTeams()) {
        line = phrase("Net", "%1, %2").arg(line).arg(labelOfSide(lobby, player));
    }
    if (player.handicap != 0) {
        line = phrase("Server", "%1, handicap %2").arg(line).arg(player.handicap);
    }
    return player.presence == net::Presence::Here ? line : phrase("Server", "%1 (absent)").arg(line);
}

/// A spectator may have no name, or the same as another.
std::string tagOf(const net::Spectator& spectator) {
    return '#' + std::to_string(std::to_underlying(spectator.computer));
}

/// Those who play, or wait to, go before spectators of the same name.
net::ComputerId computerCalled(const std::string& name, const net::Lobby& lobby) {
    const auto hasName = [&](const auto& each) {
        return each.computer != net::ComputerId::None && !name.empty() && net::isSameName(each.name, name);
    };
    if (const auto player = std::ranges::find_if(lobby.players, hasName); player != lobby.players.end()) {
        return player->computer;
    }
    if (const auto person = std::ranges::find_if(lobby.waiting, hasName); person != lobby.waiting.end()) {
        return person->computer;
    }
    const auto spectator = std::ranges::find_if(
        lobby.spectators, [&](const net::Spectator& each) { return hasName(each) || tagOf(each) == name; });
    return spectator == lobby.spectators.end() ? net::ComputerId::None : spectator->computer;
}

/// Reads "NAME VALUE", where the name may have spaces, or be the number of a seat.
Result<std::pair<net::PlayerId, QString>> playerAndValueIn(const QString& text, const net::Lobby& lobby) {
    QStringList words = QProcess::splitCommand(text);
    if (words.size() < 2) {
        return failure(phrase("Server", "a name or a seat's number comes first, and then the value"));
    }
    const QString value = words.takeLast();
    const std::string name = words.join(' ').toStdString();
    auto player =
        std::ranges::find_if(lobby.players, [&](const net::Player& each) { return net::isSameName(each.name, name); });
    if (player == lobby.players.end()) {
        player = std::ranges::find(lobby.players, name,
                                   [](const net::Player& each) { return std::to_string(numberOf(each.seat)); });
    }
    if (player == lobby.players.end()) {
        return failure(phrase("Server", "nobody here is called \"%1\"").arg(name));
    }
    if (lobby.isPlaying || lobby.isResuming) {
        return failure(phrase("Server", "teams and handicaps can be changed only before a new match"));
    }
    return std::pair(player->id, value);
}

} // namespace

std::vector<Console::Command> Console::commands() {
    using Text = const QString&;
    return {
        {"help", "", phrase("Server", "Shows these commands."), [](Console&, Text) { return help(); }},
        {"list", "", phrase("Server", "Shows what is played, and who is here."),
         [](Console& console, Text) { return console.list(); }},
        {"levels", "", phrase("Server", "Shows the packs and levels of the library."),
         [](Console& console, Text) { return console.levels(); }},
        {"play", "[LEVEL] [FLAGS]",
         phrase("Server", "Changes to a level, a pack or a save, or only the rules. See play --help."), &Console::play},
        {"next", "", phrase("Server", "Skips to what comes next."),
         [](Console& console, Text) { return console.m_evening.skip(); }},
        {"start", "", phrase("Server", "Starts the match now."),
         [](Console& console, Text) { return console.start(); }},
        {"team", "NAME TEAM", phrase("Server", "Moves a player to the team with that number or name."), &Console::team},
        {"handicap", "NAME N", phrase("Server", "Helps a player with 1 or 2, or hinders them with -1 or -2."),
         &Console::handicap},
        {"kick", "NAME", phrase("Server", "Removes that person's computer, and keeps it out."), &Console::kick},
        {"say", "TEXT", phrase("Server", "Writes to the chat."), &Console::say},
        {"quit", "", phrase("Server", "Saves the match, and stops the server."),
         [](Console& console, Text) { return console.quit(); }}};
}

void Console::obey(const QString& line) {
    const QString word = line.simplified().section(' ', 0, 0);
    if (word.isEmpty() || m_hasQuit) {
        return;
    }
    const QString rest = line.trimmed().mid(word.size()).trimmed();
    const std::vector<Command> all = commands();
    const auto command = std::ranges::find(all, word.toLower(), &Command::name);
    Result<> done;
    if (command == all.end()) {
        done = failure(phrase("Server", "there is no command \"%1\": type help").arg(word));
    } else if (rest.isEmpty() != command->operands.isEmpty()) {
        done = failure(phrase("Program", "Usage: %1 %2").arg(command->name).arg(command->operands));
    } else {
        done = command->run(*this, rest);
    }
    // What the command has caused is told before the next one is carried out, which may be to quit.
    QCoreApplication::sendPostedEvents(&m_server);
    static_cast<void>(std::fflush(stdout));
    if (!done) {
        printMessage(done.error());
    }
}

Result<> Console::help() {
    constexpr int width = 22;
    for (const Command& command : commands()) {
        const QString usage = QString(command.name + ' ' + command.operands).leftJustified(width);
        printResult(Phrase::literal(QString(usage + translate(command.help)).toStdString()));
    }
    return {};
}

Result<> Console::list() const {
    const net::Lobby lobby = m_server.lobby();
    const Billing& billing = m_evening.billing();
    printResult((lobby.isPlaying ? phrase("Server", "Playing %1 on \"%2\", with %3 of %4 seats taken")
                                 : phrase("Server", "Waiting to play %1 on \"%2\", with %3 of %4 seats taken"))
                    .arg(billing.game)
                    .arg(billing.title)
                    .arg(std::ssize(lobby.players))
                    .arg(lobby.capacity));
    billing.printDetails();
    for (const net::Player& player : lobby.players) {
        printResult(describeSeat(lobby, player));
    }
    for (const net::WaitingPerson& person : lobby.waiting) {
        tell(describe(net::Notice{net::Notice::Kind::Waits, person.name}));
    }
    for (const net::Spectator& spectator : lobby.spectators) {
        if (std::ranges::count(lobby.waiting, spectator.computer, &net::WaitingPerson::computer) == 0) {
            const Phrase watches = describe(net::Notice{net::Notice::Kind::Watches, spectator.name});
            tell(phrase("Server", "%1 (%2)").arg(watches).arg(tagOf(spectator)));
        }
    }
    const Rotation& rotation = m_evening.rotation();
    const std::size_t left = rotation.bookings.size() - (m_evening.goesRound() ? 0 : rotation.index);
    for (std::size_t step = 1; step < left; ++step) {
        const Booking& booking = rotation.bookings[(rotation.index + step) % rotation.bookings.size()];
        printResult(phrase("Server", "Then: %1").arg(booking.name()));
    }
    return {};
}

Result<> Console::levels() {
    m_library.refresh();
    for (const LibraryEntry& level : m_library.entries()) {
        if (level.isLoose() && !level.damage) {
            printResult(Phrase::literal(level.name.toStdString()));
        }
    }
    for (const PackEntry& pack : m_library.packs()) {
        QStringList names;
        std::ranges::transform(pack.levels, std::back_inserter(names), &LibraryEntry::name);
        printResult(phrase("Net", "%1: %2").arg(pack.name()).arg(names.join(", ")));
    }
    return {};
}

Result<> Console::play(const QString& text) {
    try {
        CommandLine line("[LEVEL]",
                         phrase("Server", "As a command: \"play LEVEL\" changes what is played, and \"play\" "
                                          "with only these options changes the rules."));
        const RotationOptions options(line, m_library.catalog());
        line.parse(QProcess::splitCommand(text));
        // Quotes are needed only after --then.
        const QString name = line.operands(0).join(' ');
        const Wishes wishes = options.wishes(m_wishes);
        Result<Rotation> rotation = name.isEmpty() ? options.rebook(m_evening.rotation(), wishes, m_library)
                                                   : options.book(name, wishes, m_library);
        Result<> played = rotation ? m_evening.play(std::move(*rotation)) : failure(rotation.error());
        m_wishes = played ? wishes : m_wishes;
        return played;
    } catch (const UsageError& error) {
        return failure(error.cause);
    } catch (const EarlyExit&) {
        return {};
    }
}

Result<> Console::start() {
    const net::Granted<> started = m_server.start();
    return started ? Result<>() : failure(describe(started.error()));
}

Result<> Console::team(const QString& text) {
    const net::Lobby lobby = m_server.lobby();
    const auto found = playerAndValueIn(text, lobby);
    if (!found) {
        return failure(found.error());
    }
    if (!lobby.hasTeams && !lobby.hasFreeTeams) {
        return failure(phrase("Match", "%1 has no teams to choose").arg(m_evening.billing().game));
    }
    const auto& [player, team] = *found;
    bool isNumber = false;
    const int number = team.toInt(&isNumber);
    if (isNumber && (number < 1 || number > maxSeats)) {
        return failure(phrase("Server", "there is no team %1").arg(team));
    }
    const net::Granted<> moved = m_server.changeTeam(
        player, {isNumber ? std::string() : net::cleanText(team.toStdString(), net::maxTitleLength), number});
    return moved ? Result<>() : failure(describe(moved.error()));
}

Result<> Console::handicap(const QString& text) {
    const auto found = playerAndValueIn(text, m_server.lobby());
    if (!found) {
        return failure(found.error());
    }
    bool isNumber = false;
    const int number = found->second.toInt(&isNumber);
    if (!isNumber || !m_server.setHandicap(found->first, number)) {
        return failure(phrase("Server", "this match has no handicap \"%1\"").arg(found->second));
    }
    return {};
}

Result<> Console::kick(const QString& name) {
    const net::Lobby lobby = m_server.lobby();
    const bool isKicked = m_server.kick(computerCalled(name.toStdString(), lobby)) ||
                          m_server.kick(computerCalled(QProcess::splitCommand(name).join(' ').toStdString(), lobby));
    return isKicked ? Result<>() : failure(phrase("Server", "nobody here is called \"%1\"").arg(name));
}

Result<> Console::say(const QString& text) {
    m_server.say(text.toStdString());
    return {};
}

Result<> Console::quit() {
    m_hasQuit = true;
    tell(phrase("Server", "Stopped"));
    QCoreApplication::exit(Done);
    return {};
}

} // namespace gridfire::server
