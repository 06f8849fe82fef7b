//! Every released item, with its exact signature, fields and traits. This passes by compiling.
#![allow(dead_code, clippy::type_complexity)]

use std::{
    collections::BTreeMap,
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    ops::RangeInclusive,
    panic::{RefUnwindSafe, UnwindSafe},
    str::FromStr,
    sync::Arc,
};

use rummy_engine::{solver, *};
use serde::{Serialize, de::DeserializeOwned};

/// Each type has the traits, and the automatic ones too.
macro_rules! implement {
    ([$($traits:tt)*] $($type:ty),*) => {
        const _: () = {
            fn has<T: $($traits)* + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
            $(let _ = has::<$type>;)*
        };
    };
}

/// Each function has the signature.
macro_rules! signatures {
    ($($function:expr => $signature:ty;)*) => { $(const _: $signature = $function;)* };
}

/// The struct has these public fields, and may have more.
macro_rules! fields {
    ($($name:ty { $($field:ident: $type:ty),* })*) => {
        $(const _: fn($name) = |value| { $(let _: $type = value.$field;)* };)*
    };
}

/// The enum has these variants and no others, in this order.
macro_rules! closed {
    ($($name:ident { $($variant:ident),* })*) => {$(
        const _: fn($name) = |value| match value { $($name::$variant => {})* };
        const _: () = {
            let mut index = 0;
            $(assert!($name::$variant as usize == index); index += 1;)*
            let _ = index;
        };
    )*};
}

implement!([Clone] Game, Chance);
implement!([Clone + Debug] Preset);
implement!([Clone + Debug + Eq] Observation, Position, ShuffleDue, solver::Draft, solver::Nearest, solver::Turn);
implement!([Clone + Debug + Eq + Hash] Meld, Shape, Action, NewMeld, Pile, End);
implement!([Clone + Debug + Eq + Serialize]
    Choices, Play, Reading, Event, Record, Refusal, BadMeld, BadRules, View, PublicView, PrivateView, SeatView,
    MeldView, StandsFor, HandResult, Phase, Slot);
implement!([Clone + Debug + Eq + Serialize + DeserializeOwned]
    Action, Pile, End, Card, Contract, Fairness, HandScore, Start, MeldKind, NewMeld, RecordPlayer, Rules,
    RuleOptions, Step, Proxy);
implement!([Copy + Debug + Eq + Serialize + DeserializeOwned]
    Buying, Direction, FinalDiscard, FreedWild, GameKind, Length, MeldLength, NoMeldPenalty, Permission, Progress,
    SwapTakes, Twos, WildsInMeld, Pile, End, Proxy);
implement!([Copy + Debug + Ord + Hash + Serialize] Card, Rank, Suit, MeldKind);
implement!([Copy] Shape, Phase, StandsFor);
implement!([Copy + Ord] Slot);
implement!([Clone + Eq + Error] BadCard, BadMeld, BadRecord, BadRules, IllegalStep, Refusal);
implement!([Default] Start, PrivateView);
implement!([Display] Card, Contract);
implement!([FromStr<Err = BadCard>] Card);
implement!([From<BadMeld>] Refusal);
implement!([From<BadRules>] BadRecord);
implement!([From<Rules>] RuleOptions);
implement!([TryFrom<RuleOptions, Error = BadRules>] Rules);

closed! {
    Pile { Stock, Discard }
    End { Low, High }
    MeldKind { Set, Run }
    Suit { Clubs, Diamonds, Hearts, Spades }
    Rank { Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King }
}

const _: (Seat, usize, [Suit; 4], [Rank; 13], Card) =
    (0usize, Card::KINDS, Suit::ALL, Rank::ALL, Card::JOKER);
const _: usize = Card::new(Rank::at_place(Rank::Ace.place()), Suit::Clubs).index();

