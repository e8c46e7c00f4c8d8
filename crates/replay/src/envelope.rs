//! The envelope that every version shares: a signature, the version, the body's length, the body and a checksum.

use games::Fingerprint;

use crate::error::ReplayError;
use crate::v2;

/// The version that is written. Every earlier one is still read.
pub const VERSION: u8 = v2::VERSION;
pub const LARGEST_FILE: usize = 2 << 20;

const MAGIC: &[u8; 4] = b"EMJR";
const PREFIX: usize = MAGIC.len() + 1 + 4;
const CHECKSUM: usize = 8;

pub fn seal(header: &[u8], tape: &[u8]) -> Vec<u8> {
    let length = (header.len() + tape.len()) as u32;
    let mut file = [MAGIC, &[VERSION][..], &length.to_le_bytes(), header, tape].concat();
    file.extend(Fingerprint::of_bytes(&file).to_bytes());
    file
}

/// The version and the body of a file that is whole.
pub fn open(file: &[u8]) -> Result<(u8, &[u8]), ReplayError> {
    if file.is_empty() || !file.starts_with(&MAGIC[..file.len().min(MAGIC.len())]) {
        return Err(ReplayError::OtherKind);
    }
    if file.len() > LARGEST_FILE {
        return Err(ReplayError::TooLarge);
    }
    let [_, _, _, _, version, length @ ..] = *file.first_chunk::<PREFIX>().ok_or(ReplayError::Truncated)?;
    if version > VERSION {
        return Err(ReplayError::Newer);
    }
    if ((file.len() - PREFIX) as u64) < u64::from(u32::from_le_bytes(length)) + CHECKSUM as u64 {
        return Err(ReplayError::Truncated);
    }
    let (checked, checksum) = file.split_at(file.len() - CHECKSUM);
    if Fingerprint::of_bytes(checked).to_bytes() != checksum {
        return Err(ReplayError::Altered);
    }
    Ok((version, &checked[PREFIX..]))
}

/// The tape is the end of the body.
pub fn tape(file: &[u8], length: usize) -> &[u8] {
    &file[..file.len() - CHECKSUM][file.len() - CHECKSUM - length..]
}
