//! A room's link, in the forms in which it is passed on.

use coilfire_core::{Point, Rect};
use coilfire_locale::t;
use coilfire_net::Link;
use qrcodegen::{QrCode, QrCodeEcc};

pub struct Invite {
    pub link: String,
    /// The link's two halves, for a person to copy by eye.
    pub server: String,
    pub fragment: String,
    /// The side of its QR code in modules, without the light margin that it needs.
    pub side: i32,
    /// The code's dark modules, as runs along its rows.
    pub dark: Vec<Rect>,
    /// Whether the link leads anywhere from another device.
    pub is_local: bool,
}

impl Invite {
    pub fn new(link: &Link) -> Self {
        let text = link.to_string();
        let code = QrCode::encode_text(&text, QrCodeEcc::Low).expect("a link has a limit");
        let mut dark: Vec<Rect> = Vec::new();
        let modules = Rect::new(0, 0, code.size(), code.size()).points();
        for Point { x, y } in modules.filter(|at| code.get_module(at.x, at.y)) {
            match dark.last_mut() {
                Some(run) if run.y == y && run.x + run.w == x => run.w += 1,
                _ => dark.push(Rect::new(x, y, 1, 1)),
            }
        }
        let (server, fragment) = text.split_at(link.server().len());
        let is_local =
            ["//127.", "//localhost", "//[::1]"].iter().any(|host| server.contains(host));
        Self {
            server: server.into(),
            fragment: fragment.into(),
            side: code.size(),
            dark,
            is_local,
            link: text,
        }
    }

    pub fn caption(&self) -> &'static str {
        if self.is_local {
            t!("online-for-this-computer-only")
        } else {
            t!("online-scan-it-or-send")
        }
    }
}
