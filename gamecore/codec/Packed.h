#pragma once

#include "gamecore/codec/Archive.h"
#include "gamecore/codec/Bytes.h"

/// The archives for the network. They leave out the names, so both ends must have the very same list of fields.
namespace gridfire {

class PackedWriter final : public Archive {
public:
    std::string take() { return std::move(m_bytes); }

protected:
    void visit(std::string_view /*name*/, std::int64_t& value, std::int64_t /*min*/, std::int64_t /*max*/) override {
        writeNumber(m_bytes, value);
    }
    void visitBytes(std::string_view /*name*/, std::string& bytes) override { writeText(m_bytes, bytes); }

private:
    std::string m_bytes;
};

class PackedReader final : public Archive {
public:
    explicit PackedReader(std::string_view bytes) : m_bytes(bytes) {}

    bool isLoading() const override { return true; }
    void require(std::string_view /*name*/, bool holds) override {
        if (!holds) {
            m_bytes.fail();
        }
    }

    bool hasFailed() const { return m_bytes.hasFailed(); }
    /// Whether all bytes were read, and all made sense.
    bool isDone() const { return !hasFailed() && m_bytes.atEnd(); }

protected:
    void visit(std::string_view name, std::int64_t& value, std::int64_t min, std::int64_t max) override {
        value = m_bytes.number();
        require(name, value >= min && value <= max);
        value = hasFailed() ? min : value;
    }
    void visitBytes(std::string_view /*name*/, std::string& bytes) override { bytes = m_bytes.text(); }

private:
    ByteReader m_bytes;
};

} // namespace gridfire
