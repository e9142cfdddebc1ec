#include "app/desktop/setup/RandomLevels.h"
#include "app/desktop/setup/rules/StoredRules.h"
#include "gamecore/match/HousePresets.h"
#include "gamecore/model/parts/Characters.h"
#include "gamecore/present/HudModel.h"
#include "gamecore/store/io/Settings.h"
#include "gamecore/store/progress/Profiles.h"
#include "tests/gui/setup/SettingUp.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/VirtualPad.h"
#include "tests/support/PackFolders.h"

namespace gridfire::test {

class RulesTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static Properties houseRulesPlayed() { return houseRulesIn(feed().setup().rules, feed().game().info()); }
    static QString textOn(const QString& label) { return shown<QLabel>(label).text(); }
    static const Keyword& character(int index) { return arenaGame().info().parts.get<part::Characters>().all[index]; }

    static void giveName(const QString& name) {
        type("name", name);
        answer("accept");
    }

private Q_SLOTS:
    void aModeIsOneClickAndHasItsOwnLength() {
        const Home home;
        for (const bool isFirstRun : {true, false}) {
            const Program program;
            click("play");
            if (isFirstRun) {
                QVERIFY(isLit("first-to"));
                click("plus");
                click("crown");
            }
            QVERIFY(isLit("crown") && !isLit("first-to"));
            QVERIFY(textOn("modeHint").startsWith("Crown: "));
            click("first-to");
            QCOMPARE(shown<Stepper>("wins").value(), 4);
            click("crown");
            startAndCountDown();
            QCOMPARE(feed().setup().rules.format, "crown");
            QCOMPARE(feed().terms().winsNeeded, 1);
        }
    }

    void aPackIsStillPlayedThroughInAnotherMode() {
        const Home home;
        const QString pack = putPackFolder({.name = "Pair", .id = "pair"}, {cellBlock(4, "One"), cellBlock(4, "Two")});
        Program program;
        program.launcher.playPack(pack, PlayRequest::EachOnce);
        click("paint");
        QVERIFY(isLit("eachOnce") && !shown<Stepper>("wins").isEnabled());
        startAndCountDown();
        QCOMPARE(feed().setup().rules.format, "paint");
        QCOMPARE(feed().terms().lastRound, 2);
    }

    void aPresetIsOneClickAndTheSummarySaysWhatDiffers() {
        const Home home;
        const Program program;
        click("play");
        QVERIFY(isLit("preset.classic"));
        click("rules");
        click("revenge");
        click("switch.curses");
        answer("accept");
        QVERIFY(!isLit("preset.classic"));
        QCOMPARE(textOn("summary"), "Revenge · Curses: off");
        click("preset.party");
        startAndCountDown();
        QCOMPARE(presetOf(feed().setup().rules, feed().game().info())->id, "party");
        QVERIFY(switchedOffBy(feed().setup().rules, feed().game().info()).empty());
    }

    void everyKindOfRuleReachesTheMatchAndOutlastsARestart() {
        const Home home;
        for (const bool isFirstRun : {true, false}) {
            const Program program;
            click("play");
            if (isFirstRun) {
                click("rules");
                QVERIFY(isLit("items.asLevel"));
                for (const char* button :
                     {"roundSeconds.more", "roundSeconds.more", "ringShape.less", "shuffleStarts", "items.kick",
                      "items.heart", "items.bomb", "items.heart", "tab.kit", "kit.range", "kit.range", "kit.range"}) {
                    click(button);
                }
                press(Qt::Key_Minus);
                answer("accept");
                pickFromCardsMenu("seat2", "handicap-1");
                click("allBots2");
            }
            startAndCountDown();
            QVERIFY(houseRulesPlayed() == (Properties{{"roundSeconds", 30},
                                                      {"ringShape", std::string("spiral")},
                                                      {"items", KeywordList{"bomb", "kick"}},
                                                      {"kit", Weights{{"range", 2}}}}));
            QVERIFY(shufflesStarts(feed().game().info(), feed().setup().rules));
            QCOMPARE(feed().setup().handicaps[seat2], -1);
            QCOMPARE(feed().setup().bots[seat2], Skill::Hard);
            QCOMPARE(feed().setup().bots[seatNumbered(4)], Skill::Hard);
        }
    }

