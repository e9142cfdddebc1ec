#include "tests/support/Support.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

/// A layer may include itself and the layers of a lower rank.
constexpr auto ranks = std::to_array<std::pair<const char*, int>>({{"gamecore/base/", 0},
                                                                   {"gamecore/codec/", 1},
                                                                   {"gamecore/model/", 2},
                                                                   {"gamecore/match/", 3},
                                                                   {"gamecore/devices/", 3},
                                                                   {"gamecore/goals/", 3},
                                                                   {"gamecore/games/", 4},
                                                                   {"gamecore/present/", 4},
                                                                   {"gamecore/store/", 5},
                                                                   {"gamecore/net/", 6},
                                                                   {"ui/", 7},
                                                                   {"editor/", 8},
                                                                   {"app/", 9}});
constexpr int lastRankWithoutQt = 4;

const std::pair<const char*, int>* layerOf(const QString& path) {
    const auto* found = std::ranges::find_if(ranks, [&](const auto& layer) { return path.startsWith(layer.first); });
    return found == ranks.end() ? nullptr : found;
}

QString gameOf(const QString& path) {
    return path.startsWith("gamecore/games/") && path.count('/') > 2 ? path.section('/', 2, 2) : QString();
}

bool mayInclude(const QString& file, const QString& included) {
    const auto* own = layerOf(file);
    const auto* other = layerOf(included);
    if (other == nullptr) {
        const QStringList unsteady{"random", "chrono", "ctime", "cmath", "unordered_map", "unordered_set"};
        // The presenter decides nothing about play, so it may calculate with floating point.
        // A solver is no part of the rules either, and only looks positions up in its hash tables.
        const bool isUnsteady = unsteady.contains(included) && !file.startsWith("gamecore/present/") &&
                                !(file.contains("/solver/") && included == "unordered_map");
        return own->second > lastRankWithoutQt || !(included.startsWith('Q') || isUnsteady);
    }
    // Games list their formats. All other code sees only the terms of a match.
    if (included.startsWith("gamecore/match/format/") && !file.startsWith("gamecore/match/")) {
        return file.startsWith("gamecore/games/") && file.endsWith("/Info.cpp");
    }
    if (included.startsWith("gamecore/games/") && !file.startsWith("app/")) {
        return own == other && (gameOf(file).isEmpty() || gameOf(file) == gameOf(included));
    }
    return own == other || other->second < own->second;
}

TEST(Layers, TheRuleItselfRefusesWhatItShould) {
    EXPECT_FALSE(mayInclude("gamecore/model/A.h", "gamecore/match/B.h"));
    EXPECT_FALSE(mayInclude("gamecore/games/arena/A.h", "gamecore/games/tanks/B.h"));
    EXPECT_FALSE(mayInclude("gamecore/games/arena/A.h", "QString"));
    EXPECT_FALSE(mayInclude("gamecore/base/A.h", "random"));
    EXPECT_FALSE(mayInclude("gamecore/net/A.h", "gamecore/games/arena/B.h"));
    EXPECT_FALSE(mayInclude("gamecore/present/A.h", "QString"));
    EXPECT_FALSE(mayInclude("ui/A.cpp", "gamecore/match/format/Coop.h"));
    EXPECT_FALSE(mayInclude("editor/A.h", "gamecore/games/AllGames.h"));
}

TEST(Layers, IncludesPointOneWayAndTheRulesKnowNoQt) {
    const QDir source(GRIDFIRE_SOURCE);
    const QRegularExpression include(R"(#include [<"]([^>"]+))");
    int includes = 0;
    for (const auto& [folder, rank] : ranks) {
        for (QDirIterator files(source.filePath(folder), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString file = source.relativeFilePath(files.next());
            for (const QRegularExpressionMatch& match :
                 include.globalMatch(QString::fromUtf8(contentOf(files.filePath())))) {
                EXPECT_TRUE(mayInclude(file, match.captured(1)))
                    << file.toStdString() << " includes " << match.captured(1).toStdString();
                ++includes;
            }
        }
    }
    EXPECT_GT(includes, 300);
}

} // namespace
} // namespace gridfire::test
