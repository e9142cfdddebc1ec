#include "gamecore/store/formats/atomic/AtomicFormat.h"

#include "gamecore/store/formats/battle/BattleDraft.h"
#include "gamecore/store/io/TextDecoding.h"

#include <QRegularExpression>

namespace gridfire {
namespace atomic {
namespace {

constexpr Size fieldSize{15, 11};
constexpr int maxPlayers = 10;
constexpr int fuseTicks = 120;
constexpr int maxCount = 999;

struct Powerup {
    /// It is null for the one that is any of the others.
    const char* item;
    /// How many the bricks hide, unless the scheme says. At -N there is one, but in N rounds out of ten there is none.
    int count;
    int bornWith = 0;
};

constexpr auto usualPowerups = std::to_array<Powerup>({{"bomb", 10},
                                                       {"range", 10},
                                                       {"curse", 10},
                                                       {"kick", 4},
                                                       {"skates", 8},
                                                       {"punch", 2},
                                                       {"throw", 2},
                                                       {"line", 1},
                                                       {"maxRange", -2},
                                                       {"detonator", 5},
                                                       {"bouncy", 1},
                                                       {"curse", -4},
                                                       {nullptr, -2}});

struct Start {
    Cell cell;
    int team = 0;
};

/// A line such as "-S,0,14,10,1".
struct Record {
    int line = 0;
    QList<QStringView> fields;

    [[noreturn]] void refuse(const Phrase& cause) const {
        throw FormatError(phrase("Store", "line %1: %2").arg(line).arg(cause));
    }

    QStringView text(qsizetype index) const {
        if (index >= fields.size()) {
            refuse(phrase("Store", "\"%1\" has too few values").arg(excerptOf(fields.front())));
        }
        return fields[index].left(fields[index].indexOf(u';')).trimmed();
    }

    int number(qsizetype index, int min, int max) const {
        const std::optional<long long> value = wholeNumberIn(text(index), min, max);
        if (!value) {
            refuse(phrase("Store", "value %1 must be a whole number from %2 to %3, not \"%4\"")
                       .arg(index)
                       .arg(min)
                       .arg(max)
                       .arg(excerptOf(text(index))));
        }
        return static_cast<int>(*value);
    }
};

class SchemeReader {
public:
    SchemeReader(const Source& source, const Game& game)
        : m_draft(game, source.stem(), {fieldSize.width + 2, fieldSize.height + 2}), m_seats(game.info().seats.max) {
        forEachLine(source.text, [this](QStringView line, int number) { readLine(line.trimmed(), number); });
        for (int y = 0; y < fieldSize.height; ++y) {
            if (!m_rows.contains(y)) {
                throw FormatError(phrase("Store", "the row \"-R,%1\" is missing").arg(y));
            }
        }
        placeStarts();
        thinBricks();
        handOutPowerups();
        m_draft.setNumber("fuseTicks", fuseTicks);
        for (const char* flag : {"scatter", "contagious", "moreCurses", "throwStuns", "secondKeyDetonates"}) {
            m_draft.setNumber(flag, 1);
        }
    }

    LoadedLevel finish() && { return std::move(m_draft).finish(); }

private:
    /// As in the game, a line of another kind is passed over.
    void readLine(QStringView line, int number) {
        constexpr qsizetype maxRecordLength = 1000;
        if (!line.startsWith(u'-')) {
            return;
        }
        const Record record{number, line.left(maxRecordLength).split(u',')};
        const QString kind = record.text(0).toString().toUpper();
        if (kind == "-N" && record.fields.size() > 1) {
            m_draft.setTexts(line.mid(line.indexOf(u',') + 1).toString(), {}, {});
        } else if (kind == "-B") {
            m_density = record.number(1, 0, 100);
        } else if (kind == "-R") {
            readRow(record);
        } else if (kind == "-S") {
            const bool hasTeam = record.fields.size() > 4 && !record.text(4).isEmpty();
            m_starts[record.number(1, 0, maxPlayers - 1)] = {
                {record.number(2, 0, fieldSize.width - 1) + 1, record.number(3, 0, fieldSize.height - 1) + 1},
                hasTeam ? record.number(4, -1, m_seats - 1) + 1 : 0};
        } else if (kind == "-P") {
            Powerup& powerup = m_powerups.at(record.number(1, 0, static_cast<int>(m_powerups.size()) - 1));
            powerup.bornWith = record.number(2, 0, maxCount);
            powerup.count = record.number(3, 0, 1) == 1 ? record.number(4, -maxCount, maxCount) : powerup.count;
            powerup.count = record.number(5, 0, 1) == 1 ? 0 : powerup.count;
        }
    }

