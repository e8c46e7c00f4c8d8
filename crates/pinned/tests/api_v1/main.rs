//! A program written against the crates' public API as of release 0.1.0.
//!
//! **Never edit this folder.** If it stops compiling or passing, other people's programs have too: re-export what
//! moved, leave a deprecated alias for what was renamed, and add a type beside one that cannot grow.
//!
//! What callers only give (`Input`, `Control`, `Action`, `Sound`, `Stream`, `Look`, `Language`) may gain variants.
//! What they only read (the views, the scenes, the tuning tables) may gain fields, and so may `Limits`, which has a
//! default. Everything else is written out in full.
#![allow(clippy::unwrap_used, reason = "all of this is test code")]
#![allow(deprecated, reason = "a released name must go on working after it has been replaced")]
#![allow(clippy::type_complexity, reason = "signatures are spelled out as they were released")]

/// Each path still names a function or a constant of that type.
macro_rules! items {
    ($($item:expr => $type:ty;)*) => { const _: () = { $(let _: fn() -> $type = || $item;)* }; };
}

/// Each struct still has these fields, with these types. It may have more.
macro_rules! fields {
    ($($struct:ty { $($field:tt: $type:ty),* $(,)? })*) => { $($(const _: fn($struct) -> $type = |it| it.$field;)*)* };
}

/// A literal with exactly these fields still builds each struct.
macro_rules! literals {
    ($($struct:ident { $($field:ident: $type:ty),* $(,)? })*) => {
        $(const _: fn($($type),*) -> $struct = |$($field),*| $struct { $($field),* };)*
    };
}

/// A match with exactly these arms still covers each enum.
macro_rules! variants {
    ($($enum:ident { $($variant:ident $(($($type:ty),*))? $({ $($field:ident: $named:ty),* })?),* $(,)? })*) => {
        $(
            const _: fn(&$enum) = |it| match it { $($enum::$variant { .. } => {})* };
            some_variants! { $enum { $($variant $(($($type),*))? $({ $($field: $named),* })?),* } }
        )*
    };
}

/// Each enum still has these variants, holding exactly these types. It may have more.
macro_rules! some_variants {
    ($($enum:ident { $($variant:ident $(($($type:ty),*))? $({ $($field:ident: $named:ty),* })?),* $(,)? })*) => {
        $($(some_variants!(@ $enum $variant $(($($type),*))? $({ $($field: $named),* })?);)*)*
    };
    (@ $enum:ident $variant:ident) => { const _: fn() -> $enum = || $enum::$variant; };
    (@ $enum:ident $variant:ident ($($type:ty),*)) => { const _: fn($($type),*) -> $enum = $enum::$variant; };
    (@ $enum:ident $variant:ident { $($field:ident: $type:ty),* }) => {
        const _: fn($($type),*) -> $enum = |$($field),*| $enum::$variant { $($field),* };
    };
}

/// The types still implement the traits before them.
macro_rules! traits {
    ($([$($bounds:tt)*] $($type:ty),*;)*) => {
        $(const _: () = {
            const fn has<T: $($bounds)*>() {}
            $(has::<$type>();)*
        };)*
    };
}

mod app;
mod catch;
mod flap;
mod host;
mod online;
mod rules;
mod saves;
mod simulation;
mod sound;
mod views;
mod world;
