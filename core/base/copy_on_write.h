#pragma once

#include <atomic>
#include <memory>

namespace snakelab {

/// A value that is shared between its copies until one of them is changed. Copying it costs a
/// pointer, and each copy may go to another thread.
template <typename Value>
class CopyOnWrite {
public:
    CopyOnWrite(Value value = {}) : m_value(std::make_shared<Value>(std::move(value))) {}

    const Value& operator*() const { return *m_value; }
    const Value* operator->() const { return m_value.get(); }

    /// Returns the value for changing. References from before the call may still show the old one.
    Value& edit()
    {
        if (m_value.use_count() > 1) {
            m_value = std::make_shared<Value>(*m_value);
        }
        // The thread that dropped the last other copy must have finished reading it.
        std::atomic_thread_fence(std::memory_order_acquire);
        return *m_value;
    }

    bool isSharedWith(const CopyOnWrite& other) const { return m_value == other.m_value; }
    bool operator==(const CopyOnWrite& other) const
    {
        return isSharedWith(other) || **this == *other;
    }

private:
    std::shared_ptr<Value> m_value;
};

} // namespace snakelab
