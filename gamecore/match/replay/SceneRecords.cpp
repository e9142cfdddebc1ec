#include "gamecore/match/replay/SceneRecords.h"

namespace gridfire {
namespace {

/// Replays store these numbers, and the order of the fields below. Add a field at the end of its record: a record
/// that ends early reads as zeros.
enum class Section : std::uint8_t { Clock, Entity, Mark, Seat, Stats, Choices, Events, Move };
constexpr int sectionCount = 8;

/// Far from overflowing when views add and subtract ticks.
constexpr int maxTick = 1 << 30;
constexpr int maxTeam = 255;
constexpr int maxChoiceId = std::numeric_limits<std::uint16_t>::max();
constexpr int maxShowTicks = 60 * ticksPerSecond;

class Flattener {
public:
    Flattener(std::vector<int>& values, TextTable& table) : m_values(values), m_table(table) {}

    void finish() { m_values.resize(m_count); }

    template <typename T>
    void number(const T& value, int /*min*/, int /*max*/) {
        next() = static_cast<int>(value);
    }
    void point(Point point) {
        next() = point.x;
        next() = point.y;
    }
    void cell(Cell cell) { point({cell.x, cell.y}); }
    void directions(EnumSet<Direction> set) { next() = static_cast<int>(set.bits()); }
    void text(const std::string& text) {
        int& number = next();
        if (number < 0 || number >= std::ssize(m_table.texts) || m_table.texts[number] != text) {
            const auto [entry, isNew] = m_table.numbers.try_emplace(text, static_cast<int>(m_table.texts.size()));
            if (isNew) {
                m_table.texts.push_back(text);
            }
            number = entry->second;
        }
    }
    template <typename T, typename Each>
    void optional(const std::optional<T>& value, Each each) {
        next() = value ? 1 : 0;
        if (value) {
            each(*value);
        }
    }
    template <typename T, typename Each>
    void list(const std::vector<T>& elements, Each each) {
        next() = static_cast<int>(elements.size());
        std::ranges::for_each(elements, each);
    }

private:
    int& next() {
        if (m_count == m_values.size()) {
            m_values.push_back(0);
        }
        return m_values[m_count++];
    }

    std::vector<int>& m_values;
    std::size_t m_count = 0;
    TextTable& m_table;
};

class Unflattener {
public:
    Unflattener(const TextTable& table, Size size) : m_table(table), m_size(size) {}

    void begin(const SceneRecord& record) { m_rest = record.values; }
    bool isSound() const { return m_isSound; }

    template <typename T>
    void number(T& value, int min, int max) {
        value = static_cast<T>(take(min, max));
    }
    void point(Point& point) {
        point.x = take(0, m_size.width * unitsPerCell);
        point.y = take(0, m_size.height * unitsPerCell);
    }
    void cell(Cell& cell) {
        cell.x = take(0, m_size.width - 1);
        cell.y = take(0, m_size.height - 1);
    }
    void directions(EnumSet<Direction>& set) {
        set = EnumSet<Direction>::fromBits(take(0, (1U << allDirections.size()) - 1));
    }
    void text(std::string& text) {
        const int number = take(0, static_cast<int>(m_table.texts.size()) - 1);
        text = m_isSound ? m_table.texts[number] : "";
    }
    template <typename T, typename Each>
    void optional(std::optional<T>& value, Each each) {
        if (take(0, 1) != 0) {
            each(value.emplace());
        }
    }
    template <typename T, typename Each>
    void list(std::vector<T>& elements, Each each) {
        elements.resize(take(0, static_cast<int>(m_rest.size())));
        std::ranges::for_each(elements, each);
    }

private:
    int take(int min, int max) {
        const int value = m_rest.empty() ? 0 : m_rest.front();
        m_rest = m_rest.subspan(m_rest.empty() ? 0 : 1);
        m_isSound = m_isSound && value >= min && value <= max;
        return m_isSound ? value : min;
    }

