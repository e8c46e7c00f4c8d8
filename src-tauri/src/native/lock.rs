use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic elsewhere must not also take the player's run or profile with it.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
