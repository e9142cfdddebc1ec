#include "gamecore/store/formats/xblast/XBlastLevel.h"

#include "gamecore/store/formats/ini/IniFile.h"
#include "gamecore/store/io/FormatError.h"
#include "gamecore/store/io/TextDecoding.h"

#include <QRegularExpression>

namespace gridfire::xblast {
namespace {

constexpr int maxPlayers = 6;
constexpr int usualFuseFrames = 64;

// These are the words that XBlast knows. The first of each list is its default.
constexpr QStringView virusWords = u"healthy bomb empty invisible malfunction mini reverse reverse2 run slow teleport";
constexpr QStringView kitWords = u"none airpump bfarter choicebombtype cloak daleif electrify farter frogger jump kick "
                                 u"morph phantom rc revive snipe stop sucker teleport through";
constexpr QStringView extraWords =
    u"void air bfarter choicebombtype cloak daleif electrify evilgrail farter frogger ghost holyGrail igniteAll "
    u"invincible jump junkie kick life longStunned mayhem morph multiple phantom poison rc revive slow snipe "
    u"specialBomb speed speed2 steal stop stunOthers sucker swapcolor swapposition teleport through";
constexpr QStringView keyWords = u"void air bfarter choicebombtype cloak electrify farter frogger jump morph rc snipe "
                                 u"specialBomb stop sucker teleport through";
constexpr QStringView bombWords =
    u"normal blastnow changedirectionathalf close column comb construction default destruction diagional distance "
    u"farpyro2 firecracker firecracker2 fungus grenade lucky mine napalm nuclear parallel parasol protectbombs psycho "
    u"pyro pyro2 random renovation ringofire row scissor scissor2 search short snipe threebombs trianglebombs";
constexpr QStringView clickWords =
    u"none anticlockwise clockwise contact initial null randomdir rebound snooker split thru";
constexpr QStringView shrinkWords =
    u"void circle compound compound2F compoundExtra compoundF compoundSolid constrictWave diag down downF earlySpiral "
    u"horizontal istyCompound2F istySpiral lazyCompoundF move outwardExtra outwardSpiral quad savageCompound "
    u"speedSpiral spiral spiral23 spiral3 spiral5 spiralLego spiralPlus";

QString numberedKey(const char* stem, int number, int digits) {
    return stem + QString::number(number).rightJustified(digits, u'0');
}

Cell cellIn(const IniEntry& entry) {
    static const QRegularExpression pair(R"(^([+-]?\d{1,4})\s+([+-]?\d{1,4})\s*(;|$))");
    const QRegularExpressionMatch match = pair.match(entry.value);
    if (!match.hasMatch()) {
        throw FormatError(entry.at(phrase("Store", "\"%1\" must be a column and a row, such as \"3 5\", not \"%2\"")
                                       .arg(entry.key)
                                       .arg(excerptOf(entry.value))));
    }
    return {match.captured(1).toInt(), match.captured(2).toInt()};
}

Cell onMap(Cell cell, const IniEntry& entry) {
    if (!mapSize.contains(cell)) {
        throw FormatError(entry.at(phrase("Store", "the cell %1 is outside the map").arg(cell)));
    }
    return cell;
}

class Parser {
public:
    explicit Parser(const QString& text) : m_file(text) {
        m_level.name = m_file.text("info", "name");
        m_level.author = m_file.text("info", "author");
        m_level.hint = m_file.text("info", "hint");
        m_level.floorPicture = m_file.text("graphics", "block00").simplified().section(u' ', 0, 0);
        readRows();
        readShares();
        m_level.extraDistribution = word("map", "extraDistribution", u"none all double get single special");
        m_level.flameSlowness = integer("map", "slowMotionBurst").value_or(1);
        m_level.shrink = word("shrink", "type", shrinkWords);
        m_level.walls = scramble("scrambleDraw");
        m_level.floors = scramble("scrambleDel");
        readStarts();
        readPlayers();
        readBombs();
    }

    XBlastLevel take() && { return std::move(m_level); }

private:
    std::optional<int> integer(const QString& section, const QString& key) {
        return m_file.integer(section, key, m_level.warnings);
    }

    int requiredInteger(const QString& section, const QString& key) {
        return static_cast<int>(IniFile::numberIn(m_file.require(section, key), m_level.warnings));
    }

    /// Returns the word as XBlast spells it. The default, and an unknown word, give an empty one.
    QString known(const IniEntry& entry, QStringView written, QStringView words) {
        const QList<QStringView> all = words.split(u' ');
        const auto found = std::ranges::find_if(
            all, [&](QStringView each) { return each.compare(written, Qt::CaseInsensitive) == 0; });
        if (found == all.end() && !written.isEmpty()) {
            m_level.warnings.push_back(
                entry.at(phrase("Store", "XBlast does not know \"%1\" for \"%2\", and ignores it")
                             .arg(excerptOf(written))
                             .arg(entry.key)));
        }
        return found == all.end() || found == all.begin() ? QString() : found->toString();
    }

    QString word(const QString& section, const QString& key, QStringView words) {
        const IniEntry* entry = m_file.find(section, key);
        return entry == nullptr ? QString() : known(*entry, entry->value, words);
    }

    QStringList kit(const QString& key) {
        constexpr qsizetype maxWords = 20;
        QStringList items;
        if (const IniEntry* entry = m_file.find("player", key)) {
            for (const QString& written : entry->value.simplified().split(u' ').mid(0, maxWords)) {
                items.push_back(known(*entry, written, kitWords));
            }
        }
        items.removeAll(QString());
        items.removeDuplicates();
        items.sort();
        return items;
    }

