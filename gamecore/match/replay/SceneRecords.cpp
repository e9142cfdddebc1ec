#include "gamecore/match/replay/SceneRecords.h"

#include <bitset>
#include <span>

namespace gridfire {
namespace {

class RecordWriter final : public Archive {
public:
    RecordWriter(std::vector<int>& values, TextTable& table) : m_values(values), m_table(table) {}

    void finish() { m_values.resize(m_count); }

protected:
    void visit(std::string_view /*name*/, std::int64_t& value, std::int64_t /*min*/, std::int64_t /*max*/) override {
        next() = static_cast<int>(value);
    }

    void visitBytes(std::string_view /*name*/, std::string& text) override {
        // The record that is being overwritten mostly has the right number already.
        int& number = next();
        if (number < 0 || number >= std::ssize(m_table.texts) || m_table.texts[number] != text) {
            const auto [entry, isNew] = m_table.numbers.try_emplace(text, static_cast<int>(m_table.texts.size()));
            if (isNew) {
                m_table.texts.push_back(text);
            }
            number = entry->second;
        }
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

/// A record that ends early reads as zeros, so a field can be added at its end.
class RecordReader final : public Archive {
public:
    explicit RecordReader(const TextTable& table) : m_table(table) {}

    void begin(const SceneRecord& record) { m_rest = record.values; }
    bool isSound() const { return m_isSound; }

    bool isLoading() const override { return true; }
    void require(std::string_view /*name*/, bool holds) override { m_isSound = m_isSound && holds; }

protected:
    void visit(std::string_view name, std::int64_t& value, std::int64_t min, std::int64_t max) override {
        value = m_rest.empty() ? 0 : m_rest.front();
        m_rest = m_rest.subspan(m_rest.empty() ? 0 : 1);
        require(name, value >= min && value <= max);
        value = m_isSound ? value : min;
    }

    void visitBytes(std::string_view name, std::string& text) override {
        std::int64_t number = 0;
        visit(name, number, 0, std::ssize(m_table.texts) - 1);
        text = m_isSound ? m_table.texts[number] : "";
    }

    int valuesLeft() const override { return static_cast<int>(m_rest.size()); }

private:
    const TextTable& m_table;
    std::span<const int> m_rest;
    bool m_isSound = true;
};

} // namespace

void flatten(const Scene& scene, TextTable& table, std::vector<SceneRecord>& records) {
    std::size_t count = 0;
    forEachSceneSection(scene, [&](std::int64_t key, const FieldList& fields) {
        SceneRecord& record = count < records.size() ? records[count] : records.emplace_back();
        ++count;
        record.key = key;
        record.motion = {};
        RecordWriter writer(record.values, table);
        fields(writer);
        writer.finish();
    });
    records.resize(count);
}

std::optional<Scene> unflatten(const std::vector<SceneRecord>& records, const TextTable& table, Grid<char> terrain,
                               SectionReader readSection) {
    Scene scene{.terrain = std::move(terrain)};
    RecordReader reader(table);
    for (const SceneRecord& record : records) {
        reader.begin(record);
        readSection(reader, record.key, scene);
    }
    return reader.isSound() && scene.seats.size() <= maxSeats ? std::optional(std::move(scene)) : std::nullopt;
}

bool fitsSchema(const Scene& scene, const Schema& schema) {
    std::bitset<1U << 8U> known;
    for (const TerrainKind& kind : schema.terrain) {
        known.set(static_cast<unsigned char>(kind.symbol));
    }
    return scene.terrain.size().area() > 0 &&
           std::ranges::all_of(scene.terrain.values(), [&](unsigned char symbol) { return known[symbol]; });
}

} // namespace gridfire
