//! What can be wrong with stored data, in words for a host.

use std::{fmt, ops::Range};

use rummy_stored::DamagedPart;

use super::layout::Table;

/// One fault in a database, and where it is.
#[derive(Debug, PartialEq, Eq)]
pub struct Finding {
    /// Such as "game ID at table CODE".
    pub(super) place: String,
    pub(super) fault: Fault,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Fault {
    /// SQLite's own account of the file.
    BadFile(String),
    RowsOnBadPage,
    GameOnBadPage,
    /// The first step that cannot be reached.
    StepsOnBadPage(i64),
    /// In the words of the server's log.
    InGame(DamagedPart),
    /// How many rows held a value that their column cannot have.
    Mended(u64),
    /// How many rows repeated the key of another.
    Repeated(u64),
    /// A part such as "its setup" or "the score of hand 2".
    Unreadable(String),
    Missing(String),
    MissingSteps(Range<i64>),
    WrongScore {
        hand: i64,
    },
}

impl Finding {
    pub(super) fn in_rows(table: &Table, fault: Fault) -> Finding {
        Finding { place: format!("the rows of `{}`", table.name), fault }
    }

    /// Whether something is gone. Otherwise an export holds the damaged row just as it is stored.
    pub fn is_loss(&self) -> bool {
        use DamagedPart::{Header, IllegalStep, UnreadableStep};
        !matches!(
            self.fault,
            Fault::InGame(Header | UnreadableStep(_) | IllegalStep(_))
                | Fault::Unreadable(_)
                | Fault::WrongScore { .. }
        )
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.place)?;
        match &self.fault {
            Fault::BadFile(cause) => write!(f, "SQLite finds it damaged ({cause})"),
            Fault::GameOnBadPage => write!(f, "part of it is on a damaged page of the file"),
            Fault::RowsOnBadPage => write!(f, "some are on a damaged page of the file"),
            Fault::StepsOnBadPage(step) => write!(f, "step {step} is on a damaged page of the file"),
            Fault::InGame(part) => write!(f, "{part}"),
            Fault::Mended(rows) => {
                write!(f, "{rows} had a value of the wrong type, and the nearest right one is exported")
            }
            Fault::Repeated(rows) => {
                write!(f, "{rows} repeated the key of another, and only the first is imported")
            }
            Fault::Unreadable(part) => write!(f, "{part} cannot be read"),
            Fault::Missing(part) => write!(f, "{part} is missing"),
            Fault::MissingSteps(steps) if steps.start + 1 == steps.end => {
                write!(f, "step {} is missing", steps.start)
            }
            Fault::MissingSteps(steps) => write!(f, "steps {} to {} are missing", steps.start, steps.end - 1),
            Fault::WrongScore { hand } => write!(f, "the score of hand {hand} is not what its steps come to"),
        }
    }
}