    void readRows() {
        for (int y = 0; y < mapSize.height; ++y) {
            const IniEntry& row = m_file.require("map", numberedKey("row", y, 2));
            const QString cells = row.value.section(u';', 0, 0).trimmed();
            const Phrase length =
                row.at(phrase("Store", "the row has %1 cells, and must have %2").arg(cells.size()).arg(mapSize.width));
            if (cells.size() < mapSize.width) {
                throw FormatError(length);
            }
            if (cells.size() > mapSize.width) {
                m_level.warnings.push_back(phrase("Store", "%1; the rest are dropped").arg(length));
            }
            for (int x = 0; x < mapSize.width; ++x) {
                if (!QStringView(u"_BRXbrsqveV").contains(cells[x])) {
                    throw FormatError(
                        row.at(phrase("Store", "%1 has no cell \"%2\"").arg("XBlast").arg(cells.mid(x, 1))));
                }
                m_level.cells[{x, y}] = cells[x].toLatin1();
            }
        }
    }

    /// XBlast draws one number for a box, and takes the first thing whose running total lies above it. A negative
    /// percentage therefore takes from the things after it. The totals are in 64ths, so 1% is none.
    void readShares() {
        int total = 0;
        int taken = 0;
        const auto next = [&](const char* key) {
            const int percent = integer("map", key).value_or(0);
            total += std::abs(percent) > 1 ? percent : 0;
            const int share = std::clamp(total, taken, 100) - taken;
            taken += share;
            return share;
        };
        m_level.shares = {next("probBomb"), next("probRange"), next("probVirus"), next("probSpecial"),
                          next("probHidden")};
    }

    Scramble scramble(const QString& section) {
        const IniEntry* time = m_file.find(section, "time");
        if (time == nullptr) {
            return {};
        }
        const double fraction = std::clamp(IniFile::numberIn(*time, m_level.warnings), -1.0, 2.0);
        Scramble scramble{static_cast<int>(fraction * roundFrames)};
        const int count = requiredInteger(section, "numBlocks");
        for (int index = 0; index < count; ++index) {
            const IniEntry& entry = m_file.require(section, numberedKey("pos", index, 3));
            scramble.cells.push_back(onMap(cellIn(entry), entry));
        }
        // The first frame has the number 1.
        return scramble.frame > 0 && scramble.frame < roundFrames ? scramble : Scramble();
    }

    /// XBlast reads positions up to the first that is missing or not positive. Any further players share those.
    void readStarts() {
        int allowed = 0;
        for (const QChar letter : m_file.text("info", "gameMode")) {
            allowed = letter.digitValue() <= maxPlayers ? std::max(allowed, letter.digitValue()) : allowed;
        }
        std::vector<Cell>& starts = m_level.starts;
        for (int number = 1; number <= (allowed > 0 ? allowed : maxPlayers); ++number) {
            const IniEntry* entry = m_file.find("player", numberedKey("pos", number, 1));
            const Cell cell = entry == nullptr ? Cell() : cellIn(*entry);
            if (entry == nullptr || cell.x <= 0 || cell.y <= 0) {
                break;
            }
            starts.push_back(onMap(cell, *entry));
        }
        if (starts.empty()) {
            throw FormatError(m_file.require("player", "pos1").at(phrase("Store", "no player has a position")));
        }
        for (std::size_t shared = 0; std::ssize(starts) < allowed; ++shared) {
            const Cell cell = starts[shared];
            starts.push_back(cell);
        }
    }

    void readPlayers() {
        m_level.bombs = requiredInteger("player", "bombs");
        m_level.range = requiredInteger("player", "range");
        m_level.specialBombs = std::max(integer("player", "specialBombs").value_or(0), 0);
        m_level.virus = word("player", "initVirus", virusWords);
        m_level.reviveVirus = word("player", "reviveVirus", virusWords);
        m_level.kit = kit("initExtra");
        m_level.reviveKit = kit("reviveExtra");
        m_level.extra = word("func", "extra", extraWords);
        m_level.key = word("func", "key", keyWords);
    }

    void readBombs() {
        const QString fuse = word("bombs", "fuseTime", u"normal short long");
        m_level.fuseFrames = fuse == "short" ? usualFuseFrames / 2 : usualFuseFrames * (fuse == "long" ? 2 : 1);
        m_level.defaultBomb = word("bombs", "default", bombWords);
        m_level.specialBomb = word("bombs", "special", bombWords);
        m_level.hiddenBomb = word("bombs", "hidden", bombWords);
        m_level.wallClick = word("bombs", "wallClick", clickWords);
        m_level.bombClick = word("bombs", "bombClick", clickWords);
        m_level.playerClick = word("bombs", "playerClick", clickWords);
        m_level.direction = word("bombs", "direction", u"stop up down left right");
        m_level.haunt = word("bombs", "haunt", u"none slow fast");
        if (const std::optional<int> range = integer("bombs", "nastyRange")) {
            m_level.nastyRange = *range;
            m_level.nastyGentleness = std::max(integer("bombs", "nastyGentle").value_or(0), 0);
            m_level.hasOddNastyWalls =
                integer("bombs", "nastyCeil").value_or(0) != 0 || integer("bombs", "nextNasty").value_or(0) > 1;
        }
    }

    IniFile m_file;
    XBlastLevel m_level;
};

} // namespace

XBlastLevel parse(const QString& text) {
    return Parser(text).take();
}

} // namespace gridfire::xblast
