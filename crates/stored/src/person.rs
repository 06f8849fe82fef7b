use rummy_protocol::{Face, Name};

use crate::PlayerId;

/// The name that a deleted player is left with.
pub const FORMER_PLAYER: &str = "Former player";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: PlayerId,
    pub name: String,
    pub face: Option<Face>,
    pub deleted: bool,
}

impl Person {
    pub fn new(id: PlayerId, name: impl Into<String>) -> Person {
        Person { id, name: name.into(), face: None, deleted: false }
    }

    pub fn deleted(id: PlayerId) -> Person {
        Person { id, name: FORMER_PLAYER.into(), face: None, deleted: true }
    }

    /// Their name, before it is told apart from others.
    pub fn to_name(&self) -> Name {
        Name { name: self.name.clone(), namesake: None, face: self.face, former: self.deleted }
    }
}
