#include "gamecore/codec/Snapshot.h"

#include "gamecore/codec/Bytes.h"

#include <algorithm>

namespace gridfire {
namespace {

/// This is far more than any state has, and keeps a forged file from asking for much memory.
constexpr int maxColumns = 10'000;

class SnapshotWriter final : public Archive {
public:
    Snapshot snapshot;

protected:
    void visit(std::string_view name, std::int64_t& value, std::int64_t /*min*/, std::int64_t /*max*/) override {
        writeNumber(column(name), value);
    }
    void visitBytes(std::string_view name, std::string& bytes) override { writeText(column(name), bytes); }

private:
    std::string& column(std::string_view name) {
        const auto found = snapshot.find(name);
        return found != snapshot.end() ? found->second : snapshot[std::string(name)];
    }
};

class SnapshotReader final : public Archive {
public:
    explicit SnapshotReader(const Snapshot& snapshot) {
        for (const auto& [name, bytes] : snapshot) {
            m_columns.emplace(name, bytes);
        }
    }

    bool isLoading() const override { return true; }

    void require(std::string_view name, bool holds) override {
        if (!holds && !m_badField) {
            m_badField = name;
        }
    }

    /// Returns the name of the first field that was refused, if any was.
    std::optional<std::string> finish() {
        for (const auto& [name, column] : m_columns) {
            require(name, column.atEnd());
        }
        return m_badField;
    }

protected:
    void visit(std::string_view name, std::int64_t& value, std::int64_t min, std::int64_t max) override {
        read(name, [&](ByteReader& column) { value = column.number(); });
        // Even a refused load leaves values in range, since the caller goes on to index with them.
        require(name, value >= min && value <= max);
        value = std::max(min, std::min(value, max));
    }
    void visitBytes(std::string_view name, std::string& bytes) override {
        read(name, [&](ByteReader& column) { bytes = column.text(); });
    }

private:
    void read(std::string_view name, auto take) {
        if (const auto column = m_columns.find(name); column != m_columns.end()) {
            take(column->second);
            require(name, !column->second.hasFailed());
        }
    }

    std::map<std::string_view, ByteReader> m_columns;
    std::optional<std::string> m_badField;
};

class Hasher final : public Archive {
public:
    std::uint64_t hash = 0;

    bool isHashing() const override { return true; }

protected:
    void visit(std::string_view /*name*/, std::int64_t& value, std::int64_t /*min*/, std::int64_t /*max*/) override {
        mix(static_cast<std::uint64_t>(value));
    }
    void visitBytes(std::string_view /*name*/, std::string& bytes) override {
        mix(bytes.size());
        std::ranges::for_each(bytes, [this](unsigned char byte) { mix(byte); });
    }

private:
    void mix(std::uint64_t value) { hash = Random(hash ^ value).next(); }
};

} // namespace

Snapshot takeSnapshot(const FieldList& fields) {
    SnapshotWriter writer;
    fields(writer);
    return std::move(writer.snapshot);
}

Snapshot takeSnapshot(Archivable& subject) {
    return takeSnapshot([&](Archive& archive) { subject.fields(archive); });
}

Result<> restoreSnapshot(const FieldList& fields, const Snapshot& snapshot) {
    SnapshotReader reader(snapshot);
    fields(reader);
    if (const auto badField = reader.finish()) {
        return failure(phrase("Snapshot", "the saved state is damaged at \"%1\"").arg(*badField));
    }
    return {};
}

Result<> restoreSnapshot(Archivable& subject, const Snapshot& snapshot) {
    return restoreSnapshot([&](Archive& archive) { subject.fields(archive); }, snapshot);
}

std::string encodeSnapshot(const Snapshot& snapshot) {
    std::string bytes;
    for (const auto& [name, column] : snapshot) {
        writeText(bytes, name);
        writeText(bytes, column);
    }
    return bytes;
}

std::optional<Snapshot> decodeSnapshot(std::string_view bytes) {
    Snapshot snapshot;
    ByteReader reader(bytes);
    for (int count = 0; count < maxColumns && !reader.atEnd(); ++count) {
        std::string& column = snapshot[std::string(reader.text())];
        column = reader.text();
    }
    return reader.atEnd() && !reader.hasFailed() ? std::optional(std::move(snapshot)) : std::nullopt;
}

void snapshotField(Archive& archive, std::string_view name, Snapshot& snapshot) {
    std::string bytes = encodeSnapshot(snapshot);
    archive.field(name, bytes);
    if (archive.isLoading()) {
        std::optional<Snapshot> loaded = decodeSnapshot(bytes);
        archive.require(name, loaded.has_value());
        snapshot = std::move(loaded).value_or(Snapshot());
    }
}

std::uint64_t hashOf(Archivable& subject) {
    Hasher hasher;
    subject.fields(hasher);
    return hasher.hash;
}

} // namespace gridfire
