//! Which symbols the terminal can show.

use std::ffi::CStr;
use std::sync::LazyLock;

use crate::ui::paint::Symbols;

pub fn symbols() -> Symbols {
    let is_set = |name| std::env::var_os(name).is_some();
    match std::env::var("TERM").unwrap_or_default() {
        _ if !locale_is_utf8() => Symbols::Ascii,
        name if name.starts_with("linux") || name.ends_with(".linux") => Symbols::Console,
        // xterm takes half blocks from an outline font, with gaps, and does not say which it uses.
        _ if is_set("XTERM_VERSION") && !is_set("VTE_VERSION") => Symbols::Unicode,
        _ => Symbols::HalfBlocks,
    }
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
