#include "app/terminal/Display.h"

#include "app/terminal/pages/MissionLines.h"
#include "gamecore/match/seating/TeamChoice.h"
#include "gamecore/net/Limits.h"
#include "gamecore/present/Heroes.h"

namespace gridfire::terminal {
namespace {

constexpr int maxChatRows = 3;
constexpr int delayStep = 10;

} // namespace

Display::Display(const GameInfo& game, const Glyphs& glyphs, Charset charset)
    : m_context(std::make_unique<PageContext>(PageContext{game, glyphs})), m_canvas(charset) {}

void Display::changeGame(const GameInfo& game, const Glyphs& glyphs) {
    endMatch();
    m_context = std::make_unique<PageContext>(PageContext{game, glyphs});
}

void Display::resize(Size screen) {
    m_screen = screen;
    m_needsLayout = true;
}

void Display::setLobby(const net::Lobby& lobby, net::ComputerId computer, int now) {
    if (m_match) {
        m_match->keepTime(now);
    }
    const auto ownTeam = [this] { return m_context->ownPlayer() != nullptr ? m_context->ownPlayer()->team : 0; };
    const int teamBefore = ownTeam();
    const bool couldChangeTeam = m_context->mayChangeTeam();
    const bool couldChangeHero = m_context->mayChangeHero();
    m_context->lobby = lobby;
    m_context->computer = computer;
    m_askedTeam = ownTeam() == teamBefore ? m_askedTeam : 0;
    m_needsLayout =
        m_needsLayout ||
        (!m_match && (couldChangeTeam != m_context->mayChangeTeam() || couldChangeHero != m_context->mayChangeHero()));
    m_isStale = true;
}

void Display::setLines(std::vector<net::LineQuality> lines) {
    // A delay wavers all the time, and the screen is to keep still.
    for (net::LineQuality& line : lines) {
        line.milliseconds = (line.milliseconds + (delayStep / 2)) / delayStep * delayStep;
    }
    m_isStale = m_isStale || lines != m_context->lines;
    m_context->lines = std::move(lines);
}

void Display::setWaiting(const Waiting& waiting) {
    m_waiting = waiting;
    m_isStale = true;
}

void Display::note(const Phrase& line) {
    m_chat.push_back(translateSentence(line));
    m_chat = m_chat.last(std::min<qsizetype>(m_chat.size(), maxChatRows));
    m_isStale = true;
}

void Display::warn(const Phrase& warning) {
    const QString text = translateSentence(warning);
    m_isStale = std::exchange(m_warning, text) != text || m_isStale;
}

void Display::beginMatch(const Feed& feed, int now) {
    m_match.emplace(*m_context, feed, m_outbox, now);
    // Whoever fills the level never sees the lobby, and its advice.
    if (!m_context->game.isTurnBased() && m_match->isPlaying()) {
        note(adviceOnSteering());
    }
    setMode(m_mode == Mode::Typing ? m_mode : Mode::Usual);
    m_needsLayout = true;
}

void Display::endMatch() {
    m_match.reset();
    setMode(m_mode == Mode::Typing ? m_mode : Mode::Usual);
    m_needsLayout = true;
}

void Display::setMode(Mode mode) {
    m_needsLayout = m_needsLayout || (m_mode == Mode::Help) != (mode == Mode::Help);
    m_mode = mode;
    m_isStale = true;
}

void Display::press(Key key, int now) {
    const Key meant = commandOf(key);
    const std::optional<Direction> way = directionOf(meant);
    if (m_mode == Mode::Typing && !directionOf(key) && key != key::centre) {
        type(key);
    } else if (m_mode == Mode::Help && way) {
        m_helpTop += deltaY(*way) + (deltaX(*way) * (m_chatArea.y - 2));
        m_isStale = true;
    } else if (m_mode == Mode::AskingToResign || m_mode == Mode::AskingToQuit) {
        m_wantsToQuit = m_mode == Mode::AskingToQuit && (meant == key::yes || meant == key::quit);
        if (m_mode == Mode::AskingToResign && meant == key::yes) {
            m_outbox.add(Input{.quits = true});
        }
        setMode(Mode::Usual);
    } else if (m_mode == Mode::Help && meant != key::quit) {
        setMode(Mode::Usual);
    } else {
        command(meant, now);
    }
}

void Display::type(Key key) {
    if (key == key::enter || key == key::escape) {
        if (key == key::enter && !m_typed.trimmed().isEmpty()) {
            m_outbox.add(Said{m_typed.toStdString()});
        }
        m_typed.clear();
        setMode(Mode::Usual);
    } else if (key == key::backspace) {
        m_typed.chop(!m_typed.isEmpty() && m_typed.back().isLowSurrogate() ? 2 : 1);
    } else if (QChar::isPrint(key) && m_typed.size() < net::maxChatLength) {
        m_typed += QString::fromUcs4(&key, 1);
    }
    m_isStale = true;
}

void Display::command(Key key, int now) {
    // Only a board game leaves time for a question, and has so much to lose.
    const bool asks = m_match && m_match->isPlaying() && m_context->game.isTurnBased() && !isTooSmall();
    if (key == key::quit) {
        m_wantsToQuit = !asks;
        setMode(asks ? Mode::AskingToQuit : Mode::Usual);
    } else if (key == key::chat && !isTooSmall()) {
        setMode(Mode::Typing);
    } else if (key == key::help && !isTooSmall()) {
        m_helpTop = 0;
        setMode(Mode::Help);
    } else if (key == key::retry && m_match && m_match->canRetry()) {
        m_outbox.add(Retry());
    } else if (key == key::resign && (asks || (m_match && m_match->isMission() && m_match->isPlaying()))) {
        setMode(Mode::AskingToResign);
    } else if (m_match) {
        m_match->press(key, now);
    } else if (key == key::ready && m_context->ownPlayer() != nullptr) {
        m_outbox.add(Readiness{!m_context->ownPlayer()->isReady});
    } else if ((key == key::left || key == key::right) && m_context->mayChangeTeam()) {
        askForTeam(key == key::right ? 1 : -1);
    } else if ((key == key::left || key == key::right) && m_context->mayChangeHero()) {
        if (const Keyword* next = heroBeside(m_context->game, m_context->ownHero()->id, key == key::right ? 1 : -1)) {
            m_outbox.add(HeroChange{next->id});
        }
    }
}

void Display::askForTeam(int step) {
    const int count = teamCountOf(m_context->game);
    const int from = m_askedTeam > 0 ? m_askedTeam : m_context->ownPlayer()->team;
    m_askedTeam = ((from - 1 + step + count) % count) + 1;
    m_outbox.add(TeamChange{m_askedTeam});
}

bool Display::isTooSmall() const {
    return m_screen.width < minScreen.width || m_screen.height < minScreen.height;
}

Hints Display::pageHints() const {
    if (m_mode == Mode::Help) {
        return {hintForArrows(phrase("Terminal", "Scroll")), hintFor(key::escape, phrase("Terminal", "Back")),
                hintFor(key::quit, phrase("Terminal", "Quit"))};
    }
    return m_match ? m_match->hints() : hintsForLobby(*m_context);
}

void Display::layOut() {
    Size size{std::min(m_screen.width, usualScreen.width), std::min(m_screen.height, usualScreen.height)};
    if (isTooSmall()) {
        m_canvas.reset(size);
        const Phrase plea = phrase("Terminal", "The terminal is too small: it needs %1×%2.");
        Lines lines = paragraph(translate(plea.arg(minScreen.width).arg(minScreen.height)), size.width, style::strong);
        append(lines, linesOf({hintFor(key::quit, phrase("Terminal", "Quit"))}, size.width));
        m_canvas.write({0, 0, size.width, size.height}, lines);
        return;
    }
    const auto keyRows = static_cast<int>(linesOf(pageHints(), size.width - 2).size());
    const int chatRows = m_match || m_mode == Mode::Help ? 1 : maxChatRows;
    if (m_match && m_mode != Mode::Help) {
        const Layout layout = Layout::of(m_screen, m_level, m_context->glyphs.hasCoordinates(), chatRows + keyRows);
        m_match->place(layout);
        size = layout.size;
    }
    m_canvas.reset(size);
    m_keysArea = {1, size.height - keyRows, size.width - 2, keyRows};
    m_chatArea = {1, m_keysArea.y - chatRows, size.width - 2, chatRows};
}

void Display::drawHelp() {
    const Area area{1, 2, m_canvas.size().width - 2, m_chatArea.y - 2};
    const Briefing briefing = m_match ? m_match->briefing() : Briefing{.goal = m_context->game.goal};
    Lines opening = briefingLines(briefing, area.width);
    if (const Lines build = m_match ? m_match->ownBuild(area.width) : Lines(); !build.empty()) {
        opening.emplace_back();
        append(opening, build);
    }
    append(opening, delaysOf(*m_context, area.width));
    const Lines lines = guideOf(*m_context, std::move(opening), area.width);
    const int lastTop = std::max(static_cast<int>(lines.size()) - area.height, 0);
    m_helpTop = std::clamp(m_helpTop, 0, lastTop);
    drawTitle(m_canvas, translate(phrase("Terminal", "%1 · Help").arg(m_context->game.title)),
              m_helpTop < lastTop ? translate(phrase("Terminal", "More below")) : QString(), false);
    m_canvas.write(area, Lines(lines.begin() + m_helpTop, lines.end()));
}

void Display::drawFooter() {
    Lines lines;
    for (const QString& line : m_chat) {
        append(lines, paragraph(m_chatArea.height > 1 ? line : fitted(line, m_chatArea.width), m_chatArea.width));
    }
    Hints hints = pageHints();
    m_canvas.cursor.reset();
    if (m_mode == Mode::Typing) {
        const QString prompt = translate(phrase("Terminal", "Say:")) + ' ';
        QString tail = m_typed;
        while (!tail.isEmpty() && widthOf(prompt + tail) >= m_chatArea.width) {
            tail.remove(0, tail.front().isHighSurrogate() ? 2 : 1);
        }
        lines.push_back({{prompt, style::key}, {tail}});
        m_canvas.cursor = Cell{m_chatArea.x + widthOf(lines.back()), m_chatArea.bottom() - 1};
        hints = {hintFor(key::enter, phrase("Terminal", "Send")), hintFor(key::escape, phrase("Terminal", "Cancel"))};
    } else if (m_mode == Mode::AskingToResign || m_mode == Mode::AskingToQuit) {
        const Phrase resigning = m_match && m_match->isMission()
                                     ? phrase("Terminal", "Give up this try? The next begins when all are out.")
                                     : phrase("Terminal", "Resign the game?");
        const Phrase question =
            m_mode == Mode::AskingToQuit ? phrase("Terminal", "Quit, and give the game up?") : resigning;
        lines.push_back({{' ' + translate(question) + ' ', style::alert}});
        hints = {hintFor(key::yes, phrase("Terminal", "Yes")), hintFor(key::escape, phrase("Terminal", "No"))};
    }
    Lines keys = linesOf(hints, m_keysArea.width);
    if (!m_warning.isEmpty()) {
        // It covers neither what is being typed nor a question.
        const Line warning{{' ' + m_warning + ' ', style::alert}};
        if (m_mode == Mode::Usual || m_mode == Mode::Help) {
            lines.push_back(warning);
        } else {
            keys.front().push_back({"  "});
            append(keys.front(), warning);
        }
    }
    lines.insert(lines.begin(), m_chatArea.height, {});
    m_canvas.write(m_chatArea, Lines(lines.end() - m_chatArea.height, lines.end()));
    m_canvas.write(m_keysArea, keys);
}

std::optional<int> Display::draw(int now) {
    if (m_match && std::exchange(m_level, m_match->levelSize()) != m_match->levelSize()) {
        m_needsLayout = true;
    }
    // Whoever sat out the last round has other keys in this one.
    if (m_match && std::exchange(m_hasCharacter, m_match->hasCharacter()) != m_match->hasCharacter()) {
        m_needsLayout = true;
    }
    if (std::exchange(m_needsLayout, false)) {
        layOut();
        m_isStale = true;
    }
    if (isTooSmall()) {
        return std::nullopt;
    }
    if (std::exchange(m_isStale, false)) {
        if (m_mode == Mode::Help) {
            drawHelp();
        } else if (m_match) {
            m_match->invalidate();
        } else {
            drawLobby(m_canvas, m_chatArea.y, *m_context, m_waiting);
        }
        drawFooter();
    }
    if (!m_match || m_mode == Mode::Help) {
        return std::nullopt;
    }
    const std::optional<int> next = m_match->draw(m_canvas, now);
    if (m_mode == Mode::Usual) {
        m_canvas.cursor = m_match->cursor();
    }
    return next;
}

} // namespace gridfire::terminal
