#include "core/platform/native_files.h"

#include <unistd.h>

namespace snakelab {

FileLock::~FileLock()
{
    if (m_descriptor >= 0) {
        close(m_descriptor);
    }
}

} // namespace snakelab
