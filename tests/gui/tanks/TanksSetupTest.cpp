#include "app/desktop/matches/ScoresPage.h"
#include "gamecore/present/HudModel.h"
#include "tests/gui/online/Meeting.h"
#include "tests/gui/support/Entry.h"
#include "tests/support/TanksLevels.h"

#include <QLineEdit>
#include <QListWidget>

namespace gridfire::test {

class TanksSetupTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static Level range() {
        Level level = tanksLevel({"1......B", "2......#"});
        level.name = "Range";
        return level;
    }

    static void setUpRange() {
        click("game.tanks");
        clickItem("levels", "Range");
        click("play");
    }

    static void winRange() {
        click("start");
        passTicks(usualCountdownTicks);
        hold(Qt::Key_Space);
        QCOMPARE(playToPanel(), "Cleared!");
        release(Qt::Key_Space);
        click("home");
    }

    static QStringList tables() {
        const auto& list = shown<QListWidget>("tables");
        QStringList texts;
        for (int row = 0; row < list.count(); ++row) {
            texts.push_back(list.item(row)->text());
        }
        texts.sort();
        return texts;
    }

private Q_SLOTS:
    void aRandomMazeIsPlayedWithTheTypedSeedAndItsSettingsOutlastARestart() {
        const Home home;
        install(range());
        Scene first;
        for (const bool isFirst : {true, false}) {
            const Program program(isFirst ? 1 : 2);
            setUpRange();
            QCOMPARE(shown<QLineEdit>("seed").isEnabled(), !isFirst);
            if (isFirst) {
                click("difficulty.more");
                click("difficulty.more");
                click("maze.more");
            }
            type("seed", "4711");
            click("start");
            QCOMPARE(feed().scene().terrain.size(), (Size{49, 37}));
            QCOMPARE(translate(HudModel::of(feed()).title), "Random maze");
            QCOMPARE(translate(HudModel::of(feed()).progress), "Seed 4711");
            QCOMPARE(propertyOr(feed().setup().rules.options, "difficulty", 0), 2);
            first = isFirst ? feed().scene() : first;
            QVERIFY(feed().scene() == first);
        }
    }

    void eachDifficultyHasItsOwnTableAndThePageCanShowOnePlayersAlone() {
        const Home home;
        install(range());
        must(Profiles().rename(ProfileId::First, "Ann"));
        must(Profiles().add("Bob"));
        const Program program;
        setUpRange();
        winRange();
        setUpRange();
        click("difficulty.less");
        winRange();
        must(Profiles().rename(ProfileId::First, "Anna"));
        click("trophy");
        QCOMPARE(tables(), (QStringList{"Range", "Range\nDifficulty: 9"}));
        clickItem("tables", "Range\nDifficulty: 9");
        const QList<QLabel*> labels = shown<QWidget>("scores").findChildren<QLabel*>();
        QCOMPARE(std::ranges::count(labels, QString("Anna"), &QLabel::text), 1);
        QVERIFY(std::ranges::any_of(labels, [](const QLabel* label) { return label->text().toInt() >= 900; }));
        click("whose");
        QCOMPARE(tables().size(), 2);
        click("whose");
        QCOMPARE(tables().size(), 0);
    }

    void aHostChoosesARandomMazeInTheLobbyAndTheGuestIsToldItsSeed() {
        Laptop ann{range()};
        hostLevel("tanks", "Range");
        Laptop bob;
        joinBySearch("Bob");
        ann.use();
        waitForText("seat2", "Bob");
        click("maze.more");
        type("seed", "99");
        bob.use();
        waitForText("facts", "Random maze: Small");
        ann.use();
        click("start");
        bob.use();
        waitInMatch([] { return feed().status().phase == MatchStatus::Phase::Playing; }, "the start");
        QCOMPARE(feed().setup().seed, 99U);
        QCOMPARE(feed().scene().terrain.size(), (Size{49, 37}));
    }
};

const GuiTest<TanksSetupTest> tanksSetupTest;

} // namespace gridfire::test

#include "TanksSetupTest.moc"
