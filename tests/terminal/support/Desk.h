#pragma once

#include "app/terminal/Display.h"
#include "app/terminal/glyphs/GlyphFiles.h"
#include "gamecore/match/LocalFeed.h"
#include "gamecore/match/seating/TeamChoice.h"
#include "tests/support/Support.h"

namespace gridfire::test {

std::string rowOf(const terminal::Canvas& canvas, int row);
/// A line a row.
std::string textOn(const terminal::Canvas& canvas);

/// A Display with a local match in place of the network. Ann has seat 1, and time passes only in run and wait.
class Desk {
public:
    struct Options {
        int seats = 2;
        Size screen = terminal::usualScreen;
        terminal::Charset charset = terminal::Charset::Ascii;
        int countdownTicks = 0;
        int winsNeeded = 1;
        bool hasBots = false;
        bool staysInLobby = false;
        const char* mode = "";
        Seed seed = 0;
        Properties houseRules;
        SeatPlan seatPlan;
    };

    Desk(const Level& level, const Options& options);
    explicit Desk(const Level& level) : Desk(level, Options()) {}

    Desk& press(std::u32string_view keys);
    Desk& press(terminal::Key key) { return press({&key, 1}); }
    /// Ticks of the match. The second seat does `other` in the first of them.
    Desk& run(int ticks, const Input& other = {});
    /// Time in which no scene comes.
    Desk& wait(int ticks);
    void showLobby();

    std::string text();
    /// The three characters of a cell; "out" if it is not in view. The level has no coordinates, and does not scroll.
    std::string at(Cell cell);
    /// When it wants to draw again, from now.
    std::optional<int> nextWake();
    /// How many places have changed since the last call.
    int changes();

    /// Only Ann is played from here.
    class AnnsFeed final : public Feed {
    public:
        explicit AnnsFeed(Match match) : m_all(std::move(match), LocalFeed::Bots::MoveAtOnce) {}

        const Game& game() const override { return m_all.game(); }
        const MatchSetup& setup() const override { return m_all.setup(); }
        const Level& level() const override { return m_all.level(); }
        const MatchStatus& status() const override { return m_all.status(); }
        const Scene& scene() const override { return m_all.scene(); }
        std::optional<Seat> controlsOf(Seat seat) const override {
            return seat == seat1 ? std::optional(seat) : std::nullopt;
        }
        bool advance(const Inputs& inputs) override { return m_all.advance(inputs); }
        void proceed() override { m_all.proceed(); }
        bool canRetry() const override { return m_all.canRetry(); }
        void retry() override { m_all.retry(); }

    private:
        LocalFeed m_all;
    };

    const Game& game;
    terminal::Glyphs glyphs;
    AnnsFeed feed;
    net::Lobby lobby;
    terminal::Display display;
    int now = 0;

private:
    Size m_screen;
    ActionSet m_held;
};

} // namespace gridfire::test