    void noItemsIsNotTheSameAsTheLevels() {
        const Home home;
        const Program program;
        click("play");
        click("rules");
        click("items.none");
        answer("accept");
        QCOMPARE(textOn("summary"), "Items: none");
        click("rules");
        click("items.asLevel");
        answer("accept");
        QVERIFY(isLit("preset.classic"));
    }

    void rulesThatMakeNoDifferenceAreDimmed() {
        const Home home;
        const Program program;
        click("play");
        const auto dimmed = [] {
            click("rules");
            QStringList names;
            for (const char* name : {"revenge", "ringShape", "switch.ring", "friendlyFire", "scatter"}) {
                names += shown<QWidget>(name).isEnabled() ? QStringList() : QStringList(name);
            }
            answer("accept");
            return names.join(' ');
        };
        QCOMPARE(dimmed(), "friendlyFire");
        click("split.two");
        click("deathmatch");
        QCOMPARE(dimmed(), "revenge ringShape switch.ring");
    }

    void anOwnPresetIsKeptChangedAndDeleted() {
        const Home home;
        {
            const Program program;
            click("play");
            click("rules");
            click("revenge");
            click("keepPreset");
            giveName("R & R");
            click("scatter");
            click("changePreset");
            giveName("Friday");
            answer("accept");
            QVERIFY(isLit("own.Friday") && findShown<QWidget>("own.R & R") == nullptr);
            click("preset.classic");
            press(Qt::Key_Escape);
        }
        const Program program;
        click("play");
        click("own.Friday");
        QCOMPARE(textOn("summary"), "Revenge · Scatter items");
        click("rules");
        click("deletePreset");
        answer("delete");
        answer("accept");
        QCOMPARE(findShown<QWidget>("own.Friday"), nullptr);
        QVERIFY(OwnPresets(arenaGame()).all().empty());
    }

    void presetsHaveLimitsAndThoseWithoutRoomAreInAMenu() {
        const Home home;
        const Program program;
        const OwnPresets presets(arenaGame());
        QVERIFY(!presets.keep("party", {}) && !presets.keep(" ", {}) && !presets.keep(QString(17, 'x'), {}));
        for (int number = 1; number <= OwnPresets::maxPresets; ++number) {
            must(presets.keep(QString("Evening %1").arg(number), {{"roundSeconds", number}}));
        }
        QVERIFY(!presets.keep("One more", {}));
        QVERIFY(!presets.keep("evening 1", {}, "Evening 2"));
        click("play");
        pickFromMenu("morePresets", "own.Evening 1");
        QTRY_COMPARE(textOn("summary"), "Round time in seconds: 1");
    }

    void releasedSettingsKeepTheirMeaningAndNonsenseIsPassedOver() {
        const Home home;
        {
            UserSettings settings;
            settings.setValue("setup/arena.wins", "7");
            settings.setValue("setup/arena.switch.ring", "false");
            settings.setValue("setup/arena.switch.curses", "true");
            settings.setValue("setup/arena.rules", R"({"revenge":1,"items":["moon"],"kit":3,"roundSeconds":1e99})");
            settings.setValue("setup/arena.seat2.handicap", 99);
            settings.setValue("setup/arena.seat3.team", -4);
        }
        const Program program;
        click("play");
        startAndCountDown();
        QCOMPARE(feed().terms().winsNeeded, 7);
        QCOMPARE(switchedOffBy(feed().setup().rules, feed().game().info()), Switches{"ring"});
        QVERIFY(houseRulesPlayed() == (Properties{{"revenge", 1}}));
        QCOMPARE(feed().setup().handicaps, PerSeat<int>());
    }

    void randomLevelsAreThoseThatFitThePlayers() {
        const Home home;
        install(arenaLevel({"1.2"}, "Duel"));
        for (const bool isFirstRun : {true, false}) {
            const Program program;
            click("play");
            if (isFirstRun) {
                click("dice");
                pickFromCardsMenu("seat5", "bot0");
            }
            QVERIFY(isLit("dice") && isLit("shuffle"));
            startAndCountDown();
            QVERIFY(feed().setup().levels.size() > 1);
            QVERIFY(std::ranges::all_of(feed().setup().levels,
                                        [](const Level& level) { return arenaGame().seatsOn(level) >= 5; }));
        }
        const Program program;
        openSetUpOf("arena", "Pillar Garden");
        QVERIFY(!isLit("dice"));
    }

