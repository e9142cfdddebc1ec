#include "gamecore/match/replay/SceneStream.h"

#include "gamecore/model/Level.h"

namespace gridfire {
namespace {

/// The steps that turn the last scene's records into the next one's. End keeps all that are left.
enum class Step : std::uint8_t { End, Keep, Drop, Change, Add, AddLike };

constexpr int maxRecords = 8 * maxLevelSide * maxLevelSide;
constexpr std::size_t maxTextBytes = 256;
/// Of a record that another is added like, so that a few bytes cannot ask for much memory.
constexpr std::size_t maxValuesToCopy = 32;
/// Far from overflowing when two are added.
constexpr std::int64_t maxKey = std::int64_t{1} << 40U;
constexpr int minInt = std::numeric_limits<int>::min();

/// Wraps round, so that no stream can cause an overflow.
int plus(int a, int b) {
    return static_cast<int>(static_cast<unsigned>(a) + static_cast<unsigned>(b));
}
int minus(int a, int b) {
    return static_cast<int>(static_cast<unsigned>(a) - static_cast<unsigned>(b));
}

void coast(SceneRecord& record) {
    for (std::size_t axis = 0; axis < record.motion.size(); ++axis) {
        record.values[axis] = plus(record.values[axis], record.motion[axis]);
    }
}

void correct(SceneRecord& record, std::size_t index, int by) {
    record.values[index] = plus(record.values[index], by);
    if (index < record.motion.size()) {
        record.motion[index] = plus(record.motion[index], by);
    }
}

class StepWriter {
public:
    explicit StepWriter(std::string& bytes) : m_bytes(bytes) {}

    void keep() { ++m_kept; }

    void drop(std::size_t count) {
        if (count > 0) {
            begin(Step::Drop);
            writeNumber(m_bytes, static_cast<std::int64_t>(count));
        }
    }

    /// Things that appear together, as a blast's flames do, differ in little. `record` outlives the writer.
    void add(const SceneRecord& record) {
        const SceneRecord* model = std::exchange(m_added, &record);
        if (model != nullptr && model->values.size() == record.values.size() &&
            record.values.size() <= maxValuesToCopy) {
            begin(Step::AddLike);
            writeNumber(m_bytes, record.key - model->key);
            SceneRecord copy = *model;
            writeChanges(copy, record.values);
            return;
        }
        begin(Step::Add);
        writeNumber(m_bytes, record.key);
        writeNumber(m_bytes, std::ssize(record.values));
        for (const int value : record.values) {
            writeNumber(m_bytes, value);
        }
    }

    /// Also brings `record` up to date.
    void change(SceneRecord& record, const std::vector<int>& values) {
        begin(Step::Change);
        writeChanges(record, values);
    }

    void end() { writeNumber(m_bytes, static_cast<int>(Step::End)); }

private:
    void writeChanges(SceneRecord& record, const std::vector<int>& values) {
        for (std::size_t index = 0; index < values.size(); ++index) {
            if (const int by = minus(values[index], record.values[index]); by != 0) {
                writeNumber(m_bytes, static_cast<std::int64_t>(index) + 1);
                writeNumber(m_bytes, by);
                correct(record, index, by);
            }
        }
        writeNumber(m_bytes, 0);
    }

    void begin(Step step) {
        if (m_kept > 0) {
            writeNumber(m_bytes, static_cast<int>(Step::Keep));
            writeNumber(m_bytes, std::exchange(m_kept, 0));
        }
        writeNumber(m_bytes, static_cast<int>(step));
    }

    std::string& m_bytes;
    int m_kept = 0;
    const SceneRecord* m_added = nullptr;
};

/// Most records follow the same one as last time, so an index is made only when many do not.
class RecordFinder {
public:
    explicit RecordFinder(std::span<const SceneRecord> records) : m_records(records) {}

