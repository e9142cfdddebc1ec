#include "app/terminal/input/Keys.h"

#include "gamecore/model/parts/Steering.h"

namespace gridfire::terminal {
namespace {

constexpr auto actionKeys = std::to_array<std::pair<Action, Key>>({{Action::Primary, U' '},
                                                                   {Action::Secondary, U'x'},
                                                                   {Action::Use, U'c'},
                                                                   {Action::Swap, U'v'},
                                                                   {Action::Pocket, U'd'},
                                                                   {Action::Ability, U'f'}});

std::optional<Key> keyOf(Action action, const GameInfo& game) {
    const auto* found = std::ranges::find(actionKeys, action, &std::pair<Action, Key>::first);
    const bool isStop = action == game.parts.get<part::Steering>().stopAction;
    return found == actionKeys.end() || isStop ? std::nullopt : std::optional(found->second);
}

QString nameOf(Key key) {
    switch (key) {
    case U' ':
        return translate(phrase("Terminal", "Space"));
    case key::enter:
        return translate(phrase("Terminal", "Enter"));
    case key::escape:
        return translate(phrase("Terminal", "Esc"));
    default:
        return QString::fromUcs4(&key, 1).toUpper();
    }
}

} // namespace

std::optional<Direction> directionOf(Key key) {
    return key >= key::up && key <= key::left ? std::optional(static_cast<Direction>(key - key::up)) : std::nullopt;
}

Key commandOf(Key key) {
    switch (key) {
    case U'8':
        return key::up;
    case U'6':
        return key::right;
    case U'2':
        return key::down;
    case U'4':
        return key::left;
    case U'5':
    case key::centre:
        return key::stop;
    default:
        return directionOf(key) ? key : QChar::toLower(key);
    }
}

std::optional<Action> actionOf(Key key, const GameInfo& game) {
    for (const NamedAction& named : game.actions) {
        if (keyOf(named.action, game) == (key == key::enter ? U' ' : key)) {
            return named.action;
        }
    }
    return std::nullopt;
}

QString keyNameOf(Action action, const GameInfo& game) {
    const std::optional<Key> key = keyOf(action, game);
    return key ? nameOf(*key) : QString();
}

Hint hintFor(Key key, Phrase label) {
    return {nameOf(key), std::move(label)};
}

Hint hintForArrows(Phrase label) {
    return {translate(phrase("Terminal", "Arrows")), std::move(label)};
}

Hint hintForSideArrows(Phrase label) {
    return {translate(phrase("Terminal", "Left/Right")), std::move(label)};
}

Hints hintsForPlay(const GameInfo& game) {
    const bool isRealTime = !game.isTurnBased();
    Hints hints{hintForArrows(isRealTime ? phrase("Terminal", "Move") : phrase("Terminal", "Cursor"))};
    if (isRealTime) {
        hints.push_back(hintFor(key::stop, phrase("Terminal", "Stop")));
    }
    for (const NamedAction& named : game.actions) {
        if (const std::optional<Key> key = keyOf(named.action, game)) {
            hints.push_back(hintFor(*key, named.label));
        }
    }
    if (!isRealTime) {
        append(hints, {hintFor(key::escape, phrase("Terminal", "Put back")),
                       hintFor(key::preview, phrase("Terminal", "Preview")),
                       hintFor(key::resign, phrase("Terminal", "Resign"))});
    }
    return hints;
}

Hints hintsForLooking() {
    return {hintFor(key::turnBoard, phrase("Terminal", "Flip")),
            {nameOf(key::earlier) + nameOf(key::later), phrase("Terminal", "Look back")}};
}

Phrase adviceOnSteering() {
    return phrase("Terminal", "An arrow keeps you going until you press %1.").arg(nameOf(key::stop));
}

Phrase adviceOnRetrying() {
    return phrase("Terminal", "Press %1 to try again.").arg(nameOf(key::retry));
}

Hints hintsForAnyTime() {
    return {hintFor(key::chat, phrase("Terminal", "Chat")), hintFor(key::help, phrase("Terminal", "Help")),
            hintFor(key::quit, phrase("Terminal", "Quit"))};
}

Lines linesOf(const Hints& hints, int width) {
    const Span gap{"   "};
    Lines lines;
    for (const Hint& hint : hints) {
        const Line one{{hint.key, style::key}, {' ' + translate(hint.label)}};
        if (lines.empty() || widthOf(lines.back()) + widthOf(gap.text) + widthOf(one) > width) {
            lines.emplace_back();
        } else {
            lines.back().push_back(gap);
        }
        append(lines.back(), one);
    }
    return lines;
}

} // namespace gridfire::terminal
