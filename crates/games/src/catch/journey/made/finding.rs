//! Finds a code in whatever a player has pasted.

use super::code::{CodeError, LONGEST_FRAME, PREFIX, length_of};
use super::work::Made;

/// Of one text. It bounds the work, and no message has so many.
const MOST_TRIES: usize = 16;

/// A letter or a figure of the text.
#[derive(Clone, Copy)]
struct Sign {
    character: u8,
    /// Something else came before it, or nothing did.
    starts_word: bool,
}

/// If not, [`Made::find_in`] would find nothing. This needs none of the code that reads a stage.
pub fn is_mentioned(text: &str) -> bool {
    let signs = Vec::from_iter(text.bytes().filter(u8::is_ascii_alphanumeric));
    signs.windows(PREFIX.len()).any(|signs| signs.eq_ignore_ascii_case(PREFIX.as_bytes()))
}

impl Made {
    /// The first sound code in the text, or else what is wrong with the first damaged one. `None` if it has neither.
    ///
    /// A code gives its own length, so all but letters and figures can be skipped, inside it as well as around it.
    pub fn find_in(text: &str) -> Option<Result<Self, CodeError>> {
        let signs = is_mentioned(text).then(|| signs_of(text))?;
        let is_prefix = |signs: &[Sign]| characters(signs).eq_ignore_ascii_case(PREFIX);
        let starts = signs.windows(PREFIX.len()).enumerate().filter(|(_, signs)| is_prefix(signs));
        let mut first_error = None;
        for (start, prefix) in starts.take(MOST_TRIES) {
            // Other text can have these letters by chance, but hardly as the start of a word.
            let is_meant = prefix[0].starts_word && !prefix[1..].iter().any(|sign| sign.starts_word);
            match read(&signs[start..signs.len().min(start + LONGEST_FRAME)]) {
                Ok(made) => return Some(Ok(made)),
                Err(CodeError::CutShort | CodeError::Altered) if !is_meant => {}
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        first_error.map(Err)
    }
}

fn read(signs: &[Sign]) -> Result<Made, CodeError> {
    let whole = length_of(characters(signs).as_bytes())
        .and_then(|length| Made::from_code(&characters(signs.get(..length).ok_or(CodeError::CutShort)?)));
    match whole {
        // The words after a code that is cut short may have made up its length.
        Err(CodeError::Altered) if Made::from_code(&before_prose(signs)) == Err(CodeError::CutShort) => {
            Err(CodeError::CutShort)
        }
        whole => whole,
    }
}

/// The first word, and those after it that look like more of the same code.
fn before_prose(signs: &[Sign]) -> String {
    let is_lower = |sign: &Sign| sign.character.is_ascii_lowercase();
    let is_code = |word: &[Sign]| {
        if is_lower(&signs[0]) {
            word.iter().any(|sign| sign.character.is_ascii_digit())
        } else {
            !word.iter().any(is_lower)
        }
    };
    let words = signs.chunk_by(|_, next| !next.starts_word).enumerate();
    words.take_while(|&(index, word)| index == 0 || is_code(word)).map(|(_, word)| characters(word)).collect()
}

/// A link's escapes, such as `%0A`, are read as what they stand for.
fn signs_of(text: &str) -> Vec<Sign> {
    let mut starts_word = true;
    let sign = |character: u8| {
        let is_sign = character.is_ascii_alphanumeric();
        let starts_word = std::mem::replace(&mut starts_word, !is_sign);
        is_sign.then_some(Sign { character, starts_word })
    };
    percent_encoding::percent_decode_str(text).filter_map(sign).collect()
}

fn characters(signs: &[Sign]) -> String {
    signs.iter().map(|sign| char::from(sign.character)).collect()
}
