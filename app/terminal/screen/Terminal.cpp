#include "app/terminal/screen/Terminal.h"

#include <langinfo.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <clocale>

// Last, and without its macros, which take names such as erase and move.
#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <term.h>

namespace gridfire::terminal {
namespace {

/// After so long, an escape is the key itself and not the beginning of another's sequence.
constexpr int escapeMilliseconds = 40;
constexpr int endOfInput = 'D' - '@';
constexpr int richColours = 256;
/// So that a paste cannot hold up the match.
constexpr std::size_t maxKeysAtOnce = 256;

Result<> checkTerminal() {
    if (isatty(STDIN_FILENO) == 0) {
        return failure(phrase("Terminal", "standard input is not a terminal, and the game needs one"));
    }
    if (isatty(STDOUT_FILENO) == 0) {
        return failure(phrase("Terminal", "standard output is not a terminal, and the game needs one"));
    }
    int error = 0;
    bool canPlace = false;
    if (setupterm(nullptr, STDOUT_FILENO, &error) == OK) {
        canPlace = cursor_address != nullptr;
        del_curterm(cur_term);
    }
    if (!canPlace) {
        return failure(phrase("Terminal", "the terminal type \"%1\" is unknown or cannot show a game: set TERM to "
                                          "another, such as xterm-256color")
                           .arg(qEnvironmentVariable("TERM")));
    }
    return {};
}

/// After an escape that terminfo made nothing of. Terminals send their arrows in more ways than it lists, and the
/// letters of another sequence must not count as keys.
std::optional<Key> readSequence() {
    int code = wgetch(stdscr);
    if (code != '[' && code != 'O') {
        if (code != ERR) {
            ungetch(code);
        }
        return key::escape;
    }
    do {
        code = wgetch(stdscr);
    } while (code >= ' ' && code < '@');
    constexpr std::array arrows{key::up, key::down, key::right, key::left, key::centre};
    return code >= 'A' && code <= 'E' ? std::optional(arrows[code - 'A']) : std::nullopt;
}

/// ncurses asks for the application keypad, whose keys send ESC O and their own character plus 64. The terminfo of tmux
/// and screen lists none of them, and others list them as function keys, so they are all defined here.
void defineKeypad() {
    for (const char character : std::string_view("0123456789*+,-./\r")) {
        const std::string sequence = std::string("\x1bO") + static_cast<char>(character + 64);
        define_key(sequence.c_str(), 0);
        define_key(sequence.c_str(), character);
    }
}

std::optional<Key> specialKey(int code) {
    switch (code) {
    case KEY_UP:
        return key::up;
    case KEY_RIGHT:
        return key::right;
    case KEY_DOWN:
        return key::down;
    case KEY_LEFT:
        return key::left;
    case KEY_BEG:
    case KEY_B2:
        return key::centre;
    case KEY_ENTER:
    case '\r':
    case '\n':
        return key::enter;
    case KEY_BACKSPACE:
    case '\b':
        return key::backspace;
    case '\x1b':
        return readSequence();
    default:
        return std::nullopt;
    }
}

attr_t flagsOf(Attributes attributes) {
    constexpr std::array<attr_t, 4> flags{A_BOLD, A_DIM, A_UNDERLINE, A_REVERSE};
    attr_t all = A_NORMAL;
    for (const Attribute attribute : attributes) {
        all |= flags[static_cast<std::size_t>(attribute)];
    }
    return all;
}

} // namespace

Charset charsetOfLocale() {
    const bool isKnown = std::setlocale(LC_CTYPE, "") != nullptr;
    return isKnown && std::string_view(nl_langinfo(CODESET)) == "UTF-8" ? Charset::Unicode : Charset::Ascii;
}

Result<std::unique_ptr<Terminal>> Terminal::open(bool mayUseColour) {
    if (const Result<> checked = checkTerminal(); !checked) {
        return failure(checked.error());
    }
    SCREEN* curses = newterm(nullptr, stdout, stdin);
    if (curses == nullptr) {
        return failure(phrase("Terminal", "the terminal cannot be set up"));
    }
    return std::unique_ptr<Terminal>(new Terminal(curses, mayUseColour));
}

Terminal::Terminal(screen* curses, bool mayUseColour)
    : m_screen(curses), m_firstSize{COLS, LINES},
      m_hasColour(mayUseColour && has_colors() && start_color() == OK && COLORS > COLOR_WHITE),
      m_hasOwnColours(m_hasColour && use_default_colors() == OK) {
    cbreak();
    noecho();
    nodelay(stdscr, true);
    keypad(stdscr, true);
    defineKeypad();
    idcok(stdscr, false);
    set_escdelay(escapeMilliseconds);
    typeahead(-1);
    curs_set(0);
    leaveok(stdscr, true);
    // Ctrl-S lies under the stop key, and would freeze the picture.
    if (termios mode{}; tcgetattr(STDIN_FILENO, &mode) == 0) {
        mode.c_iflag &= ~static_cast<tcflag_t>(IXON);
        tcsetattr(STDIN_FILENO, TCSANOW, &mode);
        def_prog_mode();
    }
}

Terminal::~Terminal() {
    release();
    delscreen(m_screen);
}

void Terminal::release() {
    if (!isendwin()) {
        if (exit_ca_mode == nullptr) { // with no second screen to go back to, what follows would land on the board
            werase(stdscr);
            wrefresh(stdscr);
        }
        // Keys that were meant for the game are not to reach the shell.
        flushinp();
        endwin();
    }
}

Size Terminal::size() const {
    winsize window{};
    const bool isKnown = ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 && window.ws_row > 0;
    return isKnown ? Size{window.ws_col, window.ws_row} : m_firstSize;
}

void Terminal::begin(Size canvas) const {
    if (isendwin()) {
        werase(stdscr);
        wrefresh(stdscr);
    }
    // Each refresh reads through the blank part of the screen, so ncurses is told of no more than is used. The one
    // further column and row keep it from counting on a wrap where the terminal has none.
    const Size whole = size();
    resize_term(std::min(whole.height, canvas.height + 1), std::min(whole.width, canvas.width + 1));
    werase(stdscr);
    clearok(curscr, true);
}

void Terminal::put(Cell place, const Spot& spot) const {
    if (spot.letter.front() == 0) {
        return;
    }
    const auto numberOf = [&](Colour colour, int usual) {
        const int number = COLORS >= richColours && COLORS <= richColours * richColours ? colour.of256 : colour.of8;
        return number < 0 && !m_hasOwnColours ? usual : number;
    };
    const Style& style = spot.style;
    const bool isColoured = m_hasColour && (style.ink != Colour() || style.paper != Colour());
    const int pair = isColoured ? alloc_pair(numberOf(style.ink, COLOR_WHITE), numberOf(style.paper, COLOR_BLACK)) : 0;
    std::array<wchar_t, std::tuple_size_v<Letter> + 1> text{};
    std::ranges::transform(spot.letter, text.begin(), [](char32_t each) { return static_cast<wchar_t>(each); });
    cchar_t character{};
    setcchar(&character, text.data(), flagsOf(m_hasColour ? style.attributes : style.attributes | style.plain),
             static_cast<short>(std::max(pair, 0)), nullptr);
    mvwadd_wch(stdscr, place.y, place.x, &character);
}

void Terminal::show(Canvas& canvas) {
    Canvas::Changes changes = canvas.takeChanges();
    if (!changes.isReset && (isendwin() || (changes.places.empty() && canvas.cursor == m_cursor))) {
        return;
    }
    if (changes.isReset) {
        begin(canvas.size());
    }
    // A row at a time. Given two, ncurses finds that the row of a player who steps up or down has moved, scrolls it
    // there, and has to mend all the rows round it. No option turns that off.
    std::ranges::stable_sort(changes.places, {}, &Cell::y);
    for (std::optional<int> row; const Cell place : changes.places) {
        if (!changes.isReset && row && *row != place.y) {
            wrefresh(stdscr);
        }
        row = place.y;
        put(place, canvas.at(place));
    }
    if (canvas.cursor.has_value() != m_cursor.has_value()) {
        curs_set(canvas.cursor ? 1 : 0);
        leaveok(stdscr, !canvas.cursor);
    }
    m_cursor = canvas.cursor;
    if (m_cursor) {
        wmove(stdscr, m_cursor->y, m_cursor->x);
    }
    wrefresh(stdscr);
}

std::optional<std::vector<Key>> Terminal::readKeys() {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    if (poll(&input, 1, 0) > 0 && (input.revents & (POLLHUP | POLLERR | POLLNVAL)) != 0) {
        return std::nullopt;
    }
    std::vector<Key> keys;
    while (keys.size() < maxKeysAtOnce) {
        const int code = wgetch(stdscr);
        if (code == ERR) {
            break;
        }
        if (code == endOfInput) {
            return std::nullopt;
        }
        if (const std::optional<Key> special = specialKey(code)) {
            keys.push_back(*special);
        } else if (code >= ' ' && code < KEY_MIN) {
            const auto byte = static_cast<char>(code);
            const QString decoded = m_decoder.decode(QByteArrayView(&byte, 1));
            std::ranges::copy(decoded.toStdU32String(), std::back_inserter(keys));
        }
    }
    return keys;
}

} // namespace gridfire::terminal
