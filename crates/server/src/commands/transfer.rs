//! `rummy export`, `rummy import` and `rummy check`.

use std::{
    fs::File,
    io::{self, BufWriter, IsTerminal, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rummy_store::{Database, Finding, Summary};
use tempfile::NamedTempFile;

use crate::{Failure, config::DatabaseFlag};

const BUFFER_BYTES: usize = 64 * 1024;
/// The exit code of a command that ran to its end, and found damage. A failure is 1, and a wrong flag 2.
const DAMAGED: u8 = 3;

#[derive(Args)]
pub(crate) struct TransferFlags {
    /// The export. With - or no file, export writes to standard output, and import reads standard input
    file: Option<PathBuf>,
    #[command(flatten)]
    database: DatabaseFlag,
}

impl TransferFlags {
    fn file(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| *path != Path::new("-"))
    }
}

#[tokio::main(flavor = "current_thread")]
pub(crate) async fn export(flags: TransferFlags) -> Result<ExitCode, Failure> {
    let database = flags.database.check()?;
    let summary = match flags.file() {
        Some(path) => export_to_file(&database, path).await?,
        None if io::stdout().is_terminal() => return Err("name a file: rummy export FILE".into()),
        None => export_to(&database, io::stdout()).await?,
    };
    Ok(conclude(&summary, format!("Exported {summary} from the {database}")))
}

/// Warns of each fault. Only one that leaves something out makes the exit code other than 0.
fn conclude(summary: &Summary, done: String) -> ExitCode {
    for damage in &summary.damage {
        eprintln!("rummy: warning: {damage}");
    }
    eprintln!("{done}");
    if summary.damage.iter().any(Finding::is_loss) {
        eprintln!("rummy: that is all that could be saved, but it is incomplete. Keep your earlier backups");
        return ExitCode::from(DAMAGED);
    }
    ExitCode::SUCCESS
}

/// Only its owner can read the file, and it gets its name only once it is whole and on disk.
async fn export_to_file(database: &Database, path: &Path) -> Result<Summary, Failure> {
    if path.exists() {
        return Err(
            format!("{} exists, and export never overwrites. Choose a new name", path.display()).into()
        );
    }
    let failed = |cause: io::Error| match cause.kind() {
        // The cause itself names the draft, which would only confuse.
        io::ErrorKind::NotFound => format!("cannot write {}: there is no such folder", path.display()),
        kind => format!("cannot write {}: {kind}", path.display()),
    };
    let draft =
        NamedTempFile::with_prefix_in(".rummy-export-", path.parent().unwrap_or(path)).map_err(failed)?;
    let summary = export_to(database, draft.as_file()).await?;
    draft.as_file().sync_all().map_err(failed)?;
    draft.persist_noclobber(path).map_err(|refused| failed(refused.error))?;
    Ok(summary)
}

async fn export_to(database: &Database, out: impl Write) -> Result<Summary, Failure> {
    Ok(database.export(BufWriter::with_capacity(BUFFER_BYTES, progress(None).wrap_write(out))).await?)
}

#[tokio::main(flavor = "current_thread")]
pub(crate) async fn import(flags: TransferFlags) -> Result<ExitCode, Failure> {
    let database = flags.database.check()?;
    let (input, bytes): (Box<dyn io::Read>, _) = match flags.file() {
        Some(path) => {
            let file =
                File::open(path).map_err(|cause| format!("cannot read {}: {cause}", path.display()))?;
            let bytes = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
            (Box::new(file), bytes)
        }
        None if io::stdin().is_terminal() => return Err("name a file: rummy import FILE".into()),
        None => (Box::new(io::stdin()), None),
    };
    let summary = database.import(progress(bytes).wrap_read(input)).await?;
    Ok(conclude(&summary, format!("Imported {summary} into the {database}")))
}

#[tokio::main(flavor = "current_thread")]
pub(crate) async fn check(flag: DatabaseFlag) -> Result<ExitCode, Failure> {
    let database = flag.check()?;
    let summary = database.check().await?;
    let mut report: String = summary.damage.iter().map(|damage| format!("{damage}\n")).collect();
    let (verdict, code) = match summary.damage.len() {
        0 => ("no damage".to_owned(), ExitCode::SUCCESS),
        1 => ("1 fault".to_owned(), ExitCode::from(DAMAGED)),
        faults => (format!("{faults} faults"), ExitCode::from(DAMAGED)),
    };
    report += &format!("Checked {summary} in the {database}, and found {verdict}\n");
    // The exit code still tells, if the reader has gone.
    let _ = io::stdout().write_all(report.as_bytes());
    Ok(code)
}

/// It is drawn only on a terminal.
fn progress(bytes: Option<u64>) -> ProgressBar {
    let (bar, template) = match bytes {
        Some(bytes) => (ProgressBar::new(bytes), "{wide_bar} {bytes} of {total_bytes}"),
        None => (ProgressBar::no_length(), "{spinner} {bytes}"),
    };
    let style = ProgressStyle::with_template(template).expect("both templates are valid");
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}
