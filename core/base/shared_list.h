#pragma once

#include <algorithm>
#include <bit>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

namespace snakelab {

/// A list that only changes at its end. It is stored in chunks, and full chunks are shared between
/// copies, so two lists that begin alike hold their common part once.
template <typename Item>
class SharedList {
public:
    int size() const { return m_size; }
    bool isEmpty() const { return m_size == 0; }
    const Item& back() const { return (*this)[m_size - 1]; }

    const Item& operator[](int index) const
    {
        const auto at = static_cast<std::size_t>(index);
        return chunk(at / chunkSize)[at % chunkSize];
    }

    /// For loops and the standard algorithms.
    struct Iterator {
        using difference_type = std::ptrdiff_t;
        using value_type = Item;

        const SharedList* list = nullptr;
        int index = 0;

        const Item& operator*() const { return (*list)[index]; }
        Iterator& operator++()
        {
            ++index;
            return *this;
        }
        Iterator operator++(int) { return {list, index++}; }
        bool operator==(const Iterator&) const = default;
    };

    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, m_size}; }

    /// In a list that is sorted by `keyOf`, the index of the first item whose key is at least
    /// `key`.
    int lowerBound(const auto& key, const auto& keyOf) const
    {
        int first = 0;
        for (int last = m_size; first < last;) {
            const int middle = first + (last - first) / 2;
            if (std::invoke(keyOf, (*this)[middle]) < key) {
                first = middle + 1;
            } else {
                last = middle;
            }
        }
        return first;
    }

    void append(Item item)
    {
        m_last.push_back(std::move(item));
        if (static_cast<std::size_t>(++m_size) % chunkSize == 0) {
            m_full.push_back(std::make_shared<const Chunk>(std::exchange(m_last, {})));
            m_last.reserve(chunkSize);
        }
    }

    /// Keeps at most the first `count` items.
    void truncate(int count)
    {
        if (count < m_size) {
            const auto kept = static_cast<std::size_t>(count);
            const Chunk& cut = chunk(kept / chunkSize);
            m_last =
                Chunk(cut.begin(), cut.begin() + static_cast<std::ptrdiff_t>(kept % chunkSize));
            m_full.resize(kept / chunkSize);
            m_size = count;
        }
    }

    /// The number of items at the start that both lists have in common.
    int commonPrefix(const SharedList& other) const
    {
        const auto shared = std::ranges::mismatch(m_full, other.m_full).in1 - m_full.begin();
        int count = static_cast<int>(shared) * static_cast<int>(chunkSize);
        while (count < std::min(m_size, other.m_size) && (*this)[count] == other[count]) {
            ++count;
        }
        return count;
    }

    /// Saves memory by using the other list's chunks wherever they equal this one's.
    void shareWith(const SharedList& other)
    {
        for (std::size_t i = 0; i < std::min(m_full.size(), other.m_full.size()); ++i) {
            if (*m_full[i] == *other.m_full[i]) {
                m_full[i] = other.m_full[i];
            }
        }
    }

    bool operator==(const SharedList& other) const
    {
        return m_size == other.m_size && commonPrefix(other) == m_size;
    }

private:
    using Chunk = std::vector<Item>;
    static constexpr std::size_t chunkSize = std::bit_floor(8192 / sizeof(Item));

    const Chunk& chunk(std::size_t index) const
    {
        return index < m_full.size() ? *m_full[index] : m_last;
    }

    std::vector<std::shared_ptr<const Chunk>> m_full;
    Chunk m_last;
    int m_size = 0;
};

} // namespace snakelab