    void randomLevelsDrawFromTheUsersPacksWithoutBeingCrowdedOut() {
        const Home home;
        std::vector<Level> collection;
        collection.reserve(maxLevelsFromPacks + 5);
        for (int number = 0; number < maxLevelsFromPacks + 5; ++number) {
            collection.push_back(cellBlock(4, "Collected " + std::to_string(number)));
        }
        putPackFolder({.name = "Collection", .id = "collection"}, collection);
        const Program program;
        click("play");
        click("dice");
        startAndCountDown();
        const std::vector<Level>& levels = feed().setup().levels;
        QCOMPARE(std::ranges::count_if(levels, [](const Level& level) { return level.name.starts_with("Collected"); }),
                 maxLevelsFromPacks);
        QCOMPARE(std::ranges::count(levels, "Pillar Garden", &Level::name), 1);
    }

    void aMissionShowsNoneOfThis() {
        const Home home;
        Level mission = arenaLevel({"1.2.."}, "Stroll");
        mission.options["goal"] = "exit";
        mission.objects.push_back({"exit", {4, 0}});
        install(mission);
        const Program program;
        openSetUpOf("arena", "Stroll");
        for (const char* name : {"rules", "preset.party", "crown", "dice", "split.alone"}) {
            QCOMPARE(findShown<QWidget>(name), nullptr);
        }
    }

    void aGamepadAloneChoosesAModeAndARule() {
        const Home home;
        Program program;
        VirtualPad pad(program.devices.gamepads());
        click("play");
        const auto goTo = [&pad](const QString& name) {
            const QWidget& target = shown<QWidget>(name);
            for (int step = 0; step < 20 && !target.hasFocus(); ++step) {
                const QWidget& focus = *QApplication::focusWidget();
                const QRect here(focus.mapToGlobal(QPoint()), focus.size());
                const QRect there(target.mapToGlobal(QPoint()), target.size());
                const bool isInRow = there.top() <= here.center().y() && here.top() <= there.center().y();
                const auto across =
                    there.x() < here.x() ? SDL_CONTROLLER_BUTTON_DPAD_LEFT : SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
                const auto along =
                    there.y() < here.y() ? SDL_CONTROLLER_BUTTON_DPAD_UP : SDL_CONTROLLER_BUTTON_DPAD_DOWN;
                pad.tap(isInRow ? across : along);
            }
            QVERIFY2(target.hasFocus(), qPrintable(name));
            pad.tap(SDL_CONTROLLER_BUTTON_A);
        };
        goTo("deathmatch");
        goTo("rules");
        goTo("scatter");
        pad.tap(SDL_CONTROLLER_BUTTON_B);
        waitForText("summary", "Scatter items");
        startAndCountDown();
        QCOMPARE(feed().setup().rules.format, "deathmatch");
    }

    void aProfileIsMadeOnOnesCardAndPlaysUnderItsName() {
        const Home home;
        for (const bool isFirstRun : {true, false}) {
            const Program program;
            click("play");
            if (isFirstRun) {
                press(Qt::Key_Slash);
                press(Qt::Key_Backspace);
                pickFromOpenMenu("profile");
                click("rename");
                giveName("Bea");
                click("character." + toQString(character(2).id));
                answer("accept");
            }
            QCOMPARE(shown<SeatCard>("seat2").text(), "Bea");
            startAndCountDown();
            QCOMPARE(textOf(HudModel::of(feed()).cards[1].name), "Bea");
            const PerSeat<std::string>& cast = feed().setup().characters;
            QCOMPARE(cast[seat2], character(2).id);
            QCOMPARE((std::set{cast[seat1], cast[seat2], cast[seat3], cast[seatNumbered(4)]}.size()), 4U);
            // It is the profile that the campaign knows.
            QCOMPARE(Profiles().describe(*Profiles().at(seat2)).name, "Bea");
        }
    }

    void aDeletedProfileLeavesItsCard() {
        const Home home;
        const Program program;
        const Profiles profiles;
        profiles.seat(must(profiles.add("Bea")), seat1);
        click("play");
        QCOMPARE(shown<SeatCard>("seat1").text(), "Bea");
        pickFromCardsMenu("seat1", "profile");
        click("delete");
        answer("delete");
        answer("cancel");
        QCOMPARE(shown<SeatCard>("seat1").text(), "Player 1");
    }
};

const GuiTest<RulesTest> rulesTest;

} // namespace gridfire::test

#include "RulesTest.moc"
