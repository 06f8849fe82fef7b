use std::ops::Deref;

/// A stored value that cannot be changed without being marked for storing.
pub(super) struct Tracked<T> {
    value: T,
    is_changed: bool,
}

impl<T> Tracked<T> {
    pub(super) fn new(value: T) -> Tracked<T> {
        Tracked { value, is_changed: false }
    }

    pub(super) fn edit(&mut self) -> &mut T {
        self.is_changed = true;
        &mut self.value
    }

    pub(super) fn is_changed(&self) -> bool {
        self.is_changed
    }

    /// The value, if it has been edited since this was last called.
    pub(super) fn take_changed(&mut self) -> Option<&T> {
        std::mem::take(&mut self.is_changed).then_some(&self.value)
    }
}

impl<T> Deref for Tracked<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}
