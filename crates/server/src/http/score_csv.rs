//! A score sheet for spreadsheets.

use rummy_protocol::GameDetail;

/// One row for each hand. Names stand only in headings, joined to a word, so none reads as a number or a date.
pub(super) fn write(game: &GameDetail) -> Vec<u8> {
    let has_contracts = game.rules.contracts.is_some();
    let columns = if has_contracts { &["points", "total", "contract"][..] } else { &["points", "total"] };
    let headings =
        game.players.iter().flat_map(|player| columns.iter().map(|column| heading(&player.name, column)));
    let mut rows = vec![["hand".to_owned()].into_iter().chain(headings).collect::<Vec<_>>()];
    for (number, hand) in (1..).zip(&game.sheet) {
        let cells = (0..game.players.len()).flat_map(|seat| {
            let contract = hand.contracts[seat].map(|contract| contract as i32);
            [hand.points[seat], hand.totals[seat]].into_iter().chain(contract)
        });
        rows.push([number].into_iter().chain(cells).map(|cell| cell.to_string()).collect());
    }

    // The byte-order mark makes Excel read the names as UTF-8.
    let mut csv = csv::WriterBuilder::new()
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
