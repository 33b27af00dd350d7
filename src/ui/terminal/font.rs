//! Which symbols the terminal can show.

use std::ffi::CStr;
use std::sync::LazyLock;

use crate::ui::paint::Symbols;

/// What the locale and the terminal's font allow, as far as the environment tells.
pub fn symbols() -> Symbols {
    if !locale_is_utf8() {
        return Symbols::Ascii;
    }
    let terminal = std::env::var("TERM").unwrap_or_default();
    if terminal.starts_with("linux") || terminal.ends_with(".linux") {
        return Symbols::Console;
    }
    // xterm takes half blocks from an outline font, with gaps, and does not say which it uses.
    let is_set = |name| std::env::var_os(name).is_some();
    if is_set("XTERM_VERSION") && !is_set("VTE_VERSION") {
        return Symbols::Unicode;
    }
    Symbols::HalfBlocks
}

/// The first call also sets the locale's character type, which ncurses needs.
fn locale_is_utf8() -> bool {
    // SAFETY: the empty name is a C string. This is the only change of locale, and no other thread
    // reads it. `nl_langinfo` always returns a C string.
    static IS_UTF8: LazyLock<bool> = LazyLock::new(|| unsafe {
        libc::setlocale(libc::LC_CTYPE, c"".as_ptr());
        CStr::from_ptr(libc::nl_langinfo(libc::CODESET)) == c"UTF-8"
    });
    *IS_UTF8
}
