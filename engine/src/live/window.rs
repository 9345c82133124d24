//! The operating system's window. This is the only module that names minifb.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;

use minifb::{InputCallback, MouseButton, MouseMode, Scale, WindowOptions};

use super::events::{Events, Hotkey};
use crate::error::Error;
use crate::{Canvas, HEIGHT, Key, WIDTH};

pub(crate) struct Window {
    window: minifb::Window,
    events: Rc<RefCell<Events>>,
    title: String,
    paused: bool,
}

impl Window {
    pub fn open(title: &str, doubled: bool) -> Result<Self, Error> {
        // Not resizable: minifb's mouse coordinates ignore letterboxing.
        let options = WindowOptions {
            scale: if doubled { Scale::X2 } else { Scale::X1 },
            ..WindowOptions::default()
        };
        let mut window = minifb::Window::new(title, Canvas::COLUMNS, Canvas::ROWS, options)
            .map_err(|cause| {
                Error(format!(
                    "cannot open a window ({cause}). Playing needs a display: on Linux, X11 or \
                     XWayland, named by DISPLAY. Without one, use --screenshot FILE.png or --dump"
                ))
            })?;
        window.set_target_fps(0);

        // Polling the keys misses short taps. The callback sees every one.
        let events = Rc::default();
        window.set_input_callback(Box::new(KeyCallback(Rc::clone(&events))));
        Ok(Self {
            window,
            events,
            title: title.to_owned(),
            paused: false,
        })
    }

    /// Gathers new events, and says whether the window is still open.
    pub fn poll(&mut self) -> bool {
        self.window.update();
        self.read_mouse_and_focus();
        self.window.is_open()
    }

    pub fn present(&mut self, canvas: &Canvas) -> Result<(), Error> {
        self.window
            .update_with_buffer(canvas.pixels(), Canvas::COLUMNS, Canvas::ROWS)
            .map_err(|cause| Error(format!("cannot draw in the window: {cause}")))?;
        // Presenting handles events too, and the next poll could undo what they changed.
        self.read_mouse_and_focus();
        Ok(())
    }

    pub fn events(&self) -> RefMut<'_, Events> {
        self.events.borrow_mut()
    }

    /// Where the mouse is, if it is on the canvas.
    pub fn mouse(&self) -> Option<(f32, f32)> {
        // The bounds are ours, not the window's: a tiling window manager can make it larger.
        let (x, y) = self.window.get_mouse_pos(MouseMode::Pass)?;
        ((0.0..WIDTH).contains(&x) && (0.0..HEIGHT).contains(&y)).then_some((x, y))
    }

    /// Says so in the title, which leaves the frame exactly as the game drew it.
    pub fn show_paused(&mut self, paused: bool) {
        if self.paused != paused {
            self.paused = paused;
            let note = if paused { " (paused: F2 plays on)" } else { "" };
            self.window.set_title(&format!("{}{note}", self.title));
        }
    }

    fn read_mouse_and_focus(&mut self) {
        let focused = self.window.is_active();
        let down = self.window.get_mouse_down(MouseButton::Left);
        self.events().focus(focused);
        self.events().button(down, self.mouse());
    }
}

struct KeyCallback(Rc<RefCell<Events>>);

impl InputCallback for KeyCallback {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, key: minifb::Key, down: bool) {
        let mut events = self.0.borrow_mut();
        match key {
            minifb::Key::F1 => events.hotkey(Hotkey::Inspect, down),
            minifb::Key::F2 => events.hotkey(Hotkey::Pause, down),
            minifb::Key::F3 => events.hotkey(Hotkey::Step, down),
            minifb::Key::Escape => events.hotkey(Hotkey::Quit, down),
            _ => {
                if let Some(key) = game_key(key) {
                    events.key(key, down);
                }
            }
        }
    }
}

/// minifb names its keys as replay files do, except that the digit 0 is `Key0`.
fn game_key(key: minifb::Key) -> Option<Key> {
    Key::from_word(format!("{key:?}").trim_start_matches("Key"))
}

#[test]
fn minifb_keys_map_to_the_game_keys_of_the_same_name() {
    use minifb::Key::{A, Down, Key0, LeftShift, NumPad1, Space};
    let keys = [Down, Space, A, Key0].map(game_key);
    let expected = [Key::Down, Key::Space, Key::A, Key::Digit0].map(Some);
    assert_eq!(keys, expected);
    assert_eq!([LeftShift, NumPad1].map(game_key), [None, None]);
}
