//! A profile as a file that a person may open in any editor, and save again in any encoding.

use std::fmt::Write;

use serde_json::Value;

use crate::profile::Profile;

impl Profile {
    /// Indented, and all in ASCII.
    pub fn to_file(&self) -> String {
        let mut text = String::new();
        write_indented(&self.to_json(), 0, &mut text);
        let mut ascii = String::new();
        for unit in text.encode_utf16() {
            match u8::try_from(unit) {
                Ok(byte) if byte.is_ascii() => ascii.push(byte.into()),
                _ => _ = write!(ascii, "\\u{unit:04x}"),
            }
        }
        ascii + "\n"
    }
}

/// A list of plain values stays on one line. With a line for each, ten years of dailies would be too large to import.
fn write_indented(json: &Value, depth: usize, text: &mut String) {
    let (brackets, items): (_, Vec<(Option<&str>, &Value)>) = match json {
        Value::Object(keys) if !keys.is_empty() => {
            (['{', '}'], keys.iter().map(|(key, value)| (Some(&**key), value)).collect())
        }
        Value::Array(items) if items.iter().any(|item| item.is_array() || item.is_object()) => {
            (['[', ']'], items.iter().map(|item| (None, item)).collect())
        }
        _ => return text.push_str(&json.to_string()),
    };
    let mut before = brackets[0];
    for (key, value) in items {
        text.push(std::mem::replace(&mut before, ','));
        start_line(depth + 1, text);
        if let Some(key) = key {
            _ = write!(text, "{}: ", Value::from(key));
        }
        write_indented(value, depth + 1, text);
    }
    start_line(depth, text);
    text.push(brackets[1]);
}

fn start_line(depth: usize, text: &mut String) {
    text.push('\n');
    (0..depth).for_each(|_| text.push_str("  "));
}
