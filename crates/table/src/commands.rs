//! Who may send which command. Every handler checks first and changes after, so a refusal changes nothing.

use rummy_engine::Seat;
use rummy_protocol::{Ack, Command, Handicap, Notice, Problem, Request, ServerMessage};

use crate::{Person, SocketId, Table, job::Question};

impl Table {
    pub(crate) fn request(&mut self, socket: SocketId, Request { id, command }: Request) {
        let Some(viewer) = self.viewers.iter().find(|viewer| viewer.socket == socket) else { return };
        let sender = viewer.person.clone();
        let outcome = match command {
            Command::Choices { cards } => {
                self.ask(socket, &sender, &id, Question::Choices(cards)).map(|()| None)
            }
            Command::Advice => self.ask(socket, &sender, &id, Question::Advice).map(|()| None),
            Command::Hint => self.ask(socket, &sender, &id, Question::Hint).map(|()| None),
            command => self.obey(&sender, command).map(|()| Some(Ack { id: id.clone(), ..Ack::default() })),
        };
        self.pending.answer = match outcome {
            Ok(ack) => ack.map(|ack| (socket, ack.into())),
            Err(problem) => Some((socket, ServerMessage::refused(Some(id), problem))),
        };
    }

    fn obey(&mut self, sender: &Person, command: Command) -> Result<(), Problem> {
        let host = if sender.id == self.standing.host { Ok(()) } else { Err(Problem::HostOnly) };
        let seat = self.seat_of(sender);
        let seated_or_host = seat.clone().map(drop).or_else(|problem| host.clone().map_err(|_| problem));
        match command {
            Command::Sit { entropy } => self.sit(sender, entropy.unwrap_or_default()),
            Command::Leave => self.leave(sender),
            Command::Entropy { commitment, entropy } => self.set_entropy(seat?, &commitment, entropy),
            Command::AddBot { level } => host.and_then(|()| self.add_bot(level)),
            Command::RemoveSeat { seat } => host.and_then(|()| self.remove_seat(seat)),
            Command::SwapSeats { seat, with } => host.and_then(|()| self.swap_seats(seat, with)),
            Command::Handicap(Handicap { seat, contract, score, .. }) => {
                host.and_then(|()| self.handicap(seat, contract, score))
            }
            Command::Configure(changes) => host.and_then(|()| self.configure(*changes)),
            Command::Start => host.and_then(|()| self.start()),
            Command::Play { game, step, action } => self.play(seat?, game, step, action),
            Command::Ready { game, hand_number } => self.ready(seat?, game, hand_number),
            Command::Deal { game, hand_number } => host.and_then(|()| self.deal_now(game, hand_number)),
            Command::Rematch => host.and_then(|()| self.rematch()),
            Command::Abandon { game } => host.and_then(|()| self.abandon(sender, game)),
            Command::Pause { paused } => seated_or_host.and_then(|()| self.pause(sender, paused)),
            Command::StandIn { seat } => seated_or_host.and_then(|()| self.stand_in(sender, seat)),
            Command::TakeBack => self.take_back(sender),
            Command::AskSeat { seat } => self.ask_seat(sender, seat),
            Command::AnswerSeat { seat: asked, agree } => {
                seat.and_then(|_| self.answer_seat(sender, asked, agree))
            }
            Command::Chat { text } => self.say(sender, &text),
            Command::Ping | Command::Choices { .. } | Command::Advice | Command::Hint => Ok(()),
        }
    }

    pub(crate) fn seat_of(&self, person: &Person) -> Result<Seat, Problem> {
        self.setup.seat_of(person.id).ok_or(Problem::NotSeated)
    }

    pub(crate) fn announce(&mut self, notice: Notice) {
        self.pending.for_everyone.push(ServerMessage::Notice { notice });
    }
}
