use encoding::DecoderTrap;
use encoding::all::UTF_8;
use serde_json::Value;

use super::fault::Fault;

pub fn parse(bytes: &[u8]) -> Result<Value, Fault> {
    // Windows editors re-save text with a byte order mark, and sometimes as UTF-16.
    let (text, used) = encoding::decode(bytes, DecoderTrap::Ignore, UTF_8);
    // A stray byte in UTF-16 is let through. In UTF-8, which the game writes, it means damage.
    let text = text.ok().filter(|_| used.name() != "utf-8" || str::from_utf8(bytes).is_ok());
    let text = text.filter(|text| text.trim_start().starts_with('{') || text.contains("\"games\""));
    let mut json = text.ok_or(Fault::OtherKind)?.parse::<Value>().map_err(|error| Fault::Line(error.line() as u32))?;
    mend_whole_numbers(&mut json);
    Ok(json)
}

/// Turns each 12.0 back into 12. Tools that hold every number as a float re-save a profile that way.
fn mend_whole_numbers(json: &mut Value) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(mend_whole_numbers),
        Value::Object(keys) => keys.values_mut().for_each(mend_whole_numbers),
        number if number.is_f64() => {
            let real = number.as_f64().unwrap_or_default();
            if real as i64 as f64 == real {
                *number = (real as i64).into();
            }
        }
        _ => {}
    }
}
