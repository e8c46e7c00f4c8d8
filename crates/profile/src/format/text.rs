use encoding::DecoderTrap;
use encoding::all::UTF_8;
use serde_json::Value;

use super::fault::Fault;

pub fn parse(bytes: &[u8]) -> Result<Value, Fault> {
    // Windows editors re-save text with a byte order mark, and sometimes as UTF-16.
    let (text, used) = encoding::decode(bytes, DecoderTrap::Ignore, UTF_8);
    let text = text.ok().filter(|text| text.trim_start().starts_with('{') || text.contains("\"games\""));
    let text = text.ok_or(Fault::OtherKind)?;
    // A stray byte in UTF-16 is let through. In UTF-8, which the game writes, it means damage.
    if let Some(error) = str::from_utf8(bytes).err().filter(|_| used.name() == "utf-8") {
        return Err(Fault::Line(1 + bytes[..error.valid_up_to()].iter().filter(|&&byte| byte == b'\n').count() as u32));
    }
    let mut json = text
        .parse::<Value>()
        .map_err(|error| Fault::Line(line_of_lost_bracket(&text).unwrap_or(usize::MAX).min(error.line()) as u32))?;
    mend_whole_numbers(&mut json);
    Ok(json)
}

/// A parser may miss a closing bracket only at the very end. The layout shows where it should have been.
fn line_of_lost_bracket(text: &str) -> Option<usize> {
    // The indentation of the line that opened each bracket, once a deeper one has followed it.
    let (mut open, mut opener) = (Vec::new(), None);
    for (index, line) in text.split('\n').enumerate().filter(|(_, line)| !line.trim().is_empty()) {
        let (indent, line) = (line.len() - line.trim_start().len(), line.trim());
        open.extend(opener.filter(|&outer| indent > outer));
        opener = line.ends_with(['{', '[']).then_some(indent);
        let ended = open.pop_if(|outer| indent <= *outer);
        let is_cut_short = line.ends_with(':') || opener.is_none() && line.contains('[') && !line.contains(']');
        if is_cut_short || ended.is_some_and(|outer| indent < outer || !line.starts_with(['}', ']'])) {
            return Some(index + 1);
        }
    }
    None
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