signatures! {
    Card::new => fn(Rank, Suit) -> Card;
    Card::index => fn(Card) -> usize;
    Card::rank => fn(Card) -> Option<Rank>;
    Card::suit => fn(Card) -> Option<Suit>;
    Card::name => fn(Card) -> &'static str;
    Rank::place => fn(Rank) -> usize;
    Rank::at_place => fn(usize) -> Rank;
    Contract::cards => fn(&Contract) -> usize;
    Permission::allows => fn(Permission) -> bool;
    Step::by_player => fn(Seat, Action) -> Step;

    secret_for_hand => fn(&str, u32) -> String;
    is_entropy => fn(&str) -> bool;
    Chance::new => fn(&str, &[String]) -> Chance;
    Chance::dealer => fn(&Chance, usize) -> Seat;
    Chance::shuffle => fn(&Chance, &ShuffleDue) -> Vec<Card>;
    Fairness::reveal => fn(&str, Vec<String>, u32) -> Fairness;

    Game::new => fn(Rules, usize, Seat, &Start) -> Result<Game, BadRules>;
    Game::new => fn(Arc<Rules>, usize, Seat, &Start) -> Result<Game, BadRules>;
    Game::apply => fn(&mut Game, &Step) -> Result<(), Refusal>;
    Game::rules => fn(&Game) -> &Rules;
    Game::seats => fn(&Game) -> usize;
    Game::steps => fn(&Game) -> usize;
    Game::hand_number => fn(&Game) -> u32;
    Game::waiting => fn(&Game) -> &[Seat];
    Game::shuffle_due => fn(&Game) -> Option<ShuffleDue>;
    Game::sheet => fn(&Game) -> &[HandScore];
    Game::places => fn(&Game) -> Option<Vec<usize>>;
    Game::phase => fn(&Game) -> Phase;
    Game::turn => fn(&Game) -> Option<Seat>;
    Game::view => fn(&Game, Option<Seat>) -> View;
    Game::public_view => fn(&Game) -> PublicView;
    Game::private_view => fn(&Game, Option<Seat>) -> PrivateView;
    Game::events_since => fn(&Game, usize, Option<Seat>) -> Vec<Event>;
    Game::observe => fn(&Game, Seat) -> Option<Observation>;
    Game::open_hands => fn(&Game) -> Vec<Vec<Card>>;
    Game::open_events_since => fn(&Game, usize) -> Vec<Event>;

    Meld::new => fn(&Rules, Seat, &NewMeld) -> Result<Meld, BadMeld>;
    Meld::owner => fn(&Meld) -> Seat;
    Meld::shape => fn(&Meld) -> Shape;
    Meld::kind => fn(&Meld) -> MeldKind;
    Meld::cards => fn(&Meld) -> &[Card];
    Meld::extended => fn(&Meld, &Rules, &[Card], End) -> Result<Meld, BadMeld>;
    Meld::view => fn(&Meld, &Rules) -> MeldView;

    Position::rules => fn(&Position) -> &Rules;
    Position::seat => fn(&Position) -> Seat;
    Position::hand => fn(&Position) -> &[Card];
    Position::melds => fn(&Position) -> &[Meld];
    Position::is_down => fn(&Position) -> bool;
    Position::contract => fn(&Position) -> Option<&Contract>;
    Position::check_discard => fn(&Position, Card) -> Result<(), Refusal>;
    Position::after => fn(&Position, &Action) -> Result<Position, Refusal>;
    Position::after_drawing => fn(&Position, Card, Pile) -> Position;
    Position::choices => fn(&Position, &[Card]) -> Result<Choices, Refusal>;

    Record::new => fn(Rules, Vec<String>, Seat, Start) -> Result<Record, BadRules>;
    Record::parse => fn(&[u8]) -> Result<Record, BadRecord>;
    Record::rules => fn(&Record) -> &Rules;
    Record::players => fn(&Record) -> &[RecordPlayer];
    Record::new_game => fn(&Record) -> Game;
    Record::replay => fn(&Record) -> Result<Game, IllegalStep>;

    Preset::all => fn() -> Vec<Preset>;
    RuleOptions::new => fn(GameKind) -> RuleOptions;
    Rules::standard => fn(GameKind) -> Rules;
    Rules::game => fn(&Rules) -> GameKind;
    Rules::final_discard => fn(&Rules) -> FinalDiscard;
    Rules::progress => fn(&Rules) -> Progress;
    Rules::adjacent_wilds => fn(&Rules) -> Permission;
    Rules::further_melds => fn(&Rules) -> Permission;
    Rules::lay_off_when_going_down => fn(&Rules) -> Permission;
    Rules::lay_off_before_meld => fn(&Rules) -> Permission;
    Rules::first_meld_points => fn(&Rules) -> u32;
    Rules::no_meld_penalty => fn(&Rules) -> NoMeldPenalty;
    Rules::length => fn(&Rules) -> Length;
    Rules::options => fn(&Rules) -> RuleOptions;
    Rules::seats => fn(&Rules) -> RangeInclusive<usize>;
    Rules::contract => fn(&Rules, usize) -> Option<&Contract>;
    Rules::pack => fn(&Rules, usize) -> Vec<Card>;
    Rules::is_wild => fn(&Rules, Card) -> bool;
    Rules::value => fn(&Rules, Card) -> u32;
    Rules::shortest => fn(&Rules, MeldKind) -> usize;
    Rules::most_wilds => fn(&Rules, usize) -> usize;
    Rules::buys => fn(&Rules) -> usize;
    Rules::check_table => fn(&Rules, usize, &Start) -> Result<(), BadRules>;
    Rules::check_start => fn(&Rules, Option<usize>, Option<i32>) -> Result<(), BadRules>;

    solver::lacking => fn(&Rules, &Contract, &[Card]) -> usize;
    solver::wanted => fn(&Rules, &Contract, &[Card]) -> Vec<Card>;
    solver::nearest => fn(&Rules, &Contract, &[Card]) -> solver::Nearest;
    solver::Nearest::melds => fn(&solver::Nearest) -> Option<Vec<NewMeld>>;
    solver::best_turn => fn(&Position) -> solver::Turn;
    solver::best_turn_by => fn(&Position, &dyn Fn(Card) -> u32) -> solver::Turn;
    solver::swap_places => fn(&Position) -> Vec<(Card, usize)>;
}

