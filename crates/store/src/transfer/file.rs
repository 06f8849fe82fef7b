//! The export file. Each line is JSON, in ASCII so that no shell's code page can change it:
//!
//! ```text
//! {"rummy_export":1,"schema":1}
//! {"table":"entries","columns":["code","player_id"]}
//! ["K7QM2XWD","0b5c…"]
//! {"sha256":"…of all the lines above…"}
//! ```

use std::io::{BufRead, BufReader, Read, Write};

use encoding_rs_io::DecodeReaderBytes;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::{Result, TransferError, layout::Table};
use crate::sql::to_json;

const FORMAT: u32 = 1;
/// Far more than any row takes. It keeps a wrong file from filling the memory.
const MAX_LINE_BYTES: u64 = 16 << 20;

#[derive(Serialize, Deserialize)]
struct Header {
    rummy_export: u32,
    /// The last migration of the database that was exported.
    #[serde(default)]
    schema: i64,
}

fn heading(table: &Table) -> String {
    format!(r#"{{"table":{},"columns":{}}}"#, to_json(&table.name), to_json(&table.column_names()))
}

fn trailer(hash: Sha256) -> String {
    format!(r#"{{"sha256":"{}"}}"#, hex::encode(hash.finalize()))
}

/// JSON has other characters only inside strings, where they may be written as escapes.
fn escape_to_ascii(json: String) -> String {
    if json.is_ascii() {
        return json;
    }
    let mut ascii = String::new();
    for unit in json.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => ascii.push(byte.into()),
            _ => ascii += &format!("\\u{unit:04x}"),
        }
    }
    ascii
}

pub(super) struct Writer<W> {
    out: W,
    hash: Sha256,
}

impl<W: Write> Writer<W> {
    pub(super) fn start(out: W, schema: i64) -> Result<Writer<W>> {
        let mut writer = Writer { out, hash: Sha256::new() };
        writer.line(to_json(&Header { rummy_export: FORMAT, schema }))?;
        Ok(writer)
    }

    pub(super) fn table(&mut self, table: &Table) -> Result<()> {
        self.line(heading(table))
    }

    pub(super) fn row(&mut self, values: &[Value]) -> Result<()> {
        self.line(escape_to_ascii(to_json(&values)))
    }

    pub(super) fn finish(mut self) -> Result<()> {
        self.line(trailer(self.hash.clone()))?;
        self.out.flush().map_err(TransferError::Write)
    }

    fn line(&mut self, mut line: String) -> Result<()> {
        line.push('\n');
        self.hash.update(&line);
        self.out.write_all(line.as_bytes()).map_err(TransferError::Write)
    }
}

/// Reads one line ahead. UTF-16, a byte-order mark or CRLF, as a Windows shell may write, changes nothing.
pub(super) struct Reader<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    /// Of the lines before `line`.
    hash: Sha256,
    line: Vec<u8>,
    number: u64,
}

impl<R: Read> Reader<R> {
    /// Also gives the version of the schema that the export holds.
    pub(super) fn start(input: R) -> Result<(Reader<R>, i64)> {
        let input = BufReader::new(DecodeReaderBytes::new(input));
        let mut reader = Reader { input, hash: Sha256::new(), line: Vec::new(), number: 0 };
        reader.read_line()?;
        let header: Header = serde_json::from_slice(&reader.line).map_err(|_| TransferError::NotAnExport)?;
        if header.rummy_export != FORMAT {
            return Err(TransferError::Newer);
        }
        reader.advance()?;
        Ok((reader, header.schema))
    }

    pub(super) fn table(&mut self, table: &Table) -> Result<()> {
        if self.line != heading(table).as_bytes() {
            return Err(self.fault(format!("the heading of {} is due here", table.name)));
        }
        self.advance()
    }

    /// The table's next row, as a JSON list of the right types.
    pub(super) fn row(&mut self, table: &Table) -> Result<Option<String>> {
        if !self.line.starts_with(b"[") {
            return Ok(None);
        }
        let fits = |values: &Vec<Value>| {
            values.len() == table.columns.len()
                && table.columns.iter().zip(values).all(|(column, value)| column.kind.holds(value))
        };
        let Some(values) = serde_json::from_slice(&self.line).ok().filter(fits) else {
            return Err(self.fault(format!("this is no row of {}", table.name)));
        };
        // Written again without its escapes, which a Postgres database in SQL_ASCII would refuse.
        let row = to_json(&values);
        self.advance()?;
        Ok(Some(row))
    }

    pub(super) fn finish(mut self) -> Result<()> {
        if self.line != trailer(self.hash.clone()).as_bytes() {
            return Err(self.fault("the checksum does not match the lines before it, so they were edited, reformatted or saved in another encoding".into()));
        }
        while self.read_line()? {
            if !self.line.is_empty() {
                let cause = "there is more after its end".into();
                return Err(TransferError::Damaged { line: self.number, cause });
            }
        }
        Ok(())
    }

    /// A last line that is not even JSON was cut off.
    fn fault(&mut self, cause: String) -> TransferError {
        let is_last = self.input.fill_buf().is_ok_and(<[u8]>::is_empty);
        if is_last && serde_json::from_slice::<Value>(&self.line).is_err() {
            return TransferError::CutShort(self.number - 1);
        }
        TransferError::Damaged { line: self.number, cause }
    }

    fn advance(&mut self) -> Result<()> {
        self.hash.update(&self.line);
        self.hash.update("\n");
        if self.read_line()? { Ok(()) } else { Err(TransferError::CutShort(self.number - 1)) }
    }

    /// Says whether there was one.
    fn read_line(&mut self) -> Result<bool> {
        self.line.clear();
        self.number += 1;
        let mut input = self.input.by_ref().take(MAX_LINE_BYTES);
        let bytes = input.read_until(b'\n', &mut self.line).map_err(TransferError::Read)?;
        self.line.truncate(self.line.trim_ascii_end().len());
        Ok(bytes > 0)
    }
}
