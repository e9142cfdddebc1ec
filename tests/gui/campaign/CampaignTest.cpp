#include "app/desktop/campaign/EndingPage.h"
#include "app/desktop/campaign/MapPage.h"
#include "app/desktop/campaign/MapView.h"
#include "app/desktop/campaign/StoryCard.h"
#include "app/desktop/network/lobby/LobbyPage.h"
#include "editor/history/PackNotes.h"
#include "editor/workshop/LevelStrip.h"
#include "gamecore/net/Server.h"
#include "gamecore/store/library/PackChanges.h"
#include "gamecore/store/packs/LevelText.h"
#include "tests/gui/support/Browsing.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/PackWork.h"
#include "tests/gui/support/User.h"
#include "tests/gui/support/VirtualPad.h"
#include "tests/support/Campaigns.h"
#include "ui/clears/ClearPanel.h"
#include "ui/play/Stage.h"

#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>

namespace gridfire::test {

class CampaignTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static QString textOn(const QString& label) { return shown<QLabel>(label).text(); }
    static const Campaign& campaign() { return shown<MapPage>().campaign(); }

    static void clickStop(int stop) {
        auto& map = shown<MapView>();
        QTest::mouseClick(map.window()->windowHandle(), Qt::LeftButton, {}, map.mapTo(map.window(), map.pointOf(stop)));
    }

    static void openMap(const QString& pack = "Quest") {
        playPackFromShelf(pack);
        shown<MapPage>();
        if (findShown<StoryCard>() != nullptr) {
            press(Qt::Key_Escape);
        }
    }

    static void walkToExit() {
        passTicks(usualCountdownTicks);
        hold(Qt::Key_D);
        playToPanel();
        release(Qt::Key_D);
    }

    static void walkToExitOnServer() {
        shown<Stage>();
        hold(Qt::Key_D);
        waitUntil(
            [] {
                passTicks(1);
                return feed().status().isRoundOver();
            },
            "the clear");
        release(Qt::Key_D);
    }

private Q_SLOTS:
    void theFirstMissionIsTwoClicksAway() {
        const Home home;
        Program program;
        click("campaign");
        click("start");
        program.library.refresh();
        QCOMPARE(toQString(feed().level().name), program.library.findPack(builtInCampaignPath)->levels.front().name);
    }

    void aCampaignIsPlayedToItsEndingAndItsStarsOutlastARestart() {
        const Home home;
        putPackFolder(questInfo(), questLevels());
        std::optional<Program> program(std::in_place);
        playPackFromShelf("Quest");
        for (const char* page : {"Once.", "Twice.", "Up you go."}) {
            QCOMPARE(textOn("storyText"), page);
            click("nextPage");
        }
        clickStop(2);
        QCOMPARE(textOn("obstacle"), "Clear \"A\" to open it.");
        press(Qt::Key_Return);
        clickStop(0);
        clickStop(0);
        walkToExit();
        click("next");
        QCOMPARE(feed().level().name, "B");
        walkToExit();
        click("next");
        QCOMPARE(textOn("storyText"), "Down you go.");
        QCOMPARE(textOn("stopName"), "C");

        program.emplace();
        click("continue");
        QCOMPARE(campaign().tally().stars, 4);
        QVERIFY(findShown<StoryCard>() == nullptr);
        press(Qt::Key_A);
        QCOMPARE(textOn("stopName"), "B");
        QTRY_VERIFY(findShown<ClearPanel>() != nullptr);
        press(Qt::Key_Right);
        press(Qt::Key_Return);
        walkToExit();
        click("next");
        walkToExit();
        click("next");
        QCOMPARE(textOn("storyText"), "Home at last.");
        click("nextPage");
        QCOMPARE(textOn("starsEarned"), "8/15");
        click("toMap");
        QCOMPARE(textOn("stopName"), "Side");
    }

    void eachPlayerHasTheirOwnStars() {
        const Home home;
        putPackFolder(questInfo(), questLevels());
        const Program program;
        openMap();
        click("start");
        walkToExit();
        click("home");
        QCOMPARE(textOn("stopName"), "B");
        click("seat1");
        click("newProfile");
        type("name", "Bea");
        answer("accept");
        answer("accept");
        QCOMPARE(shown<QWidget>("seat1").accessibleName(), "Bea");
        QCOMPARE(campaign().tally().stars, 0);
        click("seat1");
        clickItem("profiles", "Player 1  ·  ★ 2");
        answer("accept");
        QCOMPARE(campaign().tally().stars, 2);
    }

    void aLevelForTwoTakesAFriendOrABotOrIsSkipped() {
        const Home home;
        putPackFolder({.name = "Quest", .play = PlayStyle::Campaign}, {hallway("Pair", 3, 2), hallway("After")});
        const Program program;
        openMap();
        QVERIFY(textOn("obstacle").startsWith("It takes 2 players."));
        click("skip");
        QCOMPARE(textOn("stopName"), "After");
        QVERIFY(campaign().stop(1).isOpen);
        clickStop(0);
        click("bot");
        click("start");
        QVERIFY(feed().setup().bots[seat2].has_value());
        passTicks(usualCountdownTicks + 1);
        press(Qt::Key_Escape);
        click("home");
        press(static_cast<Qt::Key>(program.devices.bindings().key({seat2, Action::Secondary}).symbol));
        click("start");
        QCOMPARE(feed().setup().people(), firstSeats(2));
    }