fn all_cards() -> impl Iterator<Item = Card> + Clone + Send {
    Card::all()
}

fn slots(contract: &Contract) -> impl Iterator<Item = Slot> + Send {
    contract.slots()
}

fn replay_with(record: &Record, after_step: impl FnMut(&Step, &Game)) -> Result<Game, IllegalStep> {
    record.replay_with(after_step)
}

fields! {
    Choices { readings: Vec<Reading>, plays: Vec<Play>, no_meld: Option<Refusal>, misfits: Vec<Option<Refusal>> }
    Reading { meld: MeldView, slots: Vec<usize> }
    Play { target: Option<usize>, actions: Vec<Action>, outcome: Vec<MeldView> }
    HandScore {
        out: Option<Seat>, points: Vec<i32>, totals: Vec<i32>, contracts: Vec<Option<usize>>, down: Vec<bool>
    }
    ShuffleDue { hand_number: u32, index: usize, cards: Vec<Card> }
    Record { steps: Vec<Step>, fairness: Option<Fairness> }
    RecordPlayer { name: String }
    IllegalStep { step: usize, refusal: Refusal }
    Preset { id: &'static str, name: &'static str, rules: Rules }
    RuleOptions {
        game: GameKind, revision: Option<u32>, card_values: Option<BTreeMap<String, u32>>,
        jokers_per_deck: Option<usize>, wilds_in_meld: Option<WildsInMeld>, final_discard: Option<FinalDiscard>,
        discard_taken: Option<Permission>, undo: Option<Permission>, contracts: Option<Vec<Contract>>,
        progress: Option<Progress>, twos: Option<Twos>, adjacent_wilds: Option<Permission>,
        meld_length: Option<MeldLength>, further_melds: Option<Permission>,
        lay_off_when_going_down: Option<Permission>, swap_takes: Option<SwapTakes>, freed_wild: Option<FreedWild>,
        buying: Option<Buying>, first_meld_points: Option<u32>, lay_off_before_meld: Option<Permission>,
        no_meld_penalty: Option<NoMeldPenalty>, length: Option<Length>, direction: Option<Direction>
    }
    View { public: PublicView, private: PrivateView }
    PublicView {
        phase: Phase, hand_number: u32, dealer: Seat, turn: Option<Seat>, waiting: Vec<Seat>, stock: usize,
        discard: Option<Card>, discards: usize, melds: Vec<MeldView>, seats: Vec<SeatView>,
        result: Option<HandResult>, can_undo: bool, claims: Option<Vec<Seat>>
    }
    PrivateView { hand: Option<Vec<Card>>, barred: Option<Card> }
    SeatView {
        cards: usize, score: i32, contract: Option<usize>, down: bool, place: Option<usize>, buys: Option<usize>
    }
    MeldView { owner: Seat, kind: MeldKind, cards: Vec<Card>, wilds: Vec<StandsFor> }
    StandsFor { index: usize, rank: Rank, suit: Option<Suit> }
    HandResult { out: Option<Seat>, points: Vec<i32>, left: Vec<Vec<Card>> }
    Observation { view: PublicView, position: Position, history: Vec<Event> }
    solver::Nearest { lacking: usize, drafts: Vec<solver::Draft>, spare: Vec<Card>, exact: bool }
    solver::Draft { slot: Slot, shape: Shape, cards: Vec<Option<Card>> }
    solver::Turn { plays: Vec<Action>, discard: Option<Card>, left: Vec<Card>, exact: bool }
}

