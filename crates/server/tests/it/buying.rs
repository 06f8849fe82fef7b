//! "May I?" at a table of four. The time to buy is real, so a test that was held up for too long starts again.

use std::time::{Duration, Instant};

use futures_util::future::join_all;

use crate::support::*;

/// Just under the time to buy.
const IN_TIME: Duration = Duration::from_millis(5500);

/// A table at which the first discard is on offer.
struct Offer {
    party: Party,
    /// The seat on turn, and then the others in turn order.
    order: [usize; 4],
    card: Value,
    buy: Value,
    pass: Value,
    opened: Instant,
}

impl Offer {
    async fn open(server: &Server) -> Offer {
        let rules = json!({ "game": "twelve_step", "buying": { "limit": 3 } });
        let mut party = Party::playing(server, 4, json!({ "rules": rules })).await;
        let (mover, opened) = (party.awaited(), Instant::now());
        mover.ok(mover.play(json!({ "type": "draw", "from": "stock" }))).await;
        assert_eq!(mover.phase(), "buy");
        Offer {
            order: [0, 1, 2, 3].map(|after| (number(&mover.view()["turn"]) + after) % 4),
            card: mover.view()["discard"].clone(),
            buy: mover.play(json!({ "type": "buy" })),
            pass: mover.play(json!({ "type": "pass" })),
            opened,
            party,
        }
    }

    /// The code that the command is refused with, or `null`.
    async fn answer(&mut self, nth: usize, command: &Value) -> Value {
        self.party.sockets[self.order[nth]].ask(command.clone()).await["code"].take()
    }

    /// The `nth` in turn order has the card and one more, and the seat on turn has drawn.
    async fn assert_bought_by(&mut self, nth: usize) {
        self.party.catch_up().await;
        let view = self.party.sockets[self.order[nth]].view();
        assert_has(view, json!({ "phase": "play", "waiting": [self.order[0]], "discards": 0 }));
        assert!(list(&view["hand"]).contains(&self.card));
        let mut expected = [14, 13, 13, 13];
        expected[nth] = 15;
        assert_eq!(self.order.map(|seat| number(&view["seats"][seat]["cards"])), expected);
    }
}

#[tokio::test]
async fn of_simultaneous_buys_the_first_in_turn_order_wins() {
    let server = Server::start().await;
    loop {
        let mut offer = Offer::open(&server).await;
        let buy = offer.buy.clone();
        let own_buy = offer.answer(0, &buy).await;
        let others = offer.party.sockets.iter_mut().filter(|socket| socket.table["you"] != offer.order[0]);
        let answers = join_all(others.map(|socket| socket.ask(buy.clone()))).await;
        if offer.opened.elapsed() < IN_TIME {
            assert_eq!(own_buy, "not_your_turn");
            assert_eq!(column(&json!(answers), "type"), json!(["ack", "ack", "ack"]));
            offer.assert_bought_by(1).await;
            let bought = json!({ "seat": offer.order[1], "card": offer.card, "ahead_of": offer.order[2..] });
            let events = list(&offer.party.sockets[0].game["events"]);
            return assert_has(events.iter().find(|event| event["type"] == "bought").unwrap(), bought);
        }
    }
}

#[tokio::test]
async fn a_repeated_buy_is_stale_and_the_quickest_gains_nothing() {
    let server = Server::start().await;
    loop {
        let mut offer = Offer::open(&server).await;
        let (buy, pass, mut codes) = (offer.buy.clone(), offer.pass.clone(), Vec::new());
        for (nth, command) in [(3, &buy), (3, &buy), (3, &pass), (1, &pass), (1, &buy), (2, &buy), (2, &buy)]
        {
            codes.push(offer.answer(nth, command).await);
        }
        if offer.opened.elapsed() < IN_TIME {
            assert_eq!(json!(codes), json!([null, "stale", "stale", null, "stale", null, "stale"]));
            return offer.assert_bought_by(2).await;
        }
    }
}

#[tokio::test]
async fn time_running_out_is_a_pass_and_a_late_buy_is_stale() {
    let server = Server::start().await;
    let mut offer = Offer::open(&server).await;
    offer.party.host().until(|host| host.phase() == "play").await;
    assert!(offer.opened.elapsed() > IN_TIME);
    assert_eq!(offer.answer(1, &offer.buy.clone()).await, "stale");
    assert_eq!(offer.party.host().view()["discard"], offer.card);

    offer.party.catch_up().await;
    offer.party.play_hand().await;
    let record = offer.party.players[0].read(&format!("{}/record", offer.party.game_path())).await;
    for step in &list(&record["steps"])[2..5] {
        assert_has(step, json!({ "action": { "type": "pass" }, "by": "clock" }));
    }
}

#[tokio::test]
async fn a_restart_keeps_the_claims_made_and_lets_the_rest_answer() {
    let mut server = Server::start().await;
    loop {
        let mut offer = Offer::open(&server).await;
        let (buy, pass) = (offer.buy.clone(), offer.pass.clone());
        let mut codes = vec![offer.answer(2, &buy).await];
        let first_part = offer.opened.elapsed();

        server.restart().await;
        let reopened = Instant::now();
        offer.party.reconnect().await;
        let view = offer.party.host().view().clone();
        for (nth, command) in [(2, &buy), (3, &buy), (1, &pass)] {
            codes.push(offer.answer(nth, command).await);
        }
        let restarted_in_time = first_part.max(reopened.elapsed()) < IN_TIME && view["phase"] == "buy";
        if restarted_in_time || offer.opened.elapsed() < IN_TIME {
            assert_has(&view, json!({ "phase": "buy", "claims": [offer.order[2]] }));
            assert_eq!(json!(codes), json!([null, "stale", null, null]));
            return offer.assert_bought_by(2).await;
        }
    }
}
