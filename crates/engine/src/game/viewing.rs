//! The only ways for knowledge to leave a game. Each builds its answer field by field.

use super::{Game, Stage};
use crate::{
    Buying, Card, Event, HandResult, Observation, Phase, Position, PrivateView, PublicView, Seat, SeatView,
    View, position::Down,
};

impl Game {
    pub fn phase(&self) -> Phase {
        match self.stage {
            Stage::FirstDeal | Stage::Reshuffle { .. } => Phase::Shuffle,
            Stage::Draw => Phase::Draw,
            Stage::Buy { .. } => Phase::Buy,
            Stage::Play => Phase::Play,
            Stage::HandOver => Phase::HandOver,
            Stage::GameOver => Phase::GameOver,
        }
    }

    /// The seat on turn, until the hand is over.
    pub fn turn(&self) -> Option<Seat> {
        (!matches!(self.stage, Stage::HandOver | Stage::GameOver)).then_some(self.turn.seat)
    }

    /// The game as a seat sees it, or as a spectator does for `None`.
    pub fn view(&self, viewer: Option<Seat>) -> View {
        View { public: self.public_view(), private: self.private_view(viewer) }
    }

    /// The part of the view that is the same for everyone.
    pub fn public_view(&self) -> PublicView {
        let places = self.places();
        let seats = self.players.iter().enumerate().map(|(seat, player)| SeatView {
            cards: player.hand.len(),
            score: player.score,
            contract: player.contract,
            down: player.down != Down::No,
            place: places.as_ref().map(|places| places[seat]),
            buys: (self.rules.buying != Buying::Off).then_some(player.buys),
        });
        let result = self.sheet.last().filter(|_| self.turn().is_none()).map(|score| HandResult {
            out: score.out,
            points: score.points.clone(),
            left: self.open_hands(),
        });
        PublicView {
            phase: self.phase(),
            hand_number: self.hand_number,
            dealer: self.dealer,
            turn: self.turn(),
            waiting: self.waiting().to_vec(),
            stock: self.stock.len(),
            discard: self.discards.last().copied(),
            discards: self.discards.len(),
            melds: self.melds.iter().map(|meld| meld.view(&self.rules)).collect(),
            seats: seats.collect(),
            result,
            can_undo: self.check_undo().is_ok(),
            claims: if let Stage::Buy { claims, .. } = &self.stage { Some(claims.clone()) } else { None },
        }
    }

    /// The part of the view that is the viewer's alone.
    pub fn private_view(&self, viewer: Option<Seat>) -> PrivateView {
        PrivateView {
            hand: viewer.and_then(|seat| self.players.get(seat)).map(|player| player.hand.clone()),
            barred: self.turn.barred.filter(|_| viewer == Some(self.turn.seat)),
        }
    }

    /// What this hand's steps from index `step` on did, as the viewer may know it.
    pub fn events_since(&self, step: usize, viewer: Option<Seat>) -> Vec<Event> {
        self.events(step, |seat| viewer == Some(seat))
    }

    fn events(&self, step: usize, sees_hand_of: impl Fn(Seat) -> bool) -> Vec<Event> {
        let first = self.log.partition_point(|(at, _)| *at < step);
        self.log[first..].iter().map(|(_, fact)| fact.seen_by(&sees_hand_of)).collect()
    }

    /// All that a seat may know about this hand, or `None` if there is no such seat.
    pub fn observe(&self, seat: Seat) -> Option<Observation> {
        (seat < self.seats()).then(|| Observation {
            view: self.public_view(),
            position: self.position(seat),
            history: self.events_since(0, Some(seat)),
        })
    }

    pub(super) fn position(&self, seat: Seat) -> Position {
        let player = &self.players[seat];
        Position {
            rules: self.rules.clone(),
            seat,
            contract: player.contract,
            hand: player.hand.clone(),
            melds: self.melds.clone(),
            barred: self.turn.barred.filter(|_| seat == self.turn.seat),
            down: player.down,
        }
    }

    /// Every seat's cards. For replays: never show it for a hand in play.
    pub fn open_hands(&self) -> Vec<Vec<Card>> {
        self.players.iter().map(|player| player.hand.clone()).collect()
    }

    /// Like [`Game::events_since`], with every drawn card named. For replays only.
    pub fn open_events_since(&self, step: usize) -> Vec<Event> {
        self.events(step, |_| true)
    }
}
