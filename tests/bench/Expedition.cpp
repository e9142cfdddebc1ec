// The figures of Expedition in docs/performance.md: how far its bots get.

#include "tests/support/ExpeditionRooms.h"

#include <QString>

#include <iostream>

int main() {
    using namespace gridfire;
    constexpr int count = 200;
    int stuck = 0;
    for (const Skill skill : allSkills) {
        const test::Expeditions runs = test::sendCompanions(firstSeats(2), skill, count);
        std::cout << qUtf8Printable(QString::asprintf(
            "Expedition, %d runs of two %s bots: %d past the first floor, %d won, %d stuck; %.1f minutes a run\n",
            count, std::string(nameOf(skill)).c_str(), runs.pastFirstFloor, runs.won, runs.stuck,
            static_cast<double>(runs.ticks) / (count * 60 * ticksPerSecond)));
        stuck += runs.stuck;
    }
    return stuck == 0 ? 0 : 1;
}
