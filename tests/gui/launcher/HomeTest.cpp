#include "app/desktop/home/FrontPage.h"
#include "app/desktop/matches/FriendlyDate.h"
#include "app/desktop/setup/SetupPage.h"
#include "gamecore/store/io/Settings.h"
#include "tests/gui/launcher/Shelved.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/VirtualPad.h"

#include <QAbstractItemView>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gridfire::test {

class HomeTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static QString focused() {
        return QApplication::focusWidget() != nullptr ? QApplication::focusWidget()->objectName() : QString();
    }

private Q_SLOTS:
    void aFirstGameIsTwoClicksAway() {
        const Home home;
        const Program program;
        click("play");
        click("start");
        QCOMPARE(feed().level().name, "Pillar Garden");
    }

    void theLibraryIsNotReadBeforeTheFirstFrame() {
        const Home home;
        Surroundings surroundings;
        Launcher launcher(Library(catalog()), surroundings.context());
        const LiveLibrary& library = launcher.findChild<FrontPage*>()->library();
        QCoreApplication::processEvents();
        QVERIFY(!library.hasStarted());
        launcher.show();
        QTRY_VERIFY(library.isLoaded());
    }

    void campaignsAreThePacksThatSaySoAndTheCooperativeBuiltInOnes() {
        const Home home;
        shelve({.name = "Journey", .play = PlayStyle::Campaign}, {"A"});
        shelve({.name = "Party"}, {"A"});
        const Program program;
        click("campaigns");
        QTRY_COMPARE(cardNames("packs").mid(1),
                     (QStringList{"The Mirror Keeper", "Tank Mazes", "Dungeon Rooms", "Journey"}));
        click("battles");
        QCOMPARE(cardNames("packs"), (QStringList{"Arena Classics", "Laser Openings", "Harbour Squads", "Party"}));
        click("myPacks");
        QCOMPARE(cardNames("packs"), (QStringList{"Journey", "Party"}));
    }

    void aPackThatIsUnderWayIsOfferedAndShowsItsProgress() {
        const Home home;
        const QString path = shelve({.name = "Journey", .play = PlayStyle::Campaign}, {"A", "B"});
        Library library(catalog());
        library.refresh();
        const PackEntry& pack = *library.findPack(path);
        must(PackProgress::record(progressKeyOf(pack), std::array{pack.levels.front().digest}, LevelMark::Won));
        const Program program;
        shown<QAbstractButton>("continue");
        QCOMPARE(shown<QWidget>("spotlight").accessibleName(), "Journey");
        QCOMPARE(cardNamed("packs", "Journey").count, "1 of 2 won");
        openPackPage("Journey");
        QCOMPARE(marksOf(cardNamed("levels", "A")), (QStringList{"1", "Won"}));
        click("continue");
        shown<QAbstractButton>("start");
    }

    void aNewPackIsShownOnTheShelfAndOpensInTheEditor() {
        const Home home;
        Program program;
        click("newPack");
        type("packName", "Trip");
        answer("accept");
        shown<EditorWindow>();
        activate(program.launcher);
        QCOMPARE(placeTitle(), "Trip");
    }

    void theArrowsLeadFromTheFirstButtonToTheShelfAndEscLeadsBack() {
        const Home home;
        const Program program;
        cardNamed("packs", "Arena Classics");
        QCOMPARE(focused(), "campaign");
        press(Qt::Key_Down);
        QVERIFY(focused().startsWith("game."));
        press(Qt::Key_Down);
        QCOMPARE(focused(), "packs");
        press(Qt::Key_Right);
        press(Qt::Key_Return);
        QCOMPARE(placeTitle(), "Laser Openings");
        QCOMPARE(focused(), "playPack");
        press(Qt::Key_Escape);
        QCOMPARE(focused(), "packs");
        press(Qt::Key_Up);
        QVERIFY(focused() != "packs");
    }

    void aGamepadWorksACardsMenu() {
        const Home home;
        Program program;
        VirtualPad pad(program.devices.gamepads());
        levelsInGallery();
        pad.tap(SDL_CONTROLLER_BUTTON_Y);
        pad.tap(SDL_CONTROLLER_BUTTON_B);
        QCOMPARE(QApplication::activePopupWidget(), nullptr);
        // Past Play, Host and Edit a copy, to Duplicate.
        for (const auto button :
             {SDL_CONTROLLER_BUTTON_Y, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
              SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A}) {
            pad.tap(button);
        }
        QTRY_COMPARE(levelsInGallery().front(), "Pillar Garden (2)");
    }

    void thePackThatWasBeingComposedMovesToTheShelf() {
        const Home home;
        UserSettings().setValue("pack/name", "Trip");
        UserSettings().setValue("pack/levels", QStringList{install(arenaLevel({"1.2"}, "Yard"))});
        const Program program;
        waitForNews("\"Trip\", is now on the shelf, under My packs");
        click("myPacks");
        clickItem("packs", "Trip");
        QCOMPARE(levelsInGallery(), QStringList{"Yard"});
    }

    void theWindowRemembersItsSize() {
        const Home home;
        {
            Program program;
            program.launcher.resize(1000, 600);
            program.launcher.close();
        }
        Surroundings surroundings;
        QCOMPARE(Launcher(Library(catalog()), surroundings.context()).height(), 600);
    }

    void everyFigureOfEveryPosterExists() {
        const QJsonObject posters = QJsonDocument::fromJson(contentOf(":/resources/posters.json")).object();
        QVERIFY(posters.contains("quick"));
        for (const QString& name : posters.keys()) {
            const QJsonObject poster = posters[name].toObject();
            const Game* game = catalog().find(poster["game"].toString(name).toStdString());
            QVERIFY2(game != nullptr || name == "anyGame", qPrintable(name));
            for (const auto& value : game != nullptr ? poster["figures"].toArray() : QJsonArray()) {
                const QJsonObject figure = value.toObject();
                const Clip& clip = Theme::of(*game).clip(figure["look"].toString("player").toStdString(),
                                                         figure["pose"].toString("idle").toStdString());
                QVERIFY2(clip.frameCount() > 0, qPrintable(name + ' ' + figure["look"].toString()));
                QVERIFY(!figure.contains("icon") ||
                        QFile::exists(":/resources/icons/" + figure["icon"].toString() + ".svg"));
            }
        }
    }

    void theOlderADateTheLessExactlyItIsGiven() {
        const QDateTime now(QDate(2026, 3, 12), QTime(18, 30));
        QCOMPARE(friendlyDate(now.addSecs(-20), now), "Just now");
        QVERIFY(friendlyDate(now.addSecs(-330), now).startsWith("5 minute"));
        QCOMPARE(friendlyDate(now.addSecs(-7200), now), "Today, 16:30");
        QCOMPARE(friendlyDate(now.addDays(-1), now), "Yesterday, 18:30");
        QCOMPARE(friendlyDate(now.addDays(-3), now), "Monday, 18:30");
        QCOMPARE(friendlyDate(now.addDays(-9), now), "3 March 2026");
        QCOMPARE(friendlyDate(now.addDays(2), now), "14 March 2026");
    }

    void theLaterSeatsHaveCardsOfControlsToo() {
        const Home home;
        const Program program;
        click("settings");
        click("gamepad");
        QCOMPARE(findShown<QAbstractButton>("bind.8.0"), nullptr);
        click("laterSeats");
        click("bind.8.0");
        press(Qt::Key_T);
        QCOMPARE(shown<QAbstractButton>("bind.8.0").text(), "T");
    }
};

const GuiTest<HomeTest> homeTest;

} // namespace gridfire::test

#include "HomeTest.moc"
