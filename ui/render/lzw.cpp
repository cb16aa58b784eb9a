#include "ui/render/lzw.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>
#include <vector>

namespace snakelab {

namespace {

constexpr int mostCodes = 4096;
/// In a run of unchanged pixels, only the last few are tried in their own colour.
constexpr std::size_t runEnd = 48;

class LzwEncoder {
public:
    explicit LzwEncoder(const LzwInput& input) : m_input(input), m_clear(1 << input.bits) {}

    std::string run()
    {
        m_next = m_clear + 2;
        restart();
        while (m_at < m_input.pixels.size()) {
            const Match match = longestMatch();
            learn(m_nodes[match.code].first);
            put(match.code);
            m_at = match.end;
            m_previous = match.code;
            if (m_next == mostCodes - 1) {
                ++m_next;
                restart();
            }
        }
        m_next = std::min(m_next + 1, mostCodes);
        put(m_clear + 1);
        if (m_pendingBits > 0) {
            m_bytes += static_cast<char>(m_pending);
        }
        return std::move(m_bytes);
    }

private:
    /// A string of the dictionary, in a tree whose children are linked lists. 0 ends a list.
    struct Node {
        std::uint16_t child = 0;
        std::uint16_t sibling = 0;
        std::uint8_t last = 0;
        std::uint8_t first = 0;
    };
    struct Match {
        int code = 0;
        std::size_t end = 0;
    };

    void put(int code)
    {
        m_pending |= static_cast<std::uint32_t>(code) << m_pendingBits;
        m_pendingBits += static_cast<int>(std::bit_width(static_cast<unsigned>(m_next - 1)));
        for (; m_pendingBits >= 8; m_pendingBits -= 8, m_pending >>= 8) {
            m_bytes += static_cast<char>(m_pending);
        }
    }

    void restart()
    {
        put(m_clear);
        m_next = m_clear + 2;
        for (int code = 0; code < m_clear; ++code) {
            m_nodes[code] = {0, 0, static_cast<std::uint8_t>(code),
                             static_cast<std::uint8_t>(code)};
        }
        m_runs = {m_input.transparent};
        m_previous = -1;
    }

    /// Each code adds a string: that of the code before, and its own first pixel.
    void learn(std::uint8_t last)
    {
        if (m_previous < 0) {
            return;
        }
        const auto code = static_cast<std::uint16_t>(m_next++);
        Node& prefix = m_nodes[m_previous];
        m_nodes[code] = {0, std::exchange(prefix.child, code), last, prefix.first};
        if (m_previous == m_runs.back() && last == m_input.transparent) {
            m_runs.push_back(code);
        }
    }

    void unlearn()
    {
        if (m_previous >= 0) {
            m_nodes[m_previous].child = m_nodes[--m_next].sibling;
            m_runs.resize(m_runs.size() - (m_runs.back() == m_next ? 1 : 0));
        }
    }

    /// Tries every way on from `code`, whose string ends before the pixel `end`.
    void search(int code, std::size_t end, Match& best) const
    {
        if (end > best.end) {
            best = {code, end};
        }
        if (end == m_input.pixels.size()) {
            return;
        }
        for (int child = m_nodes[code].child; child != 0; child = m_nodes[child].sibling) {
            const std::uint8_t last = m_nodes[child].last;
            if (last == m_input.pixels[end] ||
                (last == m_input.transparent && m_input.differs[end] == 0)) {
                search(child, end + 1, best);
            }
        }
    }

    Match longestMatch()
    {
        if (m_nextChange <= m_at) {
            const auto rest = m_input.differs.subspan(m_at);
            const auto* found =
                static_cast<const std::uint8_t*>(std::memchr(rest.data(), 1, rest.size()));
            m_nextChange = m_at + (found != nullptr ? static_cast<std::size_t>(found - rest.data())
                                                    : rest.size());
        }
        const std::size_t unchanged = m_nextChange - m_at;
        Match best;
        // A match may use the very string that it adds.
        if (unchanged > 0) {
            learn(m_input.transparent);
            const std::size_t jump =
                std::min(m_runs.size(), unchanged > runEnd ? unchanged - runEnd : 1);
            search(m_runs[jump - 1], m_at + jump, best);
            unlearn();
        }
        if (unchanged <= runEnd) {
            learn(m_input.pixels[m_at]);
            search(m_input.pixels[m_at], m_at + 1, best);
            unlearn();
        }
        return best;
    }

    const LzwInput& m_input;
    const int m_clear;
    std::array<Node, mostCodes> m_nodes{};
    /// The codes of 1, 2, 3, … transparent pixels, which save walking through the long runs.
    std::vector<std::uint16_t> m_runs;
    int m_next = 0;
    /// It is -1 after a restart.
    int m_previous = -1;
    std::size_t m_at = 0;
    std::size_t m_nextChange = 0;
    std::string m_bytes;
    std::uint32_t m_pending = 0;
    int m_pendingBits = 0;
};

} // namespace

std::string compressLzw(const LzwInput& input)
{
    return LzwEncoder(input).run();
}

} // namespace snakelab
