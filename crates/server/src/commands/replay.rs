//! `rummy replay FILE`.

use std::{
    fs::File,
    io::{Read, Write},
    path::Path,
    process::ExitCode,
};

use rummy_engine::{Card, Record, View};
use rummy_protocol::{Explained, Problem};
use serde::Serialize;

use crate::Failure;

/// Above what the longest game that a table allows comes to, even indented.
const MAX_FILE_BYTES: u64 = 128 << 20;

#[derive(Serialize)]
#[serde(untagged)]
enum Verdict {
    Legal {
        ok: bool,
        view: Box<View>,
        hands: Vec<Vec<Card>>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        fair: bool,
    },
    Illegal {
        ok: bool,
        step: usize,
        #[serde(flatten)]
        reason: Explained,
    },
}

pub(crate) fn run(path: &Path) -> ExitCode {
    let record = match read(path) {
        Ok(record) => record,
        Err(failure) => {
            eprintln!("rummy: {}: {failure}", path.display());
            return ExitCode::from(2);
        }
    };
    let (verdict, code) = match record.replay() {
        Ok(game) => {
            let fair = record.fairness.is_some();
            (Verdict::Legal { ok: true, view: Box::new(game.view(None)), hands: game.open_hands(), fair }, 0)
        }
        Err(illegal) => (
            Verdict::Illegal { ok: false, step: illegal.step, reason: Problem::from(illegal.refusal).into() },
            1,
        ),
    };
    // The exit code still tells, if the reader has gone.
    let _ = writeln!(
        std::io::stdout(),
        "{}",
        serde_json::to_string(&verdict).expect("views have only string keys")
    );
    ExitCode::from(code)
}

fn read(path: &Path) -> Result<Record, Failure> {
    let mut bytes = Vec::new();
    if File::open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_FILE_BYTES {
        return Err(format!("a record has at most {} MiB", MAX_FILE_BYTES >> 20).into());
    }
    Ok(Record::parse(&bytes)?)
}