/// Callers build these and match them whole, so they can gain no field or variant.
fn frozen(seat: Seat, length: usize, rank: Rank, suit: Suit, kind: MeldKind, action: Action, step: Step) {
    let (cards, lengths, texts) = (Vec::<Card>::new, Vec::<usize>::new, Vec::<String>::new);
    let _ = Start { contracts: lengths(), scores: Vec::<i32>::new() };
    let _ = Fairness { commitment: String::new(), entropy: texts(), secrets: texts() };
    let _ = Contract { sets: lengths(), runs: lengths(), hand_size: length };
    let _ = Slot { kind, length };
    let _ = NewMeld { kind, cards: cards() };
    let _ = [Step::Shuffle(cards()), Step::Move { seat, action, by: None::<Proxy> }];
    match step {
        Step::Shuffle(_) | Step::Move { .. } => {}
    }
    for shape in [Shape::Set(rank), Shape::Run { suit, low: length }] {
        match shape {
            Shape::Set(_) | Shape::Run { .. } => {}
        }
    }
}

/// These enums may gain variants, but their variants can gain no field.
fn variants(seat: Seat, size: usize, number: u32, card: Card, from: Pile, contract: Contract) {
    let (cards, melds, end) = (Vec::<Card>::new, Vec::<NewMeld>::new, None::<End>);
    let _ = [
        Action::Draw { from },
        Action::Meld { melds: melds() },
        Action::LayOff { meld: size, cards: cards(), end },
        Action::Swap { meld: size, card, take: Some(card), then: None::<Box<Action>> },
        Action::Undo {},
        Action::Discard { card },
        Action::Buy {},
        Action::Pass {},
    ];
    let _ = [
        Event::Dealt { hand_number: number, dealer: seat, upcard: card },
        Event::Drew { seat, from, card: Some(card) },
        Event::Offered { seat, card },
        Event::Claimed { seat },
        Event::Passed { seat },
        Event::Bought { seat, card, ahead_of: vec![seat] },
        Event::Melded { seat, first: size, melds: melds(), went_down: true },
        Event::LaidOff { seat, meld: size, cards: cards(), end },
        Event::Swapped { seat, meld: size, card, took: card },
        Event::Undid { seat },
        Event::Discarded { seat, card },
        Event::Reshuffled { stock: size },
        Event::HandEnded { out: Some(seat) },
        Event::GameEnded,
    ];
    #[rustfmt::skip]
    let _ = {
        use Refusal::*;
        [
            NotYourTurn, HandOver, GameOver, DrawFirst, AlreadyDrawn, BuyOrPass, NothingToBuy, NotInHand { card },
            NoCards, NoSuchMeld { meld: size }, EndRequired, ContractNotMet { contract: contract.clone() },
            ContractNotExact { contract }, NoFurtherMelds, FirstMeldTooLow { needed: number, points: number },
            NotDown, LayOffNextTurn, SwapsOff, OnlyJokersSwap, OwnMeld, NothingToSwap { card }, MustReplayWild,
            SameMeld, WildGoesToHand, MustKeepDiscard, DiscardBarred { card }, UndoOff, NothingToUndo,
            UndoLimit { max: size }, Refusal::ShuffleDue, NoShuffleDue, WrongCards,
            UnfairSecret { hand_number: number }, UnfairEntropy, UnfairDealer, UnfairShuffle,
            Refusal::BadMeld(rummy_engine::BadMeld::NoNatural),
        ]
    };
    #[rustfmt::skip]
    let _ = {
        use BadMeld::*;
        [
            SetTooShort { min: size }, RunTooShort { min: size }, SetTooLong { max: size }, NoNatural,
            TooManyWilds { max: size }, MixedRanks, RepeatedSuit, MixedSuits, OutOfSequence, TurnsCorner,
            AdjacentWilds,
        ]
    };
    #[rustfmt::skip]
    let _ = {
        use BadRules::*;
        [
            UnknownRevision { revision: number }, OptionOfOtherGame { option: "" },
            OutOfRange { option: "", min: 0i64, max: 0i64, contract: Some(size) },
            UnknownCardValue { key: String::new() }, FirstMeldPoints, FirstMeldUnreachable { needed: number },
            ContractTooBig { contract: size, needs: size, holds: size }, ContractNotInPack { contract: size },
            HandSizesDiffer, BuyingNeedsThree, SeatCount { min: size, max: size }, StartLength,
            StartContractsDiffer,
        ]
    };
    let _ = [
        BadRecord::Unreadable(String::new()),
        BadRecord::UnknownFormat(number),
        BadRecord::Impossible(BadRules::StartLength),
    ];
    let _ = [Buying::Off, Buying::Limit(size), Buying::Unlimited];
    let _ = [Length::OneHand, Length::Hands(number), Length::Points(number)];
}

/// The enum has these variants, in this order, and may have more after them.
macro_rules! open {
    ($($name:ident { $($variant:ident),* })*) => {$(
        const _: () = {
            let mut index = 0;
            $(assert!($name::$variant as usize == index); index += 1;)*
            let _ = index;
        };
    )*};
}

open! {
    Phase { Shuffle, Draw, Buy, Play, HandOver, GameOver }
    Proxy { Bot, Clock }
    GameKind { TwelveStep, Classic }
    Permission { Allowed, Forbidden }
    WildsInMeld { OneNatural, AtMostHalf, AtMostOne }
    FinalDiscard { Required, Optional }
    Progress { Individual, Together }
    Twos { Wild, NaturalInPlace, Natural }
    MeldLength { AtLeast, Exact }
    SwapTakes { Jokers, AnyWild, Nothing }
    FreedWild { ToHand, Replayed }
    NoMeldPenalty { Replaces, Adds }
    Direction { Counterclockwise, Clockwise }
}
