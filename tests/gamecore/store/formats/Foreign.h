#pragma once

#include "gamecore/store/formats/LevelFiles.h"
#include "tests/support/Support.h"

#include <gmock/gmock.h>

namespace gridfire::test {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Reads files that a test writes into an empty folder.
class Foreign : public testing::Test {
protected:
    Result<LoadedLevel> read(const QByteArray& bytes, const QString& legend = {}, const QString& name = "yard") const {
        Legend parsed = must(parseLegend(legend, catalog()));
        parsed.gridLines = gridLines;
        parsed.advise = [this](const Doubt& doubt) {
            proposal = doubt.about == Doubt::About::UnsureSymbols ? doubt.example : proposal;
            return Phrase::literal("(advice)");
        };
        return readLevel(home.write(name, bytes), catalog(), parsed);
    }

    /// The rows, with a digit for each start and the capital initial of any other object.
    static std::vector<std::string> pictureOf(const Result<LoadedLevel>& loaded) {
        Level level = must(loaded).level;
        for (const LevelObject& object : level.objects) {
            const int seat = propertyOr(object.properties, "seat", 0);
            level.terrain[object.at] = static_cast<char>(seat > 0 ? '0' + seat : object.kind.front() - 'a' + 'A');
        }
        return rowsOf(level.terrain);
    }

    static std::vector<std::string> warningsOf(const Result<LoadedLevel>& loaded) {
        std::vector<std::string> texts;
        std::ranges::transform(must(loaded).warnings, std::back_inserter(texts), textOf);
        return texts;
    }

    /// However `sound` is damaged, it gives an error that names the file, or a level that can be stored.
    void expectDamageIsSurvived(const QByteArray& sound, const QString& legend = {}) const {
        Random random(sound.size());
        for (int round = 0; round < 300; ++round) {
            QByteArray bytes = sound;
            for (int change = random.between(1, 3); change > 0 && !bytes.isEmpty(); --change) {
                const int size = static_cast<int>(bytes.size());
                const QByteArray piece = random.chance(1, 4) ? QByteArray(1, static_cast<char>(random.below(256)))
                                                             : bytes.mid(random.below(size), random.below(12));
                bytes.replace(random.below(size), random.below(4), piece);
            }
            bytes.truncate(random.chance(1, 10) ? random.below(static_cast<int>(bytes.size()) + 1) : bytes.size());
            if (const Result<LoadedLevel> loaded = read(bytes, legend)) {
                EXPECT_EQ(errorOf(readLevelJson(bytesOf(loaded->level), catalog())), "(no error)") << bytes.constData();
            } else {
                EXPECT_THAT(errorOf(loaded), HasSubstr("yard: "));
            }
        }
    }

    Home home;
    std::optional<LineRange> gridLines;
    /// The legend that the last error about unsure symbols offered.
    mutable QString proposal;
};

} // namespace gridfire::test
