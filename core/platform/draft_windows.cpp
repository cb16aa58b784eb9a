#include "core/platform/draft.h"
#include "core/platform/handles_windows.h"

#include <vector>

namespace snakelab {

void Draft::create(const std::filesystem::path& /*folder*/)
{
    DWORD size = 0;
    GetFileSecurityW(m_target.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    std::vector<char> rights(size);
    const bool hasRights = size > 0 && GetFileSecurityW(m_target.c_str(), DACL_SECURITY_INFORMATION,
                                                        rights.data(), size, &size) != 0;
    SECURITY_ATTRIBUTES security{sizeof security, hasRights ? rights.data() : nullptr, FALSE};
    m_descriptor = descriptorOf(CreateFileW(m_hiddenName.c_str(), GENERIC_WRITE, shareAll,
                                            &security, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr));
    m_hasName = m_descriptor >= 0;
}

bool Draft::commit()
{
    // A file cannot be replaced while anybody has it open, as a virus scanner does for a moment.
    for (int attempt = 0; attempt < 20; ++attempt) {
        if (MoveFileExW(m_hiddenName.c_str(), m_target.c_str(),
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0) {
            m_hasName = false;
            return true;
        }
        noteLastError();
        if (errno != EACCES && errno != EBUSY) {
            break;
        }
        Sleep(50);
    }
    return false;
}

} // namespace snakelab
