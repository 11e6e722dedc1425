//! State that outlives the screens which read it.

use std::ops::Deref;

use leptos::prelude::*;

/// An `RwSignal` remembers for good each reader that has gone. A signal in halves forgets them whenever it is set.
pub struct Lasting<T> {
    read: ReadSignal<T>,
    write: WriteSignal<T>,
}

impl<T: Send + Sync + 'static> Lasting<T> {
    pub fn new(value: T) -> Self {
        let (read, write) = signal(value);
        Self { read, write }
    }

    pub fn set(self, value: T) {
        self.write.set(value);
    }

    pub fn update(self, change: impl FnOnce(&mut T)) {
        self.write.update(change);
    }
}

impl<T: Default + Send + Sync + 'static> Default for Lasting<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<T> Deref for Lasting<T> {
    type Target = ReadSignal<T>;

    fn deref(&self) -> &ReadSignal<T> {
        &self.read
    }
}

impl<T> Clone for Lasting<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Lasting<T> {}
