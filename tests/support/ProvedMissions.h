#pragma once

#include "gamecore/store/proofs/Proofs.h"
#include "tests/support/Support.h"

namespace gridfire::test {

/// A mission that is won by holding Right, from [1, 1] to the exit at [5, 1]. There is a way round, a row below.
inline Level shortMission(const std::string& name = "Corridor") {
    Level level = arenaLevel({"#######", "#1....#", "#.....#", "#######"}, name);
    level.options = {{"dropChance", 0}, {"goal", "exit"}};
    level.objects.push_back({"exit", {5, 1}});
    return level;
}

inline Level withProof(Level level, std::vector<std::string> script = {"0 1 right"}, const char* by = byAuthor) {
    level.proof = Proof{.by = by, .script = std::move(script)};
    return level;
}

} // namespace gridfire::test
