//! Who is here, and what follows from being away: the host's role passes on, and a seat can be asked for.

use rummy_engine::Seat;
use rummy_protocol::{Limit, Notice, Problem, TableStage};
use uuid::Uuid;

use crate::{Millis, Person, PlayerId, SocketId, Table};

/// Long enough for a reload. The role goes back when its owner returns.
const HOST_GRACE: Millis = 10_000;
pub(crate) const CLAIMABLE_AFTER: Millis = 120_000;
const MAX_SPECTATOR_SOCKETS: usize = 100;
const MAX_SOCKETS_PER_PLAYER: usize = 16;

pub(crate) struct Viewer {
    pub(crate) socket: SocketId,
    pub(crate) person: Person,
    /// Whether it has been sent anything.
    pub(crate) greeted: bool,
    /// The game, step and seat of the last view sent.
    pub(crate) shown: Option<(Uuid, usize, Option<Seat>)>,
    /// Questions that have not been answered yet.
    pub(crate) questions: usize,
    /// The host took this person's seat away, and they have not sat again.
    pub(crate) removed: bool,
}

/// What depends on how long people have been away.
#[derive(PartialEq)]
pub(crate) struct Standing {
    pub(crate) host: PlayerId,
    pub(crate) claimable: Vec<Seat>,
}

impl Table {
    /// Whether there is room for another socket of this player. The caller sees to the password and the lock.
    pub fn admit(&self, player: PlayerId) -> Result<(), Problem> {
        let own = self.viewers.iter().filter(|viewer| viewer.person.id == player).count();
        let strangers = self.viewers.iter().filter(|viewer| !self.setup.belongs(viewer.person.id)).count();
        if own >= MAX_SOCKETS_PER_PLAYER {
            Err(Problem::LimitReached { what: Limit::SocketsPerPlayer, max: MAX_SOCKETS_PER_PLAYER })
        } else if strangers >= MAX_SPECTATOR_SOCKETS && !self.setup.belongs(player) {
            Err(Problem::LimitReached { what: Limit::Spectators, max: MAX_SPECTATOR_SOCKETS })
        } else {
            Ok(())
        }
    }

    pub(crate) fn connect(&mut self, socket: SocketId, person: Person) {
        self.pending.table_changed |= !self.is_present(person.id);
        self.names.insert(person.id, person.name.clone());
        // A phone reconnects in a pocket, so that does not show that one who stepped out is back.
        if let Ok(seat) = self.seat_of(&person)
            && self.occupant(seat).is_ok_and(|occupant| !occupant.stepped_out)
        {
            self.dismiss_stand_in(seat);
        }
        self.viewers.push(Viewer {
            socket,
            person,
            greeted: false,
            shown: None,
            questions: 0,
            removed: false,
        });
    }

    pub(crate) fn disconnect(&mut self, socket: SocketId) {
        let Some(index) = self.viewers.iter().position(|viewer| viewer.socket == socket) else { return };
        let player = self.viewers.remove(index).person.id;
        if !self.is_present(player) {
            self.pending.table_changed = true;
            if self.setup.people().all(|named| named != player) {
                self.names.remove(&player);
            }
        }
    }

    pub(crate) fn mark_removed(&mut self, player: PlayerId, removed: bool) {
        for viewer in self.viewers.iter_mut().filter(|viewer| viewer.person.id == player) {
            viewer.removed = removed;
        }
    }

    /// One who was removed may stay and watch only while the table is unlocked.
    pub(crate) fn shut_out_the_removed(&mut self) {
        while self.setup.settings.locked
            && let Some(&Viewer { socket, .. }) =
                self.viewers.iter().find(|viewer| viewer.removed && !self.setup.belongs(viewer.person.id))
        {
            self.disconnect(socket);
            self.pending.shut_out.push(socket);
        }
    }

    pub(crate) fn player_changed(&mut self, person: Person, deleted: bool) {
        self.rewrite_chat(&person, deleted);
        for viewer in self.viewers.iter_mut().filter(|viewer| viewer.person.id == person.id) {
            viewer.person = person.clone();
        }
        if let Some(name) = self.names.get_mut(&person.id) {
            *name = person.name;
            self.pending.table_changed = true;
        }
    }

    pub(crate) fn is_present(&self, player: PlayerId) -> bool {
        self.viewers.iter().any(|viewer| viewer.person.id == player)
    }

    pub(crate) fn away_for(&self, player: PlayerId) -> Option<Millis> {
        self.away_since.iter().find(|(id, _)| *id == player).map(|(_, since)| self.now - since)
    }

    pub(crate) fn track_absence(&mut self) {
        let absent = self.setup.people().filter(|&player| !self.is_present(player));
        self.away_since =
            absent.map(|player| (player, self.now - self.away_for(player).unwrap_or(0))).collect();
    }

    pub(crate) fn update_standing(&mut self) {
        if self.pending.table_changed {
            self.track_absence();
        }
        let away = |player, time| self.away_for(player).is_some_and(|away| away >= time);
        let people = || self.setup.seated_people();
        let deputy = || {
            let stays = people().find(|&(_, id)| id == self.standing.host && !away(id, HOST_GRACE));
            stays.or_else(|| people().find(|&(_, id)| self.is_present(id))).map(|(_, id)| id)
        };
        let owner = self.setup.owner;
        let in_game = self.setup.stage == TableStage::Playing;
        let standing = Standing {
            host: if away(owner, HOST_GRACE) { deputy().unwrap_or(owner) } else { owner },
            claimable: people()
                .filter(|&(_, id)| in_game && away(id, CLAIMABLE_AFTER))
                .map(|(seat, _)| seat)
                .collect(),
        };
        if standing.host != self.standing.host {
            self.announce(Notice::NewHost { name: self.name_of(standing.host) });
        }
        self.pending.table_changed |= standing != self.standing;
        self.standing = standing;

        let mut requests = std::mem::take(&mut self.seat_requests);
        requests.retain(|(seat, asker)| self.standing.claimable.contains(seat) && self.is_present(asker.id));
        self.seat_requests = requests;
    }

    /// When the standing may next change by itself.
    pub(crate) fn presence_deadline(&self) -> Option<Millis> {
        let moments =
            self.away_since.iter().flat_map(|(_, since)| [since + HOST_GRACE, since + CLAIMABLE_AFTER]);
        moments.filter(|&moment| moment > self.now && !self.viewers.is_empty()).min()
    }
}
