#include "gamecore/codec/Snapshot.h"

namespace gridfire {
namespace {

class Writer final : public Archive {
public:
    Snapshot snapshot;

protected:
    void visit(std::string_view name, std::int64_t& value, std::int64_t /*min*/, std::int64_t /*max*/) override {
        auto column = snapshot.find(name);
        if (column == snapshot.end()) {
            column = snapshot.try_emplace(std::string(name)).first;
        }
        column->second.push_back(value);
    }
};

class Reader final : public Archive {
public:
    explicit Reader(const Snapshot& snapshot) {
        for (const auto& [name, values] : snapshot) {
            m_unread.emplace(name, values);
        }
    }

    bool isLoading() const override { return true; }

    void require(std::string_view name, bool holds) override {
        if (!holds && !m_badField) {
            m_badField = name;
        }
    }

    std::optional<std::string> finish() {
        for (const auto& [name, values] : m_unread) {
            require(name, values.empty());
        }
        return m_badField;
    }

protected:
    void visit(std::string_view name, std::int64_t& value, std::int64_t min, std::int64_t max) override {
        if (const auto column = m_unread.find(name); column != m_unread.end()) {
            std::span<const std::int64_t>& values = column->second;
            require(name, !values.empty());
            if (!values.empty()) {
                value = values.front();
                values = values.subspan(1);
            }
        }
        // Even a refused load leaves values in range, since the caller goes on to index with them.
        require(name, value >= min && value <= max);
        value = std::max(min, std::min(value, max));
    }

private:
    std::map<std::string_view, std::span<const std::int64_t>> m_unread;
    std::optional<std::string> m_badField;
};

class Hasher final : public Archive {
public:
    std::uint64_t hash = 0;

protected:
    void visit(std::string_view /*name*/, std::int64_t& value, std::int64_t /*min*/, std::int64_t /*max*/) override {
        hash = Random(hash ^ static_cast<std::uint64_t>(value)).next();
    }
};

} // namespace

Snapshot takeSnapshot(Archivable& subject) {
    Writer writer;
    subject.fields(writer);
    return std::move(writer.snapshot);
}

Result<> restoreSnapshot(Archivable& subject, const Snapshot& snapshot) {
    Reader reader(snapshot);
    subject.fields(reader);
    if (const auto badField = reader.finish()) {
        return failure(phrase("Snapshot", "the saved state is damaged at \"%1\"").arg(*badField));
    }
    return {};
}

std::uint64_t hashOf(Archivable& subject) {
    Hasher hasher;
    subject.fields(hasher);
    return hasher.hash;
}

} // namespace gridfire