    /// At `from` or later.
    std::optional<std::size_t> placeOf(std::int64_t key, std::size_t from) {
        if (from < m_records.size() && m_records[from].key == key) {
            return from;
        }
        constexpr int maxSearches = 16;
        if (++m_searches <= maxSearches) {
            const auto found = std::ranges::find(m_records.subspan(from), key, &SceneRecord::key);
            return found != m_records.end() ? std::optional<std::size_t>(found - m_records.begin()) : std::nullopt;
        }
        for (std::size_t place = 0; m_searches == maxSearches + 1 && place < m_records.size(); ++place) {
            m_places.emplace(m_records[place].key, place);
        }
        const auto found = m_places.find(key);
        return found != m_places.end() && found->second >= from ? std::optional(found->second) : std::nullopt;
    }

private:
    std::span<const SceneRecord> m_records;
    int m_searches = 0;
    std::map<std::int64_t, std::size_t> m_places;
};

SceneRecord readNewRecord(ByteReader& bytes) {
    SceneRecord record{.key = bytes.number()};
    record.values.resize(bytes.count());
    std::ranges::generate(record.values, [&] { return bytes.number(minInt, maxInt); });
    if (record.key < 0 || record.key > maxKey || record.values.size() < record.motion.size()) {
        bytes.fail();
        return {.values = {0, 0}};
    }
    return record;
}

void readChanges(ByteReader& bytes, SceneRecord& record) {
    while (const int number = bytes.number(0, static_cast<int>(record.values.size()))) {
        correct(record, number - 1, bytes.number(minInt, maxInt));
    }
}

SceneRecord readRecordLike(ByteReader& bytes, const SceneRecord* model) {
    const std::int64_t by = bytes.number();
    if (model == nullptr || model->values.size() > maxValuesToCopy || by < -model->key || by > maxKey - model->key) {
        bytes.fail();
        return {.values = {0, 0}};
    }
    SceneRecord record{model->key + by, model->values};
    readChanges(bytes, record);
    record.motion = {};
    return record;
}

} // namespace

void SceneEncoder::append(const Scene& scene, std::string& bytes) {
    const std::size_t knownTexts = m_table.texts.size();
    flatten(scene, m_table, m_nextRecords);
    writeNumber(bytes, static_cast<std::int64_t>(m_table.texts.size() - knownTexts));
    for (const std::string& text : std::span(m_table.texts).subspan(knownTexts)) {
        writeText(bytes, text);
    }
    appendTerrain(scene.terrain, bytes);

    std::ranges::for_each(m_records, coast);
    RecordFinder finder(m_records);
    StepWriter steps(bytes);
    std::size_t next = 0;
    for (SceneRecord& record : m_nextRecords) {
        const std::optional<std::size_t> place = finder.placeOf(record.key, next);
        if (!place || m_records[*place].values.size() != record.values.size()) {
            steps.add(record);
            continue;
        }
        SceneRecord& expected = m_records[*place];
        steps.drop(*place - next);
        next = *place + 1;
        if (expected.values == record.values) {
            steps.keep();
        } else {
            steps.change(expected, record.values);
        }
        record.motion = expected.motion;
    }
    steps.drop(m_records.size() - next);
    steps.end();
    std::swap(m_records, m_nextRecords);
}

void SceneEncoder::appendTerrain(const Grid<char>& terrain, std::string& bytes) {
    const std::span<const char> now = terrain.values();
    if (terrain.size() != m_terrain.size()) {
        writeNumber(bytes, -terrain.width());
        writeText(bytes, {now.data(), now.size()});
    } else if (terrain != m_terrain) {
        for (std::size_t index = 0; index < now.size(); ++index) {
            if (now[index] != m_terrain.values()[index]) {
                writeNumber(bytes, static_cast<std::int64_t>(index) + 1);
                writeNumber(bytes, static_cast<unsigned char>(now[index]));
            }
        }
    }
    writeNumber(bytes, 0);
    m_terrain = terrain;
}

void SceneDecoder::read(ByteReader& bytes) {
    for (int count = bytes.count(); count > 0; --count) {
        if (m_table.texts.emplace_back(bytes.text()).size() > maxTextBytes || m_table.texts.size() > maxRecords) {
            bytes.fail();
            return;
        }
    }
    readTerrain(bytes);
    readRecords(bytes);
}

void SceneDecoder::readTerrain(ByteReader& bytes) {
    while (const int number = bytes.number(-maxLevelSide, m_terrain.size().area())) {
        if (bytes.hasFailed()) {
            return;
        }
        if (number > 0) {
            m_terrain.values()[number - 1] =
                static_cast<char>(bytes.number(0, std::numeric_limits<unsigned char>::max()));
            continue;
        }
        const std::string_view cells = bytes.text();
        const Size size{-number, static_cast<int>(std::ssize(cells) / -number)};
        if (size.height < 1 || size.height > maxLevelSide || size.area() != std::ssize(cells)) {
            bytes.fail();
            return;
        }
        m_terrain = Grid<char>(size);
        std::ranges::copy(cells, m_terrain.values().begin());
    }
}

void SceneDecoder::readRecords(ByteReader& bytes) {
    std::vector<SceneRecord> last = std::exchange(m_records, {});
    m_records.reserve(last.size());
    std::ranges::for_each(last, coast);
    std::span<SceneRecord> rest = last;
    const auto take = [&](int count) {
        const std::span<SceneRecord> taken = rest.first(count);
        rest = rest.subspan(count);
        return taken;
    };
    const auto keep = [&](int count) { std::ranges::move(take(count), std::back_inserter(m_records)); };
    std::optional<std::size_t> added;
    const auto add = [&](SceneRecord record) {
        added = m_records.size();
        m_records.push_back(std::move(record));
        if (m_records.size() > maxRecords) {
            bytes.fail();
        }
    };
    for (;;) {
        const auto left = static_cast<int>(rest.size());
        switch (static_cast<Step>(bytes.number(0, static_cast<int>(Step::AddLike)))) {
        case Step::End:
            keep(left);
            return;
        case Step::Keep:
            keep(bytes.number(0, left));
            break;
        case Step::Drop:
            take(bytes.number(0, left));
            break;
        case Step::Change:
            if (left == 0) {
                bytes.fail();
                break;
            }
            keep(1);
            readChanges(bytes, m_records.back());
            break;
        case Step::Add:
            add(readNewRecord(bytes));
            break;
        case Step::AddLike:
            add(readRecordLike(bytes, added ? &m_records[*added] : nullptr));
            break;
        }
    }
}

} // namespace gridfire
