#include "tests/terminal/support/Desk.h"

namespace gridfire::test {
namespace {

constexpr auto annsComputer = static_cast<net::ComputerId>(1);
constexpr std::array names{"Ann", "Bob", "Cy",  "Dee", "Eve", "Fay", "Gus", "Hal",
                           "Ida", "Jo",  "Kit", "Lou", "Max", "Ned", "Oz",  "Pat"};

Match matchOn(const Level& level, const Desk::Options& options) {
    MatchSetup setup{.levels = {level}, .rules = firstTo(options.winsNeeded), .countdownTicks = options.countdownTicks};
    setup.rules.format = options.mode;
    setup.seed = options.seed;
    setup.seat(options.hasBots ? 1 : options.seats, options.hasBots ? options.seats - 1 : 0);
    setup.rules.options.insert(options.houseRules.begin(), options.houseRules.end());
    for (const Seat seat : setup.people()) {
        setup.names[seat] = names.at(indexOf(seat));
    }
    must(options.seatPlan.applyTo(setup, catalog().gameOf(level).info()));
    return must(Match::create(catalog().gameOf(level), std::move(setup)));
}

} // namespace

std::string rowOf(const terminal::Canvas& canvas, int row) {
    std::u32string text;
    for (int column = 0; column < canvas.size().width; ++column) {
        std::ranges::copy_if(canvas.at({column, row}).letter, std::back_inserter(text),
                             [](char32_t character) { return character != 0; });
    }
    return QString::fromStdU32String(text).toStdString();
}

std::string textOn(const terminal::Canvas& canvas) {
    std::string text;
    for (int row = 0; row < canvas.size().height; ++row) {
        text += rowOf(canvas, row) + '\n';
    }
    return text;
}

Desk::Desk(const Level& level, const Options& options)
    : game(catalog().gameOf(level)), glyphs(must(terminal::loadGlyphs(game.info(), options.charset))),
      feed(matchOn(level, options)), lobby{.hasTeams = level.game == "squads",
                                           .hasFreeTeams = level.game == "arena" && feed.terms().hasRivals,
                                           .capacity = game.seatsOn(level),
                                           .rules = feed.setup().rules},
      display(game.info(), glyphs, options.charset), m_screen(options.screen) {
    const std::array teams{"owls", "foxes", "newts", "moles"};
    for (const Seat seat : feed.setup().seats) {
        const int team = options.seatPlan.teams.empty() ? game.teamOf(level, seat) : feed.setup().teams[seat];
        lobby.players.push_back({.seat = seat,
                                 .name = names.at(indexOf(seat)),
                                 .team = team,
                                 .teamName = lobby.hasTeams ? teams.at(team - 1) : "",
                                 .computer = static_cast<net::ComputerId>(numberOf(seat)),
                                 .handicap = feed.setup().handicaps[seat]});
    }
    display.resize(options.screen);
    showLobby();
    if (!options.staysInLobby) {
        display.beginMatch(feed, now);
    }
}

void Desk::showLobby() {
    display.setLobby(lobby, annsComputer, now);
}

Desk& Desk::press(std::u32string_view keys) {
    for (const terminal::Key key : keys) {
        display.press(key, now);
    }
    return *this;
}

Desk& Desk::run(int ticks, const Input& other) {
    for (int tick = 0; tick < ticks; ++tick) {
        const std::optional<terminal::Request> request = display.outbox().take(++now);
        if (request == terminal::Request(terminal::Retry())) {
            feed.retry();
            display.match()->takeIn(true, now);
            continue;
        }
        Inputs inputs;
        inputs[seat1] = request ? std::get<Input>(*request) : Input{m_held};
        inputs[seat2] = tick == 0 ? other : Input();
        m_held = inputs[seat1].held;
        const bool isNewScene = feed.advance(inputs);
        display.match()->takeIn(isNewScene, now);
        display.draw(now);
    }
    return *this;
}

Desk& Desk::wait(int ticks) {
    now += ticks;
    return *this;
}

std::string Desk::text() {
    display.draw(now);
    return textOn(display.canvas());
}

std::string Desk::at(Cell cell) {
    display.draw(now);
    const auto footerRows =
        1 + static_cast<int>(linesOf(display.match()->hints(), terminal::usualScreen.width - 2).size());
    const terminal::Area board =
        terminal::Layout::of(m_screen, feed.scene().terrain.size(), glyphs.hasCoordinates(), footerRows).board;
    return toQString(rowOf(display.canvas(), board.y + cell.y))
        .mid(board.x + (cell.x * terminal::columnsPerCell), terminal::columnsPerCell)
        .toStdString();
}

std::optional<int> Desk::nextWake() {
    const std::optional<int> next = display.draw(now);
    return next ? std::optional(*next - now) : std::nullopt;
}

int Desk::changes() {
    display.draw(now);
    return static_cast<int>(display.canvas().takeChanges().places.size());
}

} // namespace gridfire::test
