//! How each upgrade looks, and what it says of itself.

use crate::tanks::{Upgrade, view::styles::rgb};
use coilfire_scene::{Art, Token, palette};

pub struct UpgradeStyle {
    pub title: &'static str,
    pub about: &'static str,
    pub art: Art,
    pub token: Token,
}

macro_rules! upgrade {
    ($id:literal, $title:literal, $code:literal, $color:literal, $about:expr) => {
        UpgradeStyle {
            title: $title,
            about: $about,
            art: Art {
                svg: include_str!("../art/upgrade.svg"),
                style: concat!("#", $id, "{display:inline} .plate{fill:#", $color, "}"),
            },
            token: Token::new(concat!("{", $code, "}"), palette::NIGHT, rgb($color)),
        }
    };
}

static STYLES: [UpgradeStyle; Upgrade::ALL.len()] = [
    upgrade!("twin", "Twin shot", "Tw", "ffc247", "One more shell in every shot"),
    upgrade!("bounce", "Bounce", "Bo", "ffc247", "Shells bounce, and hit harder"),
    upgrade!("pierce", "Piercing", "Pi", "ffc247", "Shells go through one more enemy"),
    upgrade!("mines", "Mine layer", "Mi", "ff9a7a", "Drops mines as you go"),
    upgrade!("camel", "Armed camel", "Ca", "ff9a7a", "The camel joins the fight"),
    upgrade!("rapid", "Quick reload", "Qu", "ffc247", "More shots in a second"),
    upgrade!("heavy", "Heavy shells", "He", "ffc247", "Every shell hits harder"),
    upgrade!("blast", "Blast", "Bl", "ff9a7a", "A hit also harms what is near"),
    upgrade!("rear", "Rear gun", "Re", "ff9a7a", "Fires backward, then sideways"),
    upgrade!("armour", "Armour", "Ar", "7fe398", "More HP, at once"),
    upgrade!("shield", "Deflector", "De", "7fe398", "Stops a hit, then recharges"),
    upgrade!("salvage", "Salvage", "Sa", "7fe398", "Every kill repairs you"),
    upgrade!("charges", "Ammo rack", "Am", "8cc8ff", "More super-fire for each wave"),
];

pub const fn style(upgrade: Upgrade) -> &'static UpgradeStyle {
    &STYLES[upgrade as usize]
}
