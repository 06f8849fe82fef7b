//! The few words that the server must say itself, in the client's languages. All but English are machine-translated.

use axum::http::{HeaderMap, header};

pub(super) struct Language {
    pub(super) tag: &'static str,
    /// What a spreadsheet set to this language expects between cells.
    pub(super) cell_separator: u8,
    pub(super) hand: &'static str,
    pub(super) start: &'static str,
    pub(super) bonus: &'static str,
    pub(super) points: &'static str,
    pub(super) total: &'static str,
    pub(super) contract: &'static str,
    pub(super) former_player: &'static str,
    pub(super) reconnecting: &'static str,
    pub(super) will_try_again: &'static str,
}

pub(super) const ENGLISH: Language = Language {
    tag: "en",
    cell_separator: b',',
    hand: "hand",
    start: "start",
    bonus: "bonus",
    points: "points",
    total: "total",
    contract: "contract",
    former_player: rummy_stored::FORMER_PLAYER,
    reconnecting: "Reconnecting…",
    will_try_again: "The server cannot reach its games just now. This page will try again by itself.",
};

const LANGUAGES: [Language; 4] = [
    ENGLISH,
    Language {
        tag: "fr",
        cell_separator: b';',
        hand: "manche",
        start: "départ",
        bonus: "bonus",
        points: "points",
        total: "total",
        contract: "contrat",
        former_player: "Ancien joueur",
        reconnecting: "Reconnexion…",
        will_try_again: "Le serveur n’a pas accès à ses parties pour l’instant. Cette page réessaiera d’elle-même.",
    },
    Language {
        tag: "es",
        cell_separator: b';',
        hand: "mano",
        start: "inicio",
        bonus: "bonificación",
        points: "puntos",
        total: "total",
        contract: "contrato",
        former_player: "Antiguo jugador",
        reconnecting: "Reconectando…",
        will_try_again: "El servidor no puede acceder a sus partidas ahora mismo. Esta página lo reintentará sola.",
    },
    Language {
        tag: "de",
        cell_separator: b';',
        hand: "Runde",
        start: "Start",
        bonus: "Bonus",
        points: "Punkte",
        total: "Summe",
        contract: "Aufgabe",
        former_player: "Ehemaliger Spieler",
        reconnecting: "Verbindung wird wiederhergestellt…",
        will_try_again: "Der Server erreicht seine Partien gerade nicht. Diese Seite versucht es von selbst erneut.",
    },
];

impl Language {
    /// For a tag such as `de` or `de-AT`.
    pub(super) fn find(tag: &str) -> Option<&'static Language> {
        let primary = tag.split('-').next()?;
        LANGUAGES.iter().find(|language| language.tag.eq_ignore_ascii_case(primary))
    }

    /// The one that the browser likes best.
    pub(super) fn of(request: &HeaderMap) -> &'static Language {
        let accepted = request.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
        let tags = accept_language::parse(accepted.unwrap_or_default());
        tags.iter().find_map(|tag| Language::find(tag)).unwrap_or(&ENGLISH)
    }
}