    void aHostGoesOnWithTheCampaignAndComesBackToItsMap() {
        const Home home;
        putPackFolder(questInfo(), questLevels());
        const Program program;
        openMap();
        click("host");
        type("name", "Ann");
        click("accept");
        shown<LobbyPage>();
        click("start");
        walkToExitOnServer();
        QCOMPARE(feed().setup().levelCount(), 2);
        playToPanel();
        click("home");
        QCOMPARE(textOn("stopName"), "B");
        QTRY_VERIFY(Profiles().bestRun(ProfileId::First, digestOf(hallway("A"), catalog())).has_value());
    }

    void aGuestGetsTheClearWithoutHavingThePack() {
        const Home home;
        const MatchSetup setup{
            .levels = {hallway("A")}, .countdownTicks = 0, .playthrough = Playthrough{"id:quest", true}};
        const auto server =
            must(net::Server::open(catalog(), {.setup = setup, .address = QHostAddress::LocalHost, .port = 0}));
        net::Client host(catalog());
        host.join({.address = "127.0.0.1", .port = server->port(), .hostToken = server->hostToken()});
        const Program program;
        click("join");
        type("name", "Bob");
        type("address", "127.0.0.1:" + QString::number(server->port()));
        click("enter");
        shown<LobbyPage>();
        QTRY_VERIFY(host.isHost());
        host.start();
        walkToExitOnServer();
        const Playlist later = must(readPlaylist(putPackFolder(questInfo(), questLevels())));
        QCOMPARE(Campaign(later, must(PackProgress::load())).tally().stars, 2);
    }

    void aGamepadWalksTheMap() {
        const Home home;
        putPackFolder(questInfo(), questLevels());
        Program program;
        VirtualPad pad(program.devices.gamepads());
        openMap();
        pad.tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        QCOMPARE(textOn("stopName"), "B");
        pad.tap(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
        QCOMPARE(shown<QWidget>("world").accessibleName(), "Caves");
        pad.tap(SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
        const WorldPlan& plan = shown<MapView>().plan();
        const bool isAbove = plan.spot(1).place.y() < plan.spot(0).place.y();
        pad.tap(isAbove ? SDL_CONTROLLER_BUTTON_DPAD_UP : SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        QCOMPARE(textOn("stopName"), "Side");
        pad.tap(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        QCOMPARE(feed().level().name, "A");
    }

    void noTwoStopsOfARandomCampaignTouchAndEachStandsOnLand() {
        const Home home;
        Random random(30);
        PackInfo info{.name = "Quest", .play = PlayStyle::Campaign};
        std::vector<Level> levels;
        for (int number = 0; number < 150; ++number) {
            const QString name = 'L' + QString::number(number);
            levels.push_back(random.chance(1, 9) ? smallMaze("1", name.toStdString()) : hallway(name.toStdString()));
            if (random.chance(1, 8)) {
                info.storyline.worlds.push_back({.first = listedAs(name)});
            }
            if (random.chance(2, 5)) {
                info.storyline.optional.push_back(listedAs(name));
            }
        }
        const Playlist playlist = must(readPlaylist(putPackFolder(info, levels)));
        const Campaign all(playlist, {});
        for (int world = 0; world < std::ssize(all.worlds()); ++world) {
            const WorldPlan plan(playlist, all, world);
            for (int stop = plan.begin; plan.has(stop); ++stop) {
                const QPointF place = plan.spot(stop).place;
                QCOMPARE(plan.ground.valueOr({qFloor(place.x()), qFloor(place.y())}, 0),
                         plan.game->info().schema.floor);
                QCOMPARE(plan.wayBetween(stop, plan.begin).currentPosition(), plan.spot(plan.begin).place);
                for (int other = plan.begin; other < stop; ++other) {
                    QVERIFY(QLineF(place, plan.spot(other).place).length() > 2.5);
                }
            }
        }
    }

    void aDesignerMakesWorldsByPointingAndClicking() {
        const Home home;
        Library library(catalog());
        const QString path = must(createPack(library, {.name = "Quest"}, questLevels()));
        const Program program;
        editPackFromShelf("Quest");
        QTest::keyClick(&shown<QComboBox>("packPlay"), Qt::Key_Down);
        selectInPack("C");
        click("beginWorld");
        type("worldName", "Caves");
        QTest::keyClicks(&shown<QPlainTextEdit>("worldStory"), "Down you go.");
        answer("accept");
        selectInPack("Side");
        click("optional");
        click("editWorld");
        type("worldName", "Hills");
        answer("accept");
        click("story");
        QTest::keyClicks(&shown<QPlainTextEdit>("ending"), "Home at last.");
        answer("accept");

        library.refresh();
        const PackEntry& pack = *library.findPack(path);
        QCOMPARE(outlineOfCampaign(pack), "Hills: A (Side) B | Caves: C D");
        QCOMPARE(shown<LevelStrip>().cardAt(3).worldName, "Caves");
        QVERIFY(shown<LevelStrip>().cardAt(1).isOptional);
        const QString notes = translateAll(storylineNotes({}, pack.info.storyline, pack)).join('\n');
        for (const char* note : {"New world: Caves", "Now optional: Side", "Home at last."}) {
            QVERIFY2(notes.contains(note), qPrintable(notes));
        }
    }
};

const GuiTest<CampaignTest> campaignTest;

} // namespace gridfire::test

#include "CampaignTest.moc"
