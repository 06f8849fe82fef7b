use crate::{Permission, Position, Refusal};

const MAX_UNDOS: usize = 20;

/// The plays of one turn that still stand.
#[derive(Clone, Default)]
pub(crate) struct UndoStack {
    /// The position before each play, oldest first.
    before: Vec<Position>,
    undos: usize,
}

impl UndoStack {
    pub(crate) fn is_empty(&self) -> bool {
        self.before.is_empty()
    }

    pub(crate) fn push(&mut self, before: Position) {
        self.before.push(before);
    }

    pub(crate) fn check(&self, undo: Permission) -> Result<(), Refusal> {
        if !undo.allows() {
            Err(Refusal::UndoOff)
        } else if self.is_empty() {
            Err(Refusal::NothingToUndo)
        } else if self.undos == MAX_UNDOS {
            Err(Refusal::UndoLimit { max: MAX_UNDOS })
        } else {
            Ok(())
        }
    }

    /// Takes back the newest play, and returns the position before it.
    pub(crate) fn pop(&mut self, undo: Permission) -> Result<Position, Refusal> {
        self.check(undo)?;
        self.undos += 1;
        self.before.pop().ok_or(Refusal::NothingToUndo)
    }
}