    void readRow(const Record& record) {
        const int y = record.number(1, 0, fieldSize.height - 1);
        const QStringView cells = record.text(2);
        if (cells.size() != fieldSize.width) {
            record.refuse(
                phrase("Store", "the row has %1 cells, and must have %2").arg(cells.size()).arg(fieldSize.width));
        }
        if (!m_rows.insert(y).second) {
            record.refuse(phrase("Store", "the row \"-R,%1\" is there twice").arg(y));
        }
        for (int x = 0; x < fieldSize.width; ++x) {
            const qsizetype kind = QStringView(u"#:.").indexOf(cells[x]);
            if (kind < 0) {
                record.refuse(phrase("Store", "%1 has no cell \"%2\"").arg("Atomic Bomberman").arg(QString(cells[x])));
            }
            m_draft.level.terrain[{x + 1, y + 1}] =
                std::array{BattleDraft::wall, BattleDraft::box, BattleDraft::floor}.at(kind);
        }
    }

    /// The game clears the bricks under and beside each player.
    void placeStarts() {
        Grid<char>& terrain = m_draft.level.terrain;
        for (const auto& [player, start] : m_starts) {
            if (player >= m_seats) {
                m_draft.warn(
                    phrase("Store", "Gridfire seats %1 players, so the starts of any more are left out").arg(m_seats));
                break;
            }
            if (std::exchange(terrain[start.cell], BattleDraft::floor) == BattleDraft::wall) {
                m_draft.warn(phrase("Store", "the wall under a start is cleared away"));
            }
            for (const Direction direction : allDirections) {
                char& beside = terrain[start.cell.next(direction)];
                beside = beside == BattleDraft::box ? BattleDraft::floor : beside;
            }
            m_draft.addStart(start.cell, player + 1, start.team);
        }
    }

    void thinBricks() {
        if (m_density == 100) {
            return;
        }
        Grid<char>& terrain = m_draft.level.terrain;
        for (const Cell cell : terrain.cells()) {
            terrain[cell] = terrain[cell] == BattleDraft::box ? BattleDraft::maybeBox : terrain[cell];
        }
        m_draft.setNumber("maybeChance", m_density);
    }

    void handOutPowerups() {
        Weights tenths;
        int surprises = 0;
        for (const Powerup& powerup : m_powerups) {
            const int share = powerup.count < 0 ? std::max(10 + powerup.count, 0) : 10 * powerup.count;
            if (powerup.item == nullptr) {
                surprises = share;
                continue;
            }
            tenths[powerup.item] += share;
            if (&powerup > &m_powerups[1]) {
                m_draft.addToKit(powerup.item, std::min(powerup.bornWith, 1));
            }
        }
        m_draft.setNumber("startBombs", 1 + m_powerups[0].bornWith);
        m_draft.setNumber("startRange", 2 + m_powerups[1].bornWith);
        if (m_powerups.back().bornWith > 0) {
            m_draft.warn(phrase("Store", "players do not start with a random item, as they do in Atomic Bomberman"));
        }
        // Gridfire draws each hidden item at random anyway, so the random ones are shared out among the rest.
        std::erase_if(tenths, [](const auto& entry) { return entry.second == 0; });
        if (tenths.empty() && surprises > 0) {
            for (const Powerup& powerup : std::span(usualPowerups).first(usualPowerups.size() - 1)) {
                tenths[powerup.item] = 0;
            }
        }
        for (int left = static_cast<int>(tenths.size()); int& share : tenths | std::views::values) {
            const int part = surprises / left--;
            share += part;
            surprises -= part;
        }
        m_draft.hideItemsByCount(tenths);
    }

    BattleDraft m_draft;
    int m_seats;
    int m_density = 100;
    std::set<int> m_rows;
    /// They are by the player's number, from 0, and their cells count the border.
    std::map<int, Start> m_starts;
    std::array<Powerup, usualPowerups.size()> m_powerups = usualPowerups;
};

} // namespace
} // namespace atomic

Confidence AtomicFormat::recognise(const Source& source, const Legend& legend) const {
    static const QRegularExpression row(R"(^[ \t]*-R *, *\d+ *,)", QRegularExpression::MultilineOption);
    static const QRegularExpression setting(R"(^[ \t]*-[VNBSP] *,)", QRegularExpression::MultilineOption);
    // Its rows could be a plain grid as well, and a legend for its bricks says that they are one.
    if (source.syntax != Source::Syntax::Text || legend.gridLines || legend.contains(":")) {
        return Confidence::None;
    }
    const int signs = (source.text.contains(row) ? 1 : 0) + (source.text.contains(setting) ? 1 : 0) +
                      (source.hasEnding("sch") ? 1 : 0);
    return signs >= 2 ? Confidence::Certain : Confidence::None;
}

LevelFormat::Reading AtomicFormat::read(const Source& source, const Catalog& /*catalog*/,
                                        const Legend& /*legend*/) const {
    return atomic::SchemeReader(source, *game()).finish();
}

} // namespace gridfire
