#pragma once

#include "app/terminal/input/Keys.h"
#include "app/terminal/screen/Canvas.h"

#include <QStringDecoder>

#include <memory>

struct screen;

namespace gridfire::terminal {

/// Returns the charset of the locale in the environment. Ask before Qt starts, which may choose another.
Charset charsetOfLocale();

/// The terminal on standard input and output, through ncurses. It is restored when this goes.
class Terminal {
public:
    /// Says why there is none that can show a game.
    static Result<std::unique_ptr<Terminal>> open(bool mayUseColour);
    ~Terminal();
    Q_DISABLE_COPY_MOVE(Terminal)

    Size size() const;
    /// Sends what has changed.
    void show(Canvas& canvas);
    /// Returns the keys that are waiting, or nothing at the end of input.
    std::optional<std::vector<Key>> readKeys();

    /// Hands the terminal back, until a canvas that has been reset is shown.
    static void release();

private:
    Terminal(screen* curses, bool mayUseColour);

    void begin(Size canvas) const;
    void put(Cell place, const Spot& spot) const;

    screen* m_screen;
    /// What ncurses took it to be, for a terminal that does not tell.
    Size m_firstSize;
    bool m_hasColour = false;
    bool m_hasOwnColours = false;
    std::optional<Cell> m_cursor;
    QStringDecoder m_decoder{QStringDecoder::Utf8};
};

} // namespace gridfire::terminal
