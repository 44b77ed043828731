//! Where the letters of other alphabets lie, for a terminal that sends only the letter.

use coilfire_shell::Key;

/// Letters, and the keys of a US keyboard that are in their places.
const LAYOUTS: [(&str, &str); 3] = [
    ("ёйцукенгшщзхъфывапролджэячсмитьбю", "`qwertyuiop[]asdfghjkl;'zxcvbnm,."),
    // What the Ukrainian and Belarusian layouts have in place of Russian letters.
    ("іїєў", "s]'o"),
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
];

/// The key's place, as far as its letter tells.
pub fn position(key: Key) -> Key {
    let Key::Char(letter) = key else { return key };
    let mut pairs = LAYOUTS.iter().flat_map(|(own, us)| own.chars().zip(us.chars()));
    pairs.find(|&(own, _)| own == letter).map_or(key, |(_, place)| Key::Char(place))
}
