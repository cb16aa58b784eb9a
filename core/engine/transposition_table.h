#pragma once

#include "core/engine/score.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

namespace snakelab {

/// Remembers what a search has found out about positions. Threads can share it without a lock,
/// because an entry is a single word.
class TranspositionTable {
public:
    enum class Bound : std::uint8_t { Lower, Upper, Exact };

    struct Entry {
        Score score = 0;
        /// Both are from 0 to 255.
        int depth = 0;
        int choice = 0;
        Bound bound = Bound::Exact;
    };

    /// Makes room for about this many entries. A change of its size empties it.
    void resize(std::int64_t entries)
    {
        const auto size = std::bit_ceil(
            static_cast<std::size_t>(std::clamp<std::int64_t>(entries, 256, 1 << 22)));
        if (size != m_slots.size()) {
            m_slots = std::vector<std::atomic<std::uint64_t>>(size);
        }
    }

    void clear()
    {
        for (std::atomic<std::uint64_t>& slot : m_slots) {
            slot.store(0, std::memory_order_relaxed);
        }
    }

    std::optional<Entry> find(std::uint64_t hash) const
    {
        const std::uint64_t word =
            m_slots[hash & (m_slots.size() - 1)].load(std::memory_order_relaxed);
        if ((word ^ hash) >> entryBits != 0 || word == 0) {
            return std::nullopt;
        }
        return Entry{static_cast<std::int16_t>(word), static_cast<std::uint8_t>(word >> 16),
                     static_cast<std::uint8_t>(word >> 24), static_cast<Bound>(word >> 32 & 3)};
    }

    void store(std::uint64_t hash, const Entry& entry)
    {
        const std::uint64_t word = hash >> entryBits << entryBits |
                                   static_cast<std::uint16_t>(entry.score) |
                                   static_cast<std::uint64_t>(entry.depth) << 16 |
                                   static_cast<std::uint64_t>(entry.choice) << 24 |
                                   static_cast<std::uint64_t>(entry.bound) << 32;
        m_slots[hash & (m_slots.size() - 1)].store(word, std::memory_order_relaxed);
    }

private:
    /// The bits of a word above these hold the top of the hash.
    static constexpr int entryBits = 34;

    std::vector<std::atomic<std::uint64_t>> m_slots;
};

} // namespace snakelab
