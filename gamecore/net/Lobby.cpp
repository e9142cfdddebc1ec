#include "gamecore/net/Lobby.h"

#include "gamecore/net/Limits.h"
#include "gamecore/present/LineupText.h"
#include "gamecore/present/ResultModel.h"
#include "gamecore/store/text/Translate.h"

#include <QLocale>
#include <QStringList>

namespace gridfire::net {
namespace {

std::vector<Player> those(std::vector<Player> players, const std::function<bool(const Player&)>& isWanted) {
    std::erase_if(players, std::not_fn(isWanted));
    return players;
}

/// Of the invisible characters, only the two joiners are kept: some scripts and emoji need them within a word.
bool isText(char32_t character, bool isWithinWord) {
    switch (QChar::category(character)) {
    case QChar::Other_Control:
    case QChar::Other_Surrogate:
        return false;
    case QChar::Other_Format:
        return isWithinWord && (character == U'\u200c' || character == U'\u200d');
    default:
        return !QChar::isNonCharacter(character);
    }
}

} // namespace

const Player* Lobby::playerIn(Seat seat) const {
    const auto found = std::ranges::find(players, seat, &Player::seat);
    return found == players.end() ? nullptr : &*found;
}

std::vector<Player> Lobby::playersAt(ComputerId computer) const {
    return those(players, [&](const Player& player) { return player.computer == computer; });
}

std::vector<Player> Lobby::missing() const {
    return those(players, [](const Player& player) { return player.presence == Presence::Missing; });
}

bool Lobby::playsInTeams() const {
    std::set<int> teams;
    for (const Player& player : players) {
        teams.insert(player.team);
    }
    return hasTeams || (hasFreeTeams && teams.size() < players.size());
}

MatchSetup Lobby::setupOn(std::vector<Level> levels) const {
    MatchSetup setup{.levels = std::move(levels), .rules = rules};
    for (const Player& player : players) {
        setup.seats.insert(player.seat);
        setup.bots[player.seat] = player.bot;
        setup.names[player.seat] = player.name;
        setup.teams[player.seat] = playsInTeams() ? player.team : 0;
        setup.handicaps[player.seat] = player.handicap;
        setup.characters[player.seat] = player.character;
    }
    return setup;
}

Phrase describe(const Notice& notice) {
    const Phrase name = notice.name.empty() ? phrase("Net", "A spectator") : Phrase::literal(notice.name);
    switch (notice.kind) {
    case Notice::Kind::Said:
        return phrase("Net", "%1: %2").arg(name).arg(notice.text);
    case Notice::Kind::Joined:
        return notice.text.empty() ? phrase("Net", "%1 has joined").arg(name)
                                   : phrase("Net", "%1 has joined team %2").arg(name).arg(notice.text);
    case Notice::Kind::Watches:
        return phrase("Net", "%1 is watching").arg(name);
    case Notice::Kind::Left:
        return phrase("Net", "%1 has left").arg(name);
    case Notice::Kind::Kicked:
        return phrase("Net", "%1 was removed by the host").arg(name);
    case Notice::Kind::Missing:
        return phrase("Net", "%1 has lost the connection, and may still come back").arg(name);
    case Notice::Kind::Returned:
        return phrase("Net", "%1 is back").arg(name);
    case Notice::Kind::Waits:
        return phrase("Net", "%1 watches, and waits for a seat").arg(name);
    case Notice::Kind::Seated:
        return phrase("Net", "%1 has a seat now").arg(name);
    case Notice::Kind::NextUp:
        return phrase("Net", "Next up: %1").arg(notice.text);
    case Notice::Kind::Announced:
        return phrase("Net", "The server says: %1").arg(notice.text);
    case Notice::Kind::Resigned:
        return phrase("Net", "%1 has resigned").arg(name);
    }
    return {};
}

Phrase labelOf(const Player& player) {
    return nameOfSeat(player.seat, player.name, player.bot.has_value());
}

Phrase labelOfSide(const Lobby& lobby, const Player& player) {
    if (!lobby.playsInTeams()) {
        return labelOf(player);
    }
    return phrase("Match", "Team %1").arg(player.teamName.empty() ? std::to_string(player.team) : player.teamName);
}

bool mayRetry(const Lobby& lobby, ComputerId computer, const MatchStatus& status, const MatchTerms& terms) {
    if (terms.hasRivals || !canRetryRound(terms, status) || computer == ComputerId::None) {
        return false;
    }
    const auto isElsewhere = [&](const Player& player) {
        return !player.bot && player.computer != computer && player.presence == Presence::Here;
    };
    const bool isAlone = lobby.host == ComputerId::None && std::ranges::none_of(lobby.players, isElsewhere);
    return computer == lobby.host ||
           (terms.retriesLosses && !lobby.playersAt(computer).empty() && (awaitsRetry(terms, status) || isAlone));
}

Phrase describeResult(const Lobby& lobby, const MatchStatus& status, const MatchTerms& terms) {
    const Verdict verdict = Verdict::of(terms, status);
    if (verdict.headline) {
        return *verdict.headline;
    }
    QStringList sides;
    for (const Player& player : lobby.players) {
        if (verdict.winners.contains(player.seat)) {
            sides.push_back(translate(labelOfSide(lobby, player)));
        }
    }
    sides.removeDuplicates();
    if (sides.isEmpty()) {
        return verdict.kind == Verdict::Kind::Lost ? phrase("Net", "The round is lost")
                                                   : phrase("Net", "The round is a draw");
    }
    if (verdict.kind != Verdict::Kind::MatchWon) {
        // A level may have made a team of players whom the lobby lists one by one.
        return (sides.size() == 1 ? phrase("Net", "%1 wins the round") : phrase("Net", "%1 win the round"))
            .arg(QLocale().createSeparatedList(sides));
    }
    return (sides.size() == 1 ? phrase("Net", "%1 wins the match") : phrase("Net", "%1 share the match"))
        .arg(QLocale().createSeparatedList(sides));
}

std::optional<Phrase> describeAbsence(const Lobby& lobby, const MatchTerms& terms, SeatSet sittingOut) {
    QStringList names;
    for (const Player& player : lobby.players | std::views::filter(&Player::isAbsent)) {
        if (!terms.hasOpenParty || lobby.isHalted || !sittingOut.contains(player.seat)) {
            names.push_back(translate(labelOf(player)));
        }
    }
    if (names.isEmpty()) {
        return std::nullopt;
    }
    return (terms.absence == MatchTerms::Absence::BotStandsIn && !lobby.isHalted
                ? phrase("Net", "A bot stands in for %1")
                : phrase("Net", "Waiting for %1"))
        .arg(QLocale().createSeparatedList(names));
}

std::vector<Phrase> describeLevels(const Lobby& lobby, const Game& game, const std::vector<Level>& levels) {
    const MatchSetup setup = lobby.setupOn(levels);
    // A saved match is somewhere in the middle of its rotation.
    const auto seating = lobby.canStart && !lobby.isResuming ? forecastSeating(game, setup)
                                                             : std::vector<std::vector<Phrase>>(levels.size());
    std::vector<Phrase> lines;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        Phrase line = Phrase::literal(cleanText(levels[index].name, maxTitleLength));
        for (const Phrase& note : seating[index]) {
            line = phrase("Net", "%1 · %2").arg(line).arg(note);
        }
        lines.push_back(std::move(line));
    }
    return lines;
}

bool isSameName(const std::string& one, const std::string& other) {
    const auto plain = [](const std::string& name) {
        return toQString(name).normalized(QString::NormalizationForm_KC).toCaseFolded();
    };
    return plain(one) == plain(other);
}

std::string cleanText(std::string_view text, int maxLength) {
    std::u32string clean;
    for (const char32_t character : toQString(text).toStdU32String()) {
        if (std::ssize(clean) == maxLength) {
            break;
        }
        const bool isWithinWord = !clean.empty() && clean.back() != U' ';
        if (QChar::isSpace(character)) {
            clean += isWithinWord ? U" " : U"";
        } else if (isText(character, isWithinWord)) {
            clean += character;
        }
    }
    return QString::fromStdU32String(clean).trimmed().toStdString();
}

std::string cleanLines(std::string_view text, int maxLength) {
    QStringList lines = toQString(text).left(2 * qsizetype{maxLength}).split('\n');
    for (QString& line : lines) {
        line = toQString(cleanText(line.toStdString(), maxLength));
    }
    return lines.join('\n').toStdString();
}

} // namespace gridfire::net