    const TextTable& m_table;
    Size m_size;
    std::span<const int> m_rest;
    bool m_isSound = true;
};

// Each list of fields below serves both ways: `io` is a Flattener with const things, or an Unflattener.

void entityFields(auto& io, auto& entity) {
    io.point(entity.position);
    io.text(entity.look);
    io.text(entity.pose);
    io.optional(entity.facing, [&](auto& facing) { io.number(facing, 0, 3); });
    io.number(entity.team, 0, maxTeam);
    io.number(entity.since, 0, maxTick);
    io.optional(entity.until, [&](auto& until) { io.number(until, 0, maxTick); });
    io.optional(entity.leap, [&](auto& leap) {
        io.point(leap.from);
        io.number(leap.since, 0, maxTick);
        io.number(leap.until, 0, maxTick);
    });
    io.list(entity.statuses, [&](auto& status) {
        io.text(status.look);
        io.number(status.until, 0, maxTick);
    });
    io.list(entity.traits, [&](auto& trait) {
        io.text(trait.key);
        io.text(trait.value);
    });
    io.number(entity.veers, 0, 1);
}

void statFields(auto& io, auto& stats) {
    io.list(stats, [&](auto& stat) {
        io.text(stat.id);
        io.number(stat.value, -maxTick, maxTick);
    });
}

void seatFields(auto& io, auto& seat) {
    io.point(seat.position);
    io.number(seat.seat, 0, maxSeats - 1);
    io.number(seat.team, 0, maxTeam);
    io.number(seat.alive, 0, 1);
    io.optional(seat.character,
                [&](auto& id) { io.number(id, std::numeric_limits<int>::min(), std::numeric_limits<int>::max()); });
    io.text(seat.fate);
    statFields(io, seat.stats);
    io.optional(seat.glides, [&](auto& way) { io.number(way, 0, 3); });
}

void beamFields(auto& io, auto& beam) {
    io.text(beam.look);
    io.number(beam.team, 0, maxTeam);
    io.cell(beam.from);
    io.list(beam.ways, [&](auto& way) { io.number(way, 0, 3); });
    io.number(beam.end, 0, static_cast<int>(Beam::End::Destroys));
    io.number(beam.since, 0, maxTick);
    io.optional(beam.until, [&](auto& until) { io.number(until, 0, maxTick); });
}

void choiceFields(auto& io, auto& choices) {
    io.list(choices, [&](auto& choice) {
        io.number(choice.id, 0, maxChoiceId);
        io.number(choice.seat, 0, maxSeats - 1);
        io.text(choice.text);
        io.cell(choice.from);
        io.cell(choice.to);
    });
    for (auto& choice : choices) {
        io.number(choice.gesture, 0, static_cast<int>(Choice::Gesture::TurnAnticlockwise));
        io.optional(choice.beam, [&](auto& beam) { beamFields(io, beam); });
        io.optional(choice.reply, [&](auto& beam) { beamFields(io, beam); });
    }
}

void remarkFields(auto& io, auto& remarks) {
    io.list(remarks, [&](auto& remark) {
        io.point(remark.position);
        io.number(remark.seat, 0, maxSeats - 1);
        io.list(remark.lines, [&](auto& line) {
            io.text(line.saying);
            io.number(line.number, -maxTick, maxTick);
            io.optional(line.action, [&](auto& action) { io.number(action, 0, actionCount - 1); });
            io.number(line.isPicked, 0, 1);
        });
    });
}

void chartFields(auto& io, auto& chart) {
    io.list(chart, [&](auto& room) {
        io.number(room.at.x, 0, ChartRoom::maxSide - 1);
        io.number(room.at.y, 0, ChartRoom::maxSide - 1);
        io.text(room.emblem);
        io.directions(room.doors);
        io.number(room.state, 0, static_cast<int>(ChartRoom::State::Here));
    });
}

/// All that passes with the step.
void eventFields(auto& io, auto& scene) {
    io.list(scene.events, [&](auto& event) {
        io.text(event.look);
        io.text(event.pose);
        io.point(event.position);
        io.number(event.team, 0, maxTeam);
    });
    io.list(scene.beams, [&](auto& beam) { beamFields(io, beam); });
    io.number(scene.showTicks, 0, maxShowTicks);
}

void moveFields(auto& io, auto& move) {
    io.number(move.id, 0, maxChoiceId);
    io.number(move.seat, 0, maxSeats - 1);
    io.text(move.text);
    io.text(move.takenLook);
    io.number(move.takenTeam, 0, maxTeam);
}

} // namespace

void flatten(const Scene& scene, TextTable& table, std::vector<SceneRecord>& records) {
    std::size_t count = 0;
    const auto add = [&](Section section, auto id, bool moves, auto fields) {
        SceneRecord& record = count < records.size() ? records[count] : records.emplace_back();
        ++count;
        record.key = (static_cast<std::int64_t>(id) * sectionCount) + static_cast<int>(section);
        record.motion = {};
        Flattener io(record.values, table);
        if (!moves) {
            io.point({});
        }
        fields(io);
        io.finish();
    };
    add(Section::Clock, 0, true, [&](Flattener& io) { io.point({scene.tick, 0}); });
    for (const Entity& entity : scene.entities) {
        add(Section::Entity, entity.id, true, [&](Flattener& io) { entityFields(io, entity); });
    }
    for (const Entity& mark : scene.marks) {
        add(Section::Mark, mark.id, true, [&](Flattener& io) { entityFields(io, mark); });
    }
    for (const SeatState& seat : scene.seats) {
        add(Section::Seat, seat.seat, true, [&](Flattener& io) { seatFields(io, seat); });
    }
    add(Section::Stats, 0, false, [&](Flattener& io) {
        statFields(io, scene.stats);
        chartFields(io, scene.chart);
    });
    add(Section::Choices, 0, false, [&](Flattener& io) {
        choiceFields(io, scene.choices);
        remarkFields(io, scene.remarks);
    });
    add(Section::Events, 0, false, [&](Flattener& io) { eventFields(io, scene); });
    for (int number = 0; const PastMove& move : scene.moves) {
        add(Section::Move, number++, false, [&](Flattener& io) { moveFields(io, move); });
    }
    records.resize(count);
}

std::optional<Scene> unflatten(const std::vector<SceneRecord>& records, const TextTable& table, Grid<char> terrain) {
    Scene scene{.terrain = std::move(terrain)};
    Unflattener io(table, scene.terrain.size());
    for (const SceneRecord& record : records) {
        io.begin(record);
        const auto section = static_cast<Section>(record.key % sectionCount);
        const auto id = static_cast<EntityId>(record.key / sectionCount);
        if (Point unused; section >= Section::Stats) {
            io.point(unused);
        }
        switch (section) {
        case Section::Clock:
            io.number(scene.tick, 0, maxTick);
            break;
        case Section::Entity:
            entityFields(io, scene.entities.emplace_back(id));
            break;
        case Section::Mark:
            entityFields(io, scene.marks.emplace_back(id));
            break;
        case Section::Seat:
            seatFields(io, scene.seats.emplace_back());
            break;
        case Section::Stats:
            statFields(io, scene.stats);
            chartFields(io, scene.chart);
            break;
        case Section::Choices:
            choiceFields(io, scene.choices);
            remarkFields(io, scene.remarks);
            break;
        case Section::Events:
            eventFields(io, scene);
            break;
        case Section::Move:
            moveFields(io, scene.moves.emplace_back());
            break;
        }
    }
    return io.isSound() && scene.seats.size() <= maxSeats ? std::optional(std::move(scene)) : std::nullopt;
}

} // namespace gridfire
