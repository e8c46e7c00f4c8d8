use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic in one room must not lock the others out.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
