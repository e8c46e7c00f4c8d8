//! `boards export` and `boards import`.

use std::error::Error;
use std::fs::File;
use std::io::{BufReader, BufWriter, Seek};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::storage::Storage;
use crate::boards::store::Sqlite;
use crate::boards::{BoardLimits, export};

/// Few enough that a server with the same database is not kept waiting.
const RESTORED_AT_ONCE: usize = 200;

#[derive(clap::Subcommand)]
pub enum Transfer {
    /// Write every entry, with its replay, to a file.
    Export { file: PathBuf },
    /// Add a file's entries to the boards. A player's better entry stays.
    Import { file: PathBuf },
}

impl Transfer {
    /// It blocks, and returns what to tell the operator.
    pub fn run(&self, storage: &Storage, limits: BoardLimits) -> Result<String, String> {
        match self {
            Self::Export { file } => {
                export(storage, limits, file).map_err(|why| format!("cannot export to {}: {why}", file.display()))
            }
            Self::Import { file } => {
                import(storage, limits, file).map_err(|why| format!("cannot import {}: {why}", file.display()))
            }
        }
    }
}

/// An earlier export is replaced only by a whole one, and no other file ever is.
fn export(storage: &Storage, limits: BoardLimits, path: &Path) -> Result<String, Box<dyn Error>> {
    if matches!(storage, Storage::Folder(folder) if !Sqlite::file_in(folder).exists()) {
        Err(format!("there is no {storage}: name the boards with --data or --cluster"))?;
    }
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    if let Ok(old) = path.metadata()
        && !(old.is_file() && (old.len() == 0 || export::has_header(BufReader::new(File::open(&path)?))))
    {
        Err("something is there that is not an earlier export")?;
    }
    let (store, draft) = (storage.open(limits)?, NamedTempFile::new_in(path.with_file_name(""))?);
    store.migrate()?;
    let count = export::write(&mut BufWriter::new(draft.as_file()), |visit| store.each_entry(visit))?;
    if count == 0 && path.metadata().is_ok_and(|old| old.len() > draft.as_file().stream_position().unwrap_or(0)) {
        Err(format!("{storage} has no entries, and the earlier export there has some"))?;
    }
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(format!("Exported {count} entries from {storage}."))
}

/// The file is read twice, so that a damaged one changes nothing.
fn import(storage: &Storage, limits: BoardLimits, path: &Path) -> Result<String, Box<dyn Error>> {
    let mut file = BufReader::new(File::open(path)?);
    let count = export::read(&mut file, &mut |_, _| Ok(()))?;
    file.rewind()?;

    let (store, mut batch, mut added) = (storage.open(limits)?, Vec::new(), 0);
    let mut restore = |batch: Vec<_>| -> Result<(), Box<dyn Error>> {
        added += store.restore(&batch).map_err(|why| format!("{why}. Put that right, and import the file again"))?;
        Ok(())
    };
    export::read(file, &mut |board, entry| {
        batch.push((board, entry));
        if batch.len() < RESTORED_AT_ONCE { Ok(()) } else { restore(std::mem::take(&mut batch)) }
    })?;
    restore(batch)?;
    store.tidy_up();
    let rest = if added < count { " It had the other runs already, or better ones." } else { "" };
    Ok(format!("Imported {added} of {count} entries into {storage}.{rest}"))
}
