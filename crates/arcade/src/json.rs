//! Reads JSON into our types, with errors that name the fault but do not quote the value.
//!
//! serde_json's own errors do, which brings float formatting and Unicode's tables into the download.

use std::fmt::Display;

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, Expected, IntoDeserializer, Unexpected, Visitor};
use serde_json::Value;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct JsonError(String);

pub fn parse(bytes: &[u8]) -> Result<Value, JsonError> {
    serde_json::from_slice(bytes).map_err(de::Error::custom)
}

pub fn read<T: DeserializeOwned>(value: &Value) -> Result<T, JsonError> {
    T::deserialize(Reader(value))
}

impl de::Error for JsonError {
    fn custom<T: Display>(message: T) -> Self {
        Self(message.to_string())
    }

    fn invalid_type(_: Unexpected, expected: &dyn Expected) -> Self {
        Self(format!("invalid type, expected {expected}"))
    }

    fn invalid_value(_: Unexpected, expected: &dyn Expected) -> Self {
        Self(format!("invalid value, expected {expected}"))
    }
}

struct Reader<'a>(&'a Value);

impl<'a> IntoDeserializer<'a, JsonError> for Reader<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

fn entries(
    map: &serde_json::Map<String, Value>,
) -> MapDeserializer<'_, impl Iterator<Item = (&str, Reader<'_>)>, JsonError> {
    MapDeserializer::new(map.iter().map(|(key, value)| (key.as_str(), Reader(value))))
}

impl<'a> Deserializer<'a> for Reader<'a> {
    type Error = JsonError;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, JsonError> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::Number(number) => match (number.as_u64(), number.as_f64().unwrap_or_default()) {
                (Some(whole), _) => visitor.visit_u64(whole),
                // Some tools re-save 12 as 12.0.
                (None, real) if real as i64 as f64 == real => visitor.visit_i64(real as i64),
                (None, real) => visitor.visit_f64(real),
            },
            Value::String(text) => visitor.visit_str(text),
            Value::Array(items) => SeqDeserializer::new(items.iter().map(Reader)).deserialize_any(visitor),
            Value::Object(map) => visitor.visit_map(entries(map)),
        }
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, JsonError> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_struct<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, JsonError> {
        self.deserialize_map(visitor)
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, JsonError> {
        match self.0 {
            Value::Object(map) => visitor.visit_map(entries(map)),
            _ => Err(de::Error::invalid_type(Unexpected::Unit, &visitor)),
        }
    }

    /// A variant is its name, or an object with its name as the one key.
    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, JsonError> {
        let (name, content) = match self.0 {
            Value::String(name) => (name, &Value::Null),
            Value::Object(map) if map.len() == 1 => map.iter().next().ok_or(JsonError(String::new()))?,
            _ => return Err(de::Error::invalid_type(Unexpected::Unit, &visitor)),
        };
        visitor.visit_enum(MapAccessDeserializer::new(MapDeserializer::new(std::iter::once((
            name.as_str(),
            Reader(content),
        )))))
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct newtype_struct seq
        tuple tuple_struct identifier ignored_any
    }
}
