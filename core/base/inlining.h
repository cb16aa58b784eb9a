#pragma once

/// Marks a hot function, so that all that it calls is inlined into it. Under the sanitizers it does
/// nothing, since GCC would take many minutes to instrument the result.
#ifdef SNAKELAB_SANITIZED
#define SNAKELAB_FLATTEN
#else
#define SNAKELAB_FLATTEN [[gnu::flatten]]
#endif
