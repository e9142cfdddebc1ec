#include "tests/support/Support.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

/// A layer may include itself and the layers of a lower rank.
constexpr auto ranks = std::to_array<std::pair<const char*, int>>({{"gamecore/base/", 0},
                                                                   {"gamecore/model/", 1},
                                                                   {"gamecore/match/", 2},
                                                                   {"gamecore/games/", 2},
                                                                   {"gamecore/store/", 3},
                                                                   {"gamecore/net/", 4},
                                                                   {"ui/", 5},
                                                                   {"editor/", 6},
                                                                   {"app/", 7}});
constexpr int lastRankWithoutQt = 2;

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
        return own->second > lastRankWithoutQt || !(included.startsWith('Q') || unsteady.contains(included));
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
