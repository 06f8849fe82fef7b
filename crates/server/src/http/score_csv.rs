//! A score sheet for spreadsheets.

use rummy_engine::Seat;
use rummy_protocol::{GameDetail, Name};

use super::language::{ENGLISH, Language};

/// One seat's cells in one row.
struct Cells {
    points: i32,
    total: i32,
    contract: Option<usize>,
}

/// With no language, it is the plain form for programs: commas, and one row for each hand. With one, it is for
/// people: in their words, and with rows for starting points and bonuses, so that each column adds up.
///
/// Names stand only in headings, joined to a word, so none reads as a number or a date.
pub(super) fn write(game: &GameDetail, language: Option<&Language>) -> Vec<u8> {
    let (is_for_people, words) = (language.is_some(), language.unwrap_or(&ENGLISH));
    let all_columns = [words.points, words.total, words.contract];
    let columns = if game.rules.contracts.is_some() { &all_columns[..] } else { &all_columns[..2] };

    let mut headings = vec![words.hand.to_owned()];
    for player in &game.players {
        let name = if player.name.former { words.former_player } else { &player.name.name };
        let name = Name { name: name.into(), ..player.name }.to_string();
        headings.extend(columns.iter().map(|column| heading(&name, column)));
    }
    let mut rows = vec![headings];
    let mut add_row = |label: String, cells_of: &dyn Fn(Seat) -> Cells| {
        let mut row = vec![label];
        for Cells { points, total, contract } in (0..game.players.len()).map(cells_of) {
            let cells = [Some(points), Some(total), contract.map(|contract| contract as i32)];
            row.extend(
                cells[..columns.len()].iter().map(|cell| cell.map(|n| n.to_string()).unwrap_or_default()),
            );
        }
        rows.push(row);
    };

    let start = &game.start.scores;
    if is_for_people && !start.is_empty() {
        add_row(words.start.into(), &|seat| Cells {
            points: start[seat],
            total: start[seat],
            contract: None,
        });
    }
    for (number, hand) in (1_u32..).zip(&game.sheet) {
        add_row(number.to_string(), &|seat| Cells {
            points: hand.points[seat],
            total: hand.totals[seat],
            contract: hand.contracts[seat],
        });
    }
    if let Some(last) = game.sheet.last().filter(|_| is_for_people) {
        let bonus = |seat: Seat| game.players[seat].score - last.totals[seat];
        if (0..game.players.len()).any(|seat| game.players[seat].place.is_some() && bonus(seat) != 0) {
            let cells = |seat| Cells { points: bonus(seat), total: game.players[seat].score, contract: None };
            add_row(words.bonus.into(), &cells);
        }
    }

    // The byte-order mark makes Excel read the names as UTF-8.
    let mut csv = csv::WriterBuilder::new()
        .delimiter(words.cell_separator)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .from_writer("\u{FEFF}".as_bytes().to_vec());
    rows.iter().try_for_each(|row| csv.write_record(row)).expect("every row has the same columns");
    csv.into_inner().expect("memory can be written to")
}

/// An apostrophe keeps a sign from starting a formula, also where a spreadsheet splits cells at semicolons.
fn heading(name: &str, column: &str) -> String {
    let defuse = |part: &str| {
        let is_formula =
            part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    format!("{} {column}", name.split(';').map(defuse).collect::<Vec<_>>().join(";"))
}

#[cfg(test)]
mod tests {
    use super::heading;

    #[test]
    fn no_name_starts_a_formula() {
        assert_eq!(heading("Ann-Marie", "total"), "Ann-Marie total");
        assert_eq!(heading("=1+1", "total"), "'=1+1 total");
        assert_eq!(heading("@x;-2", "total"), "'@x;'-2 total");
    }
}
