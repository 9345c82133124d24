//! What minifb gets wrong on one system only, and how each problem is avoided.

use minifb::{Key, MENU_KEY_ALT, Menu, Scale, Window};

use crate::Canvas;

/// X11: minifb crashes if `XMODIFIERS` names an input method that is not running. A game has no
/// use for one. Call this before starting any thread.
#[allow(unsafe_code)]
pub(super) fn switch_off_input_method() {
    if cfg!(all(unix, not(target_os = "macos"))) {
        // SAFETY: the danger is C code that reads the environment on another thread. `run` is
        // called by `main`, and gets here before it starts the watchdog or makes the game.
        unsafe { std::env::set_var("XMODIFIERS", "@im=none") };
    }
}

/// X11: the number of bits in a pixel of the display, if there is a display. With fewer than 24,
/// minifb crashes before it can return an error.
#[cfg(all(unix, not(target_os = "macos")))]
#[allow(unsafe_code)]
pub(super) fn color_depth() -> Option<i32> {
    let xlib = x11_dl::xlib::Xlib::open().ok()?;
    // SAFETY: these are minifb's own first calls, in its order. A null name means `DISPLAY`, and
    // the connection is used only if it opened.
    unsafe {
        (xlib.XInitThreads)();
        // The connection stays open, because an X server restarts when its last client leaves.
        let display = (xlib.XOpenDisplay)(std::ptr::null());
        (!display.is_null()).then(|| (xlib.XDefaultDepth)(display, (xlib.XDefaultScreen)(display)))
    }
}

/// The other systems convert the colours themselves.
#[cfg(not(all(unix, not(target_os = "macos"))))]
pub(super) fn color_depth() -> Option<i32> {
    None
}

/// Windows: minifb ignores Alt+F4 and never reports Alt, but it does report a menu's shortcut.
pub(super) fn add_quit_menu(window: &mut Window) {
    if cfg!(windows)
        && let Ok(mut menu) = Menu::new("Game")
    {
        let mut quit = menu.add_item("Quit", 1).shortcut(Key::F4, MENU_KEY_ALT);
        quit.build();
        // The menu changes the window's size, which minifb notices only after its first update.
        window.update();
        window.add_menu(&menu);
    }
}

/// Has the one item of that menu been chosen?
pub(super) fn quit_was_chosen(window: &mut Window) -> bool {
    cfg!(windows) && window.is_menu_pressed().is_some()
}

/// Do keys go to this window?
#[cfg(not(target_os = "macos"))]
pub(super) fn has_focus(window: &mut Window) -> bool {
    window.is_active()
}

/// macOS: minifb's own flag never changes. The program has one window, so its focus is the same.
#[cfg(target_os = "macos")]
pub(super) fn has_focus(_: &mut Window) -> bool {
    objc2::MainThreadMarker::new()
        .is_some_and(|main| objc2_app_kit::NSApplication::sharedApplication(main).isActive())
}

/// The width, height and scale to ask for with `--scale 2`, so that all of the window is seen.
#[cfg(not(target_os = "macos"))]
pub(super) fn large_window() -> (usize, usize, Scale) {
    if cfg!(windows) {
        // Windows lets a window hang off the screen. minifb takes the largest multiple of this
        // size that fits, less one, which leaves room for the title and the taskbar.
        (Canvas::COLUMNS / 5, Canvas::ROWS / 5, Scale::FitScreen)
    } else {
        // The window manager shrinks it if need be.
        (Canvas::COLUMNS, Canvas::ROWS, Scale::X2)
    }
}

/// macOS would shrink the window too, but minifb would go on reporting the size that it asked for.
#[cfg(target_os = "macos")]
pub(super) fn large_window() -> (usize, usize, Scale) {
    const TITLE_BAR: usize = 40;
    let screen = objc2::MainThreadMarker::new().and_then(objc2_app_kit::NSScreen::mainScreen);
    let room = screen.map_or(0, |screen| screen.visibleFrame().size.height as usize);
    let height = room.saturating_sub(TITLE_BAR);
    let height = height.clamp(Canvas::ROWS, 2 * Canvas::ROWS);
    (height * Canvas::COLUMNS / Canvas::ROWS, height, Scale::X1)
}
