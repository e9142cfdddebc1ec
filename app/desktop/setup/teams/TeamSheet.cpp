#include "app/desktop/setup/teams/TeamSheet.h"

#include <algorithm>
#include <set>

namespace gridfire {

const char* nameOf(Split split) {
    constexpr std::array names{"split.alone", "split.bots", "split.two", "split.pairs", "split.level"};
    return names[static_cast<std::size_t>(split)];
}

Phrase labelOf(Split split) {
    const std::array labels{phrase("Teams", "No teams"), phrase("Teams", "People against bots"),
                            phrase("Teams", "Two teams"), phrase("Teams", "Pairs"),
                            phrase("Teams", "The level's teams")};
    return labels[static_cast<std::size_t>(split)];
}

std::map<int, std::vector<Seat>> TeamSheet::byTeam() const {
    std::map<int, std::vector<Seat>> groups;
    for (int team = 1; areFree && team <= seats.size(); ++team) {
        groups.try_emplace(team);
    }
    for (const Seat seat : seats) {
        groups[teams[seat]].push_back(seat);
    }
    return groups;
}

SeatSet TeamSheet::membersOf(int team) const {
    SeatSet members;
    for (const Seat seat : seats) {
        if (teams[seat] == team) {
            members.insert(seat);
        }
    }
    return members;
}

bool TeamSheet::hasTeammates() const {
    return std::ranges::any_of(taken, [this](Seat seat) { return (membersOf(teams[seat]) & taken).size() > 1; });
}

bool TeamSheet::isGroupedAs(const PerSeat<int>& other) const {
    return std::ranges::all_of(taken, [&](Seat one) {
        return std::ranges::all_of(taken,
                                   [&](Seat two) { return (teams[one] == teams[two]) == (other[one] == other[two]); });
    });
}

std::optional<int> TeamSheet::nextTeam(Seat seat, int step) const {
    for (int team = teams[seat] + step; team >= 1 && team <= maxSeats; team += step) {
        // Two who are each alone in a team can change places, but nobody pushes a person out of a larger one.
        const SeatSet members = membersOf(team);
        if (areFree ? team <= seats.size() : members.size() == 1 || !members.without(people).empty()) {
            return team;
        }
    }
    return std::nullopt;
}

PerSeat<int> TeamSheet::teamsFor(Split split) const {
    // People come first, so that they are rivals in two teams, and partners in pairs.
    std::vector<Seat> order(taken.begin(), taken.end());
    std::ranges::stable_partition(order, [this](Seat seat) { return people.contains(seat); });
    PerSeat<int> made;
    for (int place = 0; const Seat seat : order) {
        const std::array bySplit{numberOf(seat), people.contains(seat) ? 1 : 2, 1 + (place % 2), 1 + (place / 2), 0};
        made[seat] = bySplit[static_cast<std::size_t>(split)];
        ++place;
    }
    return made;
}

std::vector<Split> TeamSheet::splits() const {
    std::vector<Split> offered{Split::Alone};
    const auto offer = [&](Split split, bool makesSense) {
        TeamSheet result = *this;
        result.teams = teamsFor(split);
        const auto isSame = [&](Split other) { return result.isGroupedAs(teamsFor(other)); };
        if (makesSense && std::ranges::none_of(offered, isSame)) {
            offered.push_back(split);
        }
    };
    offer(Split::AgainstBots, !people.empty() && people != taken);
    offer(Split::TwoTeams, true);
    offer(Split::Pairs, taken.size() > 4 || (taken.size() == 4 && people.size() > 1));
    return offered;
}

void TeamSheet::tidy() {
    std::set<int> spare;
    for (const Seat seat : firstSeats(seats.size())) {
        spare.insert(numberOf(seat));
    }
    for (const Seat seat : taken) {
        spare.erase(teams[seat]);
    }
    const auto takeSpare = [&spare] { return spare.extract(spare.begin()).value(); };
    for (const Seat seat : taken) {
        if (teams[seat] < 1 || teams[seat] > seats.size()) {
            const SeatSet members = teams[seat] < 1 ? SeatSet{seat} : membersOf(teams[seat]);
            const int team = takeSpare();
            for (const Seat member : members) {
                teams[member] = team;
            }
        }
    }
    SeatSet homeless;
    for (const Seat seat : seats.without(taken)) {
        teams[seat] = numberOf(seat);
        if (spare.erase(numberOf(seat)) == 0) {
            homeless.insert(seat);
        }
    }
    for (const Seat seat : homeless) {
        teams[seat] = takeSpare();
    }
}

} // namespace gridfire
