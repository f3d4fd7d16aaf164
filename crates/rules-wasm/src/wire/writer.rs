use serde::ser::{self, Error as _, Impossible, Serialize, Serializer};
use serde_json::{Error, Map, Value, json};

use super::{camel_case, capitalised};

type Result<T> = core::result::Result<T, Error>;

pub struct Writer;

/// A value, and whether it was a `u8`: a list of those becomes bytes.
pub struct Written(Value, bool);

impl From<Written> for Value {
    fn from(written: Written) -> Self {
        written.0
    }
}

fn plain(value: Value) -> Result<Written> {
    Ok(Written(value, false))
}

macro_rules! scalars {
    (|$value:ident| $json:expr; $($method:ident $type:ty),*) => {$(
        fn $method(self, $value: $type) -> Result<Written> {
            plain($json)
        }
    )*};
}

impl Serializer for Writer {
    type Ok = Written;
    type Error = Error;
    type SerializeSeq = List;
    type SerializeTuple = List;
    type SerializeTupleStruct = List;
    type SerializeTupleVariant = List;
    type SerializeMap = Impossible<Written, Error>;
    type SerializeStruct = Object;
    type SerializeStructVariant = Object;

    scalars!(|value| json!(value);
        serialize_bool bool, serialize_char char, serialize_str &str,
        serialize_u16 u16, serialize_u32 u32, serialize_f32 f32, serialize_f64 f64,
        serialize_i8 i8, serialize_i16 i16, serialize_i32 i32);
    scalars!(|value| json!({ "$int": value.to_string() });
        serialize_u64 u64, serialize_u128 u128, serialize_i64 i64, serialize_i128 i128);
    scalars!(|value| json!({ "$bytes": value }); serialize_bytes &[u8]);

    fn serialize_u8(self, value: u8) -> Result<Written> {
        Ok(Written(value.into(), true))
    }

    fn serialize_none(self) -> Result<Written> {
        plain(Value::Null)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<Written> {
        plain(value.serialize(self)?.0)
    }

    fn serialize_unit(self) -> Result<Written> {
        plain(Value::Null)
    }

    fn serialize_unit_struct(self, _: &str) -> Result<Written> {
        plain(Value::Null)
    }

    fn serialize_unit_variant(self, _: &str, index: u32, _: &str) -> Result<Written> {
        plain(index.into())
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(
        self,
        _: &str,
        value: &T,
    ) -> Result<Written> {
        plain(value.serialize(self)?.0)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        _: u32,
        kind: &str,
        value: &T,
    ) -> Result<Written> {
        plain(json!({ "__kind": capitalised(kind), "fields": [value.serialize(self)?.0] }))
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<List> {
        Ok(List::default())
    }

    fn serialize_tuple(self, _: usize) -> Result<List> {
        Ok(List::default())
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Result<List> {
        Ok(List::default())
    }

    fn serialize_tuple_variant(
        self,
        _: &str,
        _: u32,
        kind: &'static str,
        _: usize,
    ) -> Result<List> {
        Ok(List { kind: Some(kind), items: Vec::new() })
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Self::SerializeMap> {
        Err(Error::custom("a rule cannot return a map; return a list of structs"))
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Object> {
        Ok(Object(Map::new()))
    }

    fn serialize_struct_variant(self, _: &str, _: u32, kind: &str, _: usize) -> Result<Object> {
        Ok(Object(Map::from_iter([("__kind".into(), capitalised(kind).into())])))
    }
}

#[derive(Default)]
pub struct List {
    kind: Option<&'static str>,
    items: Vec<Written>,
}

impl List {
    fn finish(self) -> Result<Written> {
        let are_bytes = !self.items.is_empty() && self.items.iter().all(|item| item.1);
        let items = Value::from(self.items);
        plain(match self.kind {
            Some(kind) => json!({ "__kind": capitalised(kind), "fields": items }),
            None if are_bytes => json!({ "$bytes": items }),
            None => items,
        })
    }
}

macro_rules! lists {
    ($($trait:ident $method:ident),*) => {$(
        impl ser::$trait for List {
            type Ok = Written;
            type Error = Error;

            fn $method<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<()> {
                self.items.push(value.serialize(Writer)?);
                Ok(())
            }

            fn end(self) -> Result<Written> {
                self.finish()
            }
        }
    )*};
}

lists!(
    SerializeSeq serialize_element,
    SerializeTuple serialize_element,
    SerializeTupleStruct serialize_field,
    SerializeTupleVariant serialize_field
);

pub struct Object(Map<String, Value>);

macro_rules! objects {
    ($($trait:ident),*) => {$(
        impl ser::$trait for Object {
            type Ok = Written;
            type Error = Error;

            fn serialize_field<T: Serialize + ?Sized>(
                &mut self,
                name: &'static str,
                value: &T,
            ) -> Result<()> {
                self.0.insert(camel_case(name), value.serialize(Writer)?.0);
                Ok(())
            }

            fn end(self) -> Result<Written> {
                plain(self.0.into())
            }
        }
    )*};
}

objects!(SerializeStruct, SerializeStructVariant);
