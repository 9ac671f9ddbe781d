use std::sync::LazyLock;

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};

pub const HEADING: Style = Style::new().bold().underline();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const ON: Style = AnsiColor::Yellow.on_default();
pub const OFF: Style = AnsiColor::Cyan.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();

pub fn takes_colour() -> bool {
    static COLOUR: LazyLock<bool> = LazyLock::new(|| {
        crate::output::file().is_none()
            && AutoStream::choice(&std::io::stdout()) != ColorChoice::Never
    });
    *COLOUR
}

/// `text` in `style`, or as it is where standard output takes no colour.
pub fn paint(style: Style, text: &str) -> String {
    if takes_colour() { format!("{style}{text}{style:#}") } else { text.into() }
}
