#pragma once

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <bit>
#include <system_error>

namespace snakelab {

/// Other programs may go on reading, writing and renaming a file that is open here.
inline constexpr DWORD shareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// Puts the cause of the call that has just failed into `errno`.
inline void noteLastError()
{
    const DWORD error = GetLastError();
    errno = error == ERROR_SHARING_VIOLATION
                ? EBUSY
                : std::system_category().default_error_condition(static_cast<int>(error)).value();
}

/// Takes over what CreateFile has just returned.
inline int descriptorOf(HANDLE file)
{
    if (file == INVALID_HANDLE_VALUE) {
        noteLastError();
        return -1;
    }
    return _open_osfhandle(reinterpret_cast<intptr_t>(file), _O_NOINHERIT);
}

inline HANDLE handleOf(int descriptor)
{
    return std::bit_cast<HANDLE>(_get_osfhandle(descriptor));
}

} // namespace snakelab
