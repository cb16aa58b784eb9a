#pragma once

#include <filesystem>

namespace snakelab {

/// A new file that takes the place of another once it is complete. Until then it has no name, so
/// nothing stays behind if the program is killed. Where the file system cannot do that, it has a
/// hidden name, and the next program that writes into the folder removes abandoned ones.
class Draft {
public:
    /// The draft gets the permissions of an existing `target`, and its owner and group where that
    /// is allowed. `folder` is the one that holds the target.
    Draft(const std::filesystem::path& folder, std::filesystem::path target);
    ~Draft();
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    /// It is negative if the file could not be made, and `errno` then has the cause.
    int descriptor() const { return m_descriptor; }
    /// Puts the draft in the target's place. If it returns false, `errno` has the cause.
    bool commit();

private:
    /// Opens the file. This and `commit` are written for each operating system.
    void create(const std::filesystem::path& folder);

    std::filesystem::path m_target;
    std::filesystem::path m_hiddenName;
    int m_descriptor = -1;
    bool m_hasName = false;
};

} // namespace snakelab
