#include "app/desktop/setup/teams/CardCommands.h"

#include "app/desktop/setup/teams/TeamBoard.h"
#include "gamecore/model/parts/HouseRules.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire {

Commands heroCommands(TeamBoard& board, Seat seat) {
    const std::optional<HeroChoice>& choice = board.heroChoiceOf(seat);
    return choice ? Commands{choice->command(board)} : Commands();
}

Commands stepCommands(TeamBoard& board, Seat seat) {
    if (board.heroChoiceOf(seat)) {
        return {};
    }
    const Commands commands{{"toLeft", "chevron-left", TeamBoard::tr("Move to the left"), board.canStep(seat, -1),
                             [&board, seat] { board.step(seat, -1); }},
                            {"toRight", "chevron-right", TeamBoard::tr("Move to the right"), board.canStep(seat, 1),
                             [&board, seat] { board.step(seat, 1); }}};
    return std::ranges::any_of(commands, &Command::isEnabled) ? commands : Commands();
}

Commands skillCommands(std::optional<Skill> current, const std::function<void(Skill)>& onChosen) {
    Commands commands;
    for (const Skill skill : allSkills) {
        commands.push_back({"bot" + QString::number(static_cast<int>(skill)), skill == current ? "check" : "bot",
                            TeamBoard::tr("Bot · %1").arg(translate(labelOf(skill))), true,
                            [onChosen, skill] { onChosen(skill); }});
    }
    return commands;
}

Commands handicapCommands(const GameInfo& game, int current, const std::function<void(int)>& onChosen) {
    std::vector<part::HouseRules::Handicap> all = game.parts.get<part::HouseRules>().handicaps;
    if (!all.empty()) {
        all.push_back({0, phrase("Teams", "No handicap"), {}});
    }
    std::ranges::sort(all, std::greater(), &part::HouseRules::Handicap::value);
    Commands commands;
    for (const auto& [value, label, hint] : all) {
        const QString usualIcon = value == 0 ? "person" : (value > 0 ? "up" : "down");
        commands.push_back(
            {"handicap" + QString::number(value), value == current ? "check" : usualIcon,
             value == 0 ? translate(label) : TeamBoard::tr("%1: %2").arg(translate(label), translate(hint)), true,
             std::bind_front(onChosen, value)});
    }
    return commands;
}

Commands joinGroups(const std::vector<Commands>& groups) {
    Commands commands;
    for (Commands group : groups) {
        if (!group.empty()) {
            group.front().beginsGroup = !commands.empty();
        }
        commands.insert(commands.end(), group.begin(), group.end());
    }
    return commands;
}

} // namespace gridfire
