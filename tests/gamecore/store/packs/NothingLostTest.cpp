// Two people work on one pack at random, and send it to and fro. GRIDFIRE_SEEDS asks for more runs than the usual six.
#include "tests/support/Computer.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using testing::Contains;

/// Plays one person's part: edits, renames, deletions, restores and imports at random.
class Tinkerer {
public:
    Tinkerer(const QString& root, HistoryLimits limits, Random& random) : computer(root, limits), m_random(random) {
        computer.library.refresh();
    }

    /// Maps each level's path to "name: content".
    std::map<QString, std::string> present() {
        computer.library.refresh();
        std::map<QString, std::string> levels;
        for (const LibraryEntry& entry : computer.library.entries()) {
            if (!entry.isBuiltIn) {
                EXPECT_FALSE(entry.damage);
                levels[entry.path] = (entry.name + ": " + entry.description).toStdString();
            }
        }
        return levels;
    }

    /// Returns the versions of the level at this path, alone or in its pack, that the history can give back.
    Lines keptAt(const QString& path, bool onlyLatest) const {
        const Library& library = computer.library;
        const History history = historyOf(library);
        Lines lines;
        std::vector<Phrase> leftOut;
        for (const Version& version : history.versions()) {
            const QString place = pathOf(version.subject, library);
            if (onlyLatest && &version != history.latestOf(version.subject)) {
                continue;
            }
            if (place == path) {
                lines.push_back(lineOf(must(loadLevelVersion(version, library, history))));
            } else if (version.subject.isPack() && path.startsWith(place + '/')) {
                for (const PackLevel& level : must(loadPackVersion(version, library, history, leftOut)).levels) {
                    lines.push_back(place + '/' + level.path == path ? lineOf(must(level.text.level(catalog()))) : "");
                }
            }
        }
        EXPECT_TRUE(leftOut.empty());
        return lines;
    }

    /// Returns whether it has imported with the default choices.
    bool act(QStringList& sent) {
        Library& library = computer.library;
        const std::map<QString, std::string> levels = present();
        const QString level = levels.empty()
                                  ? QString()
                                  : std::next(levels.begin(), m_random.below(static_cast<int>(levels.size())))->first;
        const PackEntry* holder = library.packOf(level);
        const QString pack = holder != nullptr ? holder->path : QString();
        const std::string name(1, static_cast<char>('A' + m_random.below(6)));
        const std::string content = library.root().section('/', -1).toStdString() + std::to_string(++m_edits);
        const std::vector<Version> versions = historyOf(library).versions();
        // A change that is refused, such as a name that is taken, must lose nothing either.
        const int action = m_random.below(14);
        if (action < 3 && !level.isEmpty()) {
            computer.edit(level, content);
        } else if (action == 3) {
            std::ignore = renameLevel(library, level, toQString(name));
        } else if (action == 4) {
            std::ignore = pack.isEmpty() ? storeLevel(library, levelVersion(name, content))
                                         : addToPack(library, pack, levelVersion(name, content));
        } else if (action == 5) {
            std::ignore = m_random.chance(1, 4) ? deletePack(library, pack) : deleteLevels(library, {level});
        } else if (action < 8 && !versions.empty()) {
            std::ignore = restoreVersion(library, versions[m_random.below(static_cast<int>(versions.size()))]);
        } else if (action < 10 && !pack.isEmpty()) {
            sent.push_back(computer.send(holder->fileName() + '/'));
        } else if (action == 10 && !level.isEmpty()) {
            sent.push_back(library.root() + '-' + QString::number(m_edits) + ".json");
            QFile::copy(level, sent.back());
        } else {
            const auto policy = static_cast<OnConflict>(m_random.chance(1, 2) ? 0 : m_random.below(3));
            const QString file =
                m_random.chance(1, 2) ? sent.back() : sent[m_random.below(static_cast<int>(sent.size()))];
            const bool isPack = !computer.import(file, policy).packs.empty();
            EXPECT_FALSE(isPack && policy == OnConflict::KeepBoth && computer.import(file, policy).writes())
                << "a second import";
            return policy == OnConflict::KeepBoth;
        }
        return false;
    }

    /// Returns the contents that an import must not replace unasked: all but those of a friend's pack that are as it
    /// came.
    std::set<std::string> guardedContents() const {
        std::set<std::string> contents;
        for (const LibraryEntry& entry : computer.library.entries()) {
            const PackEntry* pack = computer.library.findPack(entry.packPath);
            const bool isAsItCame =
                pack != nullptr && !pack->isOwn &&
                std::ranges::count(std::views::values(pack->ledger.published), entry.digest, &Fingerprint::content) > 0;
            if (!entry.isBuiltIn && !isAsItCame) {
                contents.insert(entry.description.toStdString());
            }
        }
        return contents;
    }

    Computer computer;

private:
    static std::string lineOf(const Level& level) { return level.name + ": " + level.description; }

    Random& m_random;
    int m_edits = 0;
};

using PastVersions = std::set<std::pair<QString, std::string>>;

/// Lets the person act once, checks the promises, and adds what was replaced to `past`.
void actAndCheck(Tinkerer& person, QStringList& sent, PastVersions& past) {
    const std::map<QString, std::string> before = person.present();
    const std::set<std::string> guarded = person.guardedContents();
    const bool hasImportedByDefault = person.act(sent);
    std::map<QString, std::string> after = person.present();
    for (const auto& [path, version] : before) {
        if (after[path] != version) {
            EXPECT_THAT(person.keptAt(path, true), Contains(version)) << path.toStdString();
            past.emplace(path, version);
        }
    }
    for (const std::string& content : hasImportedByDefault ? guarded : std::set<std::string>()) {
        EXPECT_TRUE(std::ranges::any_of(after, [&](const auto& level) {
            return level.second.ends_with(": " + content);
        })) << content;
    }
    for (const LibraryEntry& entry : person.computer.library.entries()) {
        EXPECT_EQ(entry.name, entry.writtenName) << "two levels have one name";
    }
}

class RandomWork : public testing::TestWithParam<int> {};

TEST_P(RandomWork, NeverLosesAVersionThatTheHistoryPromises) {
    const Home home;
    Random random(GetParam());
    // With odd seeds, the history is so small that it is thinned all the time, and promises only the latest.
    const bool isThinned = GetParam() % 2 == 1;
    const HistoryLimits limits = isThinned ? HistoryLimits{4000, 5} : HistoryLimits();
    std::array people{Tinkerer(home.path("author"), limits, random), Tinkerer(home.path("friend"), limits, random)};
    must(createPack(people[0].computer.library, {"Trip", "Ada"},
                    {levelVersion("A", "a"), levelVersion("B", "b"), levelVersion("C", "c")}));
    QStringList sent{people[0].computer.send("Trip")};
    people[1].computer.import(sent.front());
    std::array<PastVersions, 2> past;
    for (int step = 0; step < 60 && !HasFailure(); ++step) {
        SCOPED_TRACE(step);
        const int who = random.below(2);
        actAndCheck(people[who], sent, past[who]);
    }
    EXPECT_FALSE(past[0].empty() && past[1].empty());
    for (std::size_t who = 0; who < people.size(); ++who) {
        for (const auto& [path, version] : past[who]) {
            const Lines kept = people[who].keptAt(path, false);
            EXPECT_TRUE(isThinned || std::ranges::count(kept, version) > 0) << version;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomWork,
                         testing::Range(1, std::max(qEnvironmentVariableIntValue("GRIDFIRE_SEEDS"), 6) + 1));

} // namespace
} // namespace gridfire::test
