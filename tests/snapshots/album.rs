//! The screens of one scenario in one form.

use crate::{legibility, pixels, terminal};
use coilfire_locale::Language;
use coilfire_media::Painter;
use coilfire_shell::{Command, Shell};
use coilfire_terminal::{Colors, Style};
use std::{env, fs, path::Path, thread};

#[derive(Clone, Copy)]
pub enum Form {
    Window,
    Phone,
    Terminal,
}

impl Form {
    pub fn name(self) -> &'static str {
        match self {
            Self::Window => "window",
            Self::Phone => "phone",
            Self::Terminal => "terminal",
        }
    }
}

/// Which displays of a form a screen is shown on.
#[derive(Clone, Copy)]
pub enum Displays {
    Usual,
    /// A wide window, a tablet, a large terminal and a plain one.
    Unusual,
    TooSmall,
}

/// Something to click, and its name in a snapshot.
pub type Target = (String, Command);

/// A screen for a person to look at.
pub enum Picture {
    Pixels(pixels::Image),
    /// Text with escape sequences, for `cat`.
    Ansi(String),
}

pub struct Album {
    pub form: Form,
    pub language: Language,
    scenario: String,
    painter: Painter,
    text: String,
    pictures: Vec<(String, Picture)>,
    /// What is illegible or hidden, and where.
    pub faults: Vec<String>,
}

impl Album {
    pub fn new(scenario: &str, form: Form, language: Language) -> Self {
        Self {
            form,
            language,
            scenario: scenario.into(),
            painter: Painter::default(),
            text: String::new(),
            pictures: Vec::new(),
            faults: Vec::new(),
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// At the usual sizes, and at the extremes.
    fn check_legibility(&mut self, name: &str, shell: &Shell) {
        let sizes: &[(u16, u16)] = match self.form {
            Form::Window => &[(800, 648), (800, 600), (1067, 600), (800, 1000)],
            Form::Phone => &[(390, 750), (844, 390), (360, 540), (640, 300), (790, 550)],
            Form::Terminal => &[(80, 23), (80, 24), (80, 25), (120, 40)],
        };
        self.painter.compact = matches!(self.form, Form::Phone).then_some(1.0);
        for &(width, height) in sizes {
            let faults = match self.form {
                Form::Terminal => legibility::terminal_faults(shell, (width, height)),
                _ => legibility::pixel_faults(
                    &mut self.painter,
                    shell,
                    (width.into(), height.into()),
                ),
            };
            let place = format!("{name} in {:?}, {width}x{height}", self.language);
            self.faults.extend(faults.iter().map(|fault| format!("{place}: {fault}")));
        }
    }

    pub fn add(&mut self, name: &str, displays: Displays, shell: &Shell, targets: &[Target]) {
        if matches!(displays, Displays::Usual) {
            self.check_legibility(name, shell);
        }
        if self.language != Language::ENGLISH && !saves_screens() {
            return;
        }
        let sizes: &[(u16, u16)] = match (self.form, displays) {
            (Form::Window, Displays::Usual) => &[(800, 648)],
            (Form::Window, Displays::Unusual) => &[(1280, 720)],
            (Form::Phone, Displays::Usual) => &[(390, 750), (844, 390)],
            (Form::Phone, Displays::Unusual) => &[(820, 1180), (1180, 820)],
            (Form::Window | Form::Phone, Displays::TooSmall) => &[(100, 50)],
            (Form::Terminal, Displays::Usual) => &[(80, 24)],
            (Form::Terminal, Displays::Unusual) => &[(120, 40), (80, 23)],
            (Form::Terminal, Displays::TooSmall) => &[(60, 10), (12, 4)],
        };
        for &(width, height) in sizes {
            let (text, picture) = match self.form {
                Form::Window | Form::Phone => {
                    self.painter.compact = matches!(self.form, Form::Phone).then_some(1.0);
                    pixels::capture(&mut self.painter, shell, width.into(), height.into(), targets)
                }
                Form::Terminal => {
                    // The smallest terminal that fits is also the plainest.
                    let unicode = height != 23;
                    let colors = if unicode { Colors::True } else { Colors::None };
                    terminal::capture(Style { colors, unicode }, shell, width, height, targets)
                }
            };
            self.text += &format!("== {name}, {width}x{height} ==\n{text}\n");
            self.pictures.push((format!("{}.{name}.{width}x{height}", self.scenario), picture));
        }
    }
}

pub fn saves_screens() -> bool {
    env::var_os("SAVE_SCREENS").is_some()
}

impl Drop for Album {
    fn drop(&mut self) {
        if !thread::panicking() && !saves_screens() {
            return;
        }
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR"))
            .join("screens")
            .join(self.language.tag())
            .join(self.form.name());
        fs::create_dir_all(&folder).unwrap();
        for (name, picture) in &self.pictures {
            match picture {
                Picture::Pixels(image) => image.save(&folder.join(format!("{name}.png"))),
                Picture::Ansi(text) => fs::write(folder.join(format!("{name}.ans")), text).unwrap(),
            }
        }
        eprintln!("The pictures are in {}", folder.display());
    }
}
