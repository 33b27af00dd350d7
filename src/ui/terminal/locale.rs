//! The one question that is put to the locale.

use std::ffi::CStr;
use std::sync::LazyLock;

/// The first call also sets the locale's character type, which ncurses needs.
pub fn locale_is_utf8() -> bool {
    // SAFETY: the empty name is a C string. This is the only change of locale, and no other thread
    // reads it. `nl_langinfo` always returns a C string.
    static IS_UTF8: LazyLock<bool> = LazyLock::new(|| unsafe {
        libc::setlocale(libc::LC_CTYPE, c"".as_ptr());
        CStr::from_ptr(libc::nl_langinfo(libc::CODESET)) == c"UTF-8"
    });
    *IS_UTF8
}
