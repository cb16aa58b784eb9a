#pragma once

#include "core/engine/evaluation.h"
#include "core/engine/prospect.h"
#include "core/rules/dice.h"

namespace snakelab {

/// A search in which all snakes move at once, and each plays for itself.
///
/// It grows a tree of turns by one position at a time. In each position every snake favours the
/// moves that have done best for it against the moves that the others favour, and a position is
/// worth what those moves lead to. A move that is tried only to see where it leads therefore hardly
/// counts. No new food appears.
class TreeSearch {
public:
    enum class Purpose {
        /// The snakes hardly ever err, and only promising moves are looked into.
        Playing,
        /// Every first move is looked into, and in a crowd the snakes err a little, as real ones
        /// do.
        Judging,
    };

    /// Up to four snakes choose their moves: `you` and its nearest rivals. Any others only look one
    /// cell ahead. The rules and the weights must outlive it.
    TreeSearch(const Position& position, const Rules& rules, SnakeId you, const Weights& weights,
               Dice dice, Purpose purpose);

    /// Adds up to this many positions.
    void grow(int count);
    /// Returns whether the tree has taken all the memory that it may.
    bool isFull() const;
    SnakeIds players() const { return m_players; }
    /// The snake must be a player, and the tree must have grown.
    Outlook outlookOf(SnakeId id);
    /// The most turns that it has looked ahead.
    int depth() const { return m_depth; }

private:
    static constexpr int seatCount = Flood::laneCount;
    static constexpr int none = -1;
    /// Each player has a seat, in the order of their ids.
    template <typename Value>
    using PerSeat = std::array<Value, seatCount>;

    struct Node {
        PerSeat<Prospect> prospects{};
        int visits = 1;
        /// It has a fork once it has been visited twice.
        int fork = none;
        /// The option that each seat took to get here.
        PerSeat<std::uint8_t> options{};
        /// The game is over, or nothing more can be learned here.
        bool isFinal = false;
    };

    /// One seat's moves in one position.
    struct Options {
        Choices moves;
        std::array<int, 4> visits{};
        std::array<float, 4> worth{};
        /// How likely each move is, beside the seat's best one, which has 1.
        std::array<float, 4> favour{1, 1, 1, 1};
    };

    /// What a node needs once turns have been tried from it.
    struct Fork {
        /// What the evaluation said, before any turn was tried.
        PerSeat<Prospect> estimate;
        PerSeat<Options> seats;
        /// Its part of `m_children`, with a place for each way to combine the options.
        int firstChild = 0;
        int childCount = 1;
        /// The number of visits at which it is weighed again.
        int nextWeighing = 0;
    };

    /// Walks down from a node to a new one. `explorer` is the seat that moves at random here, if
    /// any.
    void visit(int node, int explorer);
    int addNode(PerSeat<std::uint8_t> options);
    int addFork(const Node& node);
    int chooseOption(const Options& options, int visits);
    /// Returns what each option of each seat leads to, against the moves that the others favour.
    PerSeat<std::array<Prospect, 4>> prospectsOfOptions(const Fork& fork) const;
    /// Works out anew what the seats favour in a node, and what it is worth.
    void weigh(Node& node);

    SearchBoard m_board;
    Evaluation m_evaluation;
    Dice m_dice;
    Purpose m_purpose;
    SnakeIds m_players;
    std::vector<Node> m_nodes;
    std::vector<Fork> m_forks;
    std::vector<int> m_children;

    int m_depth = 0;
};

} // namespace snakelab
