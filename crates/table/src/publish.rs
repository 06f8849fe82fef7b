//! Telling each viewer what they do not know yet. Joining and reconnecting are no special case: they are
//! viewers who know nothing.

use std::{cell::LazyCell, collections::HashSet};

use rummy_protocol::{SeatInfo, SeatRequest, ServerMessage, TableMessage};

use crate::{
    Change, Effects, Occupant, PlayerId, Table, Who,
    frames::{GameFrames, News},
    table::Pending,
};

impl Table {
    pub(crate) fn publish(&mut self) -> Effects {
        let mut pending = std::mem::take(&mut self.pending);
        if pending.setup_changed {
            pending.changes.push(Change::Setup(Box::new(self.setup.clone())));
        }
        let clock = self.current.as_ref().and_then(|current| current.timers.running_clock());
        let clock_changed = std::mem::replace(&mut self.shown_clock, clock) != clock;

        let frames = self.frames(&pending, clock_changed);
        for viewer in &mut self.viewers {
            let seat = self.setup.seat_of(viewer.person.id);
            viewer.shown = self.current.as_ref().map(|current| (current.id, current.game.steps(), seat));
            viewer.greeted = true;
        }
        Effects { changes: pending.changes, frames, shut_out: pending.shut_out, jobs: pending.jobs }
    }

    fn frames(&self, pending: &Pending, clock_changed: bool) -> Vec<(u64, Vec<String>)> {
        let table = LazyCell::new(|| self.table_message());
        let game = self
            .current
            .as_ref()
            .map(|current| (current, LazyCell::new(|| GameFrames::new(current.id, &current.game))));
        let for_everyone: Vec<String> = pending.for_everyone.iter().map(ServerMessage::to_json).collect();

        let lists = self.viewers.iter().map(|viewer| {
            let (player, is_new) = (viewer.person.id, !viewer.greeted);
            let seat = self.setup.seat_of(player);
            let mut frames = Vec::new();
            if is_new || pending.table_changed {
                frames.push(self.address(TableMessage::clone(&table), player).to_json());
            }
            if let Some((current, game_frames)) = &game {
                let news = match viewer.shown {
                    Some(shown) if shown == (current.id, current.game.steps(), seat) => None,
                    Some((id, step, shown_seat)) if (id, shown_seat) == (current.id, seat) => {
                        Some(News::Since(step))
                    }
                    None if !is_new => Some(News::Since(0)),
                    _ => Some(News::CatchUp),
                };
                frames.extend(news.map(|news| game_frames.for_viewer(seat, news)));
            }
            if if is_new { self.shown_clock.is_some() } else { clock_changed } {
                frames.push(ServerMessage::Clock { clock: self.clock() }.to_json());
            }
            if pending.chat_rewritten || (is_new && !self.chat.is_empty()) {
                frames.push(self.chat_history().to_json());
            }
            frames.extend(for_everyone.iter().cloned());
            let answer = pending.answer.as_ref().filter(|(socket, _)| *socket == viewer.socket);
            frames.extend(answer.map(|(_, answer)| answer.to_json()));
            (viewer.socket, frames)
        });
        lists.filter(|(_, frames)| !frames.is_empty()).collect()
    }

    /// As a stranger would get it.
    fn table_message(&self) -> TableMessage {
        let seats = self.setup.seats.iter().enumerate();
        let present = self.viewers.iter().map(|viewer| viewer.person.id);
        let spectators: HashSet<_> = present.filter(|&player| self.setup.seat_of(player).is_none()).collect();
        TableMessage {
            code: self.code,
            you: None,
            commitment: self.commitment.clone(),
            seats: seats.map(|(seat, occupant)| Some(self.seat_info(seat, occupant.as_ref()?))).collect(),
            game_id: self.setup.game,
            rules: self.setup.rules.options(),
            settings: self.setup.settings.clone(),
            host_name: self.name_of(self.standing.host),
            you_host: false,
            paused_by: self.setup.paused_by.map(|player| self.name_of(player)),
            spectators: spectators.len(),
            seat_requests: Vec::new(),
            former_seat: None,
            version: self.version.to_string(),
        }
    }

    fn address(&self, table: TableMessage, player: PlayerId) -> ServerMessage {
        let requests = self.seat_requests.iter();
        ServerMessage::Table(Box::new(TableMessage {
            you: self.setup.seat_of(player),
            you_host: player == self.standing.host,
            former_seat: self.setup.former_seat_of(player),
            seat_requests: requests
                .map(|(seat, asker)| SeatRequest {
                    seat: *seat,
                    name: asker.name.clone(),
                    yours: asker.id == player,
                })
                .collect(),
            ..table
        }))
    }

    fn seat_info(&self, seat: usize, occupant: &Occupant) -> SeatInfo {
        let person = occupant.who.person();
        SeatInfo {
            name: occupant.who.name(&self.names),
            bot: person.is_none(),
            connected: person.is_none_or(|player| self.is_present(player)),
            entropy: occupant.entropy.clone(),
            level: if let Who::Bot { level, .. } = occupant.who { Some(level) } else { None },
            host: person == Some(self.standing.host),
            stand_in: occupant.stand_in,
            ready: occupant.ready,
            claimable: self.standing.claimable.contains(&seat),
            start_contract: occupant.start_contract,
            start_score: occupant.start_score,
            games: occupant.games,
            wins: occupant.wins,
        }
    }
}
