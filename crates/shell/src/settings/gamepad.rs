//! The table `gamepad` of the settings file.

use crate::gamepad::{DEAD_ZONES, PadButton, PadButtons, PadRole, PadSettings};
use coilfire_locale::t;
use toml_edit::{Array, Item, Value};

pub const PREFIX: &str = "gamepad.";

pub fn entries(settings: &PadSettings) -> Vec<(String, Value)> {
    let mut entries: Vec<(&str, Value)> = vec![
        ("dead_zone", i64::from(settings.dead_zone).into()),
        ("rumble", settings.rumble.into()),
        ("swap_confirm", settings.swap_confirm.into()),
    ];
    for role in PadRole::ALL {
        let names: Array = settings.buttons(role).iter().filter_map(PadButton::id).collect();
        entries.push((role.id(), names.into()));
    }
    entries.into_iter().map(|(id, value)| (format!("{PREFIX}{id}"), value)).collect()
}

/// Takes the value of the key `id`, or says what is wrong with it.
pub fn set(settings: &mut PadSettings, id: &str, item: &Item) -> Result<(), &'static str> {
    let flag = || item.as_bool().ok_or(t!("file-takes-true-or-false"));
    match id {
        "dead_zone" => {
            let size = item.as_integer().and_then(|size| u8::try_from(size).ok());
            let size = size.filter(|size| DEAD_ZONES.contains(size));
            settings.dead_zone = size.ok_or(t!("pad-file-takes-dead-zone"))?;
        }
        "rumble" => settings.rumble = flag()?,
        "swap_confirm" => settings.swap_confirm = flag()?,
        _ => {
            let role = PadRole::ALL.into_iter().find(|role| role.id() == id);
            let role = role.ok_or(t!("file-is-no-setting"))?;
            settings.buttons[role as usize] =
                read_buttons(item).ok_or(t!("pad-file-takes-buttons"))?;
        }
    }
    Ok(())
}

fn read_buttons(item: &Item) -> Option<PadButtons> {
    let buttons: Vec<_> = match item.as_array() {
        Some(names) => {
            names.iter().map(|name| PadButton::named(name.as_str()?)).collect::<Option<_>>()?
        }
        None => vec![PadButton::named(item.as_str()?)?],
    };
    (1..=4).contains(&buttons.len()).then(|| PadButtons::of(buttons))
}

/// If a button has two roles, all get their usual buttons back, and the fault is returned.
pub fn mend_clash(settings: &mut PadSettings) -> Option<String> {
    let button = settings.clash()?.id()?;
    settings.buttons = PadSettings::default().buttons;
    Some(t!("pad-file-clash", button))
}
