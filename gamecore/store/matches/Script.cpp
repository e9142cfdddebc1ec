#include "gamecore/store/matches/Script.h"

#include "gamecore/model/parts/Turns.h"
#include "gamecore/store/io/TextDecoding.h"
#include "gamecore/store/text/Translate.h"

#include <QStringList>

#include <cmath>

namespace gridfire {
namespace {

Phrase onLine(int number, Phrase cause) {
    return phrase("Store", "line %1: %2").arg(number).arg(std::move(cause));
}

std::optional<int> wholeNumber(const QString& word, int min, int max) {
    bool isNumber = false;
    const double number = word.toDouble(&isNumber);
    const bool fits = isNumber && number == std::trunc(number) && number >= min && number <= max;
    return fits ? std::optional(static_cast<int>(number)) : std::nullopt;
}

} // namespace

Result<Script::Line> Script::readLine(const QStringList& words, const GameInfo& game, SeatSet seats) {
    const auto tick = wholeNumber(words[0], 0, lastTick);
    if (!tick || words.size() < 2) {
        return failure(phrase("Store", "expected TICK SEAT [ACTION...] with a tick from 0 to %1, found %2")
                           .arg(lastTick)
                           .arg(excerptOf(words.join(' ').toStdString())));
    }
    const auto seat = wholeNumber(words[1], 1, maxSeats);
    if (!seat || !seats.contains(seatNumbered(*seat))) {
        return failure(phrase("Store", "there is no seat %1: the seats are 1 to %2")
                           .arg(excerptOf(words[1].toStdString()))
                           .arg(seats.size()));
    }
    Line line{.tick = *tick, .seat = seatNumbered(*seat)};
    if (game.isTurnBased()) {
        line.move = words.sliced(2).join(' ').toStdString();
        return line;
    }
    for (const QString& word : words.sliced(2)) {
        const auto named = std::ranges::find(game.actions, foldKeyword(word.toStdString()), &NamedAction::name);
        if (named == game.actions.end()) {
            return failure(phrase("Store", "the action \"%1\" is unknown; it can be: %2")
                               .arg(excerptOf(word.toStdString()))
                               .arg(joinNames(game.actions, &NamedAction::name)));
        }
        line.held.insert(named->action);
    }
    return line;
}

Result<Script> Script::read(const QByteArray& bytes, const GameInfo& game, SeatSet seats) {
    const Result<std::string> text = decodeText(bytes);
    if (!text) {
        return failure(text.error());
    }
    Script script;
    const QStringList lines = toQString(*text).split('\n');
    for (int number = 1; number <= lines.size(); ++number) {
        const QStringList words = lines[number - 1].section('#', 0, 0).simplified().split(' ', Qt::SkipEmptyParts);
        if (words.isEmpty()) {
            continue;
        }
        Result<Line> line = readLine(words, game, seats);
        if (!line) {
            return failure(onLine(number, line.error()));
        }
        line->number = number;
        script.m_lines.push_back(std::move(*line));
    }
    std::ranges::stable_sort(script.m_lines, {}, &Line::tick);
    return script;
}

KeyChanges Script::keyChanges() const {
    KeyChanges changes;
    for (const Line& line : m_lines) {
        changes.push_back({line.tick, line.seat, line.held, foldKeyword(line.move)});
    }
    return changes;
}

Result<Inputs> Script::inputsAt(int tick, const Match& match) {
    const PerSeat<ActionSet> before = m_held;
    Inputs inputs;
    for (; hasMore() && m_lines[m_next].tick <= tick; ++m_next) {
        const Line& line = m_lines[m_next];
        m_held[line.seat] = line.held;
        if (line.move.empty()) {
            continue;
        }
        const std::vector<Choice> choices = turnsOf(match.simulation().scene({{line.seat}})).choices;
        const auto chosen = std::ranges::find_if(choices, [&](const Choice& choice) {
            return choice.seat == line.seat && foldKeyword(choice.text) == foldKeyword(line.move);
        });
        if (chosen == choices.end() || inputs[line.seat].choice) {
            Phrase cause = phrase("Store", "the rules do not allow it");
            if (match.status().isRoundOver()) {
                cause = phrase("Store", "the game is over");
            } else if (inputs[line.seat].choice || std::ranges::count(choices, line.seat, &Choice::seat) == 0) {
                cause = phrase("Store", "it is not that seat's turn");
            }
            return failure(onLine(line.number, phrase("Store", "\"%1\" is an illegal move for seat %2 at tick %3: %4")
                                                   .arg(excerptOf(line.move))
                                                   .arg(numberOf(line.seat))
                                                   .arg(tick)
                                                   .arg(cause)));
        }
        inputs[line.seat].choice = chosen->id;
    }
    for (const Seat seat : match.setup().seats) {
        inputs[seat].held = m_held[seat];
        inputs[seat].pressed = m_held[seat].without(before[seat]);
    }
    return inputs;
}

} // namespace gridfire
