use rummy_protocol::Name;

use crate::PlayerId;

/// The name that a deleted player is left with.
pub const FORMER_PLAYER: &str = "Former player";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: PlayerId,
    pub name: String,
    pub deleted: bool,
}

impl Person {
    pub fn new(id: PlayerId, name: impl Into<String>) -> Person {
        Person { id, name: name.into(), deleted: false }
    }

    pub fn deleted(id: PlayerId) -> Person {
        Person { id, name: FORMER_PLAYER.into(), deleted: true }
    }

    /// Their name, before it is told apart from others.
    pub fn to_name(&self) -> Name {
        Name { name: self.name.clone(), namesake: None, former: self.deleted }
    }
}
