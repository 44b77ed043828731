//! Rules as named, documented, range-checked values that a player can override.

use crate::{Point, Rect, SetupError};
use serde::{Deserialize, Serialize};
use std::{fmt, ops::RangeInclusive};

/// The most boxes that a list of boxes may hold.
pub const MAX_BOXES: usize = 64;

/// The value of one rule. It prints as TOML.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Value {
    /// On or off.
    Flag(bool),
    /// A whole number.
    Number(i64),
    /// A point, a box or a list of boxes.
    List(Vec<Value>),
    /// Anything else, as it was typed, so that an error can show it.
    Text(String),
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Flag(flag) => write!(f, "{flag}"),
            Self::Number(number) => write!(f, "{number}"),
            Self::Text(text) => write!(f, "{text:?}"),
            Self::List(items) => {
                let items: Vec<_> = items.iter().map(Self::to_string).collect();
                write!(f, "[{}]", items.join(", "))
            }
        }
    }
}

/// One rule of a game, described for a person.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rule {
    /// The key that sets it.
    pub name: &'static str,
    /// What it does, on one line.
    pub about: &'static str,
    /// Its present value.
    pub value: Value,
    /// The range of its number, or of each of its numbers.
    pub range: RangeInclusive<i64>,
    /// What it takes, in words.
    pub expected: String,
}

impl Rule {
    #[doc(hidden)]
    pub fn describe<T: RuleType>(
        name: &'static str,
        about: &'static str,
        value: &T,
        range: RangeInclusive<i64>,
    ) -> Self {
        let expected = T::SHAPE.replace("{}", &format!("{} to {}", range.start(), range.end()));
        Self { name, about: about.trim(), value: value.to_value(), range, expected }
    }

    #[doc(hidden)]
    pub fn read<T: RuleType>(self, value: &Value) -> Result<T, SetupError> {
        T::from_value(value, &self.range).ok_or_else(|| SetupError::BadValue {
            rule: self.name,
            value: value.clone(),
            expected: self.expected,
        })
    }
}

/// A game's rules, as made by [`rules!`](crate::rules!).
pub trait RuleSet {
    /// Every rule, in the order of the fields.
    fn sheet(&self) -> Vec<Rule>;

    /// Changes one rule, if the name and the value are right.
    fn set(&mut self, name: &str, value: &Value) -> Result<(), SetupError>;
}

/// Declares a struct of rules. Each field is `name: type = default, range;` under a one-line doc
/// comment, which `coilfire rules` prints. A `bool` has no range.
#[macro_export]
macro_rules! rules {
    (
        $(#[$meta:meta])*
        pub struct $Rules:ident {
            $(#[doc = $about:literal] $name:ident: $type:ty = $default:expr $(, $range:expr)?;)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct $Rules {
            $(#[doc = $about] pub $name: $type,)*
        }

        impl Default for $Rules {
            fn default() -> Self {
                Self { $($name: $default,)* }
            }
        }

        impl $crate::rules::RuleSet for $Rules {
            fn sheet(&self) -> Vec<$crate::rules::Rule> {
                vec![$($crate::rules!(@rule self, $name, $about $(, $range)?),)*]
            }

            fn set(
                &mut self,
                name: &str,
                value: &$crate::rules::Value,
            ) -> Result<(), $crate::SetupError> {
                match name {
                    $(stringify!($name) => {
                        let rule = $crate::rules!(@rule self, $name, $about $(, $range)?);
                        self.$name = rule.read(value)?;
                        Ok(())
                    })*
                    _ => Err($crate::SetupError::Unknown {
                        what: "rule",
                        name: name.to_owned(),
                        known: vec![$(stringify!($name),)*],
                    }),
                }
            }
        }
    };
    (@rule $rules:ident, $name:ident, $about:literal) => {
        $crate::rules!(@rule $rules, $name, $about, 0..=1)
    };
    (@rule $rules:ident, $name:ident, $about:literal, $range:expr) => {
        $crate::rules::Rule::describe(stringify!($name), $about, &$rules.$name, $range)
    };
}

/// A type that a rule can have.
#[doc(hidden)]
pub trait RuleType: Sized {
    /// What it takes, in words, with `{}` for the range.
    const SHAPE: &str;
    fn to_value(&self) -> Value;
    fn from_value(value: &Value, range: &RangeInclusive<i64>) -> Option<Self>;
}

impl RuleType for bool {
    const SHAPE: &str = "true or false";
    fn to_value(&self) -> Value {
        Value::Flag(*self)
    }
    fn from_value(value: &Value, _: &RangeInclusive<i64>) -> Option<Self> {
        if let Value::Flag(flag) = value { Some(*flag) } else { None }
    }
}

macro_rules! whole_number {
    ($($type:ty),*) => {$(
        impl RuleType for $type {
            const SHAPE: &str = "a whole number from {}";
            fn to_value(&self) -> Value {
                Value::Number((*self).into())
            }
            fn from_value(value: &Value, range: &RangeInclusive<i64>) -> Option<Self> {
                match value {
                    Value::Number(number) if range.contains(number) => (*number).try_into().ok(),
                    _ => None,
                }
            }
        }
    )*};
}
whole_number!(i32, u32);

impl RuleType for Point {
    const SHAPE: &str = "[x, y], each from {}";
    fn to_value(&self) -> Value {
        Value::List(vec![self.x.into(), self.y.into()])
    }
    fn from_value(value: &Value, range: &RangeInclusive<i64>) -> Option<Self> {
        let [x, y] = items(value, range)?.try_into().ok()?;
        Some(Self::new(x, y))
    }
}

impl RuleType for Rect {
    const SHAPE: &str = "[x, y, w, h], each from {}, with w and h above 0";
    fn to_value(&self) -> Value {
        Value::List([self.x, self.y, self.w, self.h].map(Value::from).into())
    }
    fn from_value(value: &Value, range: &RangeInclusive<i64>) -> Option<Self> {
        let [x, y, w, h] = items(value, range)?.try_into().ok()?;
        (w > 0 && h > 0).then_some(Self::new(x, y, w, h))
    }
}

impl RuleType for Vec<Rect> {
    const SHAPE: &str = "a list of up to 64 [x, y, w, h], each from {}, with w and h above 0";
    fn to_value(&self) -> Value {
        Value::List(self.iter().map(Rect::to_value).collect())
    }
    fn from_value(value: &Value, range: &RangeInclusive<i64>) -> Option<Self> {
        items(value, range).filter(|boxes| boxes.len() <= MAX_BOXES)
    }
}

fn items<T: RuleType>(value: &Value, range: &RangeInclusive<i64>) -> Option<Vec<T>> {
    let Value::List(items) = value else { return None };
    items.iter().map(|item| T::from_value(item, range)).collect()
}
