//! The operating system's window. Only this module and `quirks` name minifb.

use std::cell::RefCell;
use std::mem;
use std::rc::Rc;

use minifb::{InputCallback, MouseButton, MouseMode, Scale, ScaleMode, WindowOptions};

use super::quirks;
use crate::error::Error;
use crate::playback::{Event, Hotkey};
use crate::{Canvas, HEIGHT, Key, WIDTH};

pub(super) struct Window {
    window: minifb::Window,
    inbox: Rc<RefCell<Inbox>>,
    title: String,
    focused: bool,
    button_down: bool,
}

/// What has happened since the last poll.
#[derive(Default)]
struct Inbox {
    events: Vec<Event>,
    quit: bool,
}

impl Window {
    pub fn open(title: &str, doubled: bool) -> Result<Self, Error> {
        quirks::switch_off_input_method();
        if let Some(depth @ ..24) = quirks::color_depth() {
            return Err(Error(format!(
                "cannot open a window on a display with {depth}-bit colour. Set the display, or \
                 the remote desktop, to 24-bit colour"
            )));
        }
        let (width, height, scale) = if doubled {
            quirks::large_window()
        } else {
            (Canvas::COLUMNS, Canvas::ROWS, Scale::X1)
        };
        let options = WindowOptions {
            scale,
            resize: true,
            scale_mode: ScaleMode::AspectRatioStretch,
            ..WindowOptions::default()
        };
        let mut window = minifb::Window::new(title, width, height, options).map_err(|cause| {
            Error(format!(
                "cannot open a window ({cause}). Playing needs a display: on Linux, X11 or \
                     XWayland, named by DISPLAY. Without one, use --screenshot FILE.png or --dump"
            ))
        })?;
        // minifb's limiter runs slow, and the playback has a clock of its own.
        window.set_target_fps(0);
        // Not black, so that the edges of the canvas show in a window of another shape.
        window.set_background_color(0x20, 0x20, 0x20);
        quirks::add_quit_menu(&mut window);

        // Polling the keys misses short taps. The callback sees every one.
        let inbox = Rc::default();
        window.set_input_callback(Box::new(KeyCallback(Rc::clone(&inbox))));
        Ok(Self {
            window,
            inbox,
            title: title.to_owned(),
            focused: false,
            button_down: false,
        })
    }

    /// The events since the last call.
    pub fn poll(&mut self) -> Vec<Event> {
        self.window.update();
        self.read_mouse_and_focus();
        let mut inbox = self.inbox.borrow_mut();
        inbox.quit |= quirks::quit_was_chosen(&mut self.window);
        mem::take(&mut inbox.events)
    }

    pub fn is_open(&self) -> bool {
        self.window.is_open() && !self.inbox.borrow().quit
    }

    pub fn show(&mut self, canvas: &Canvas) -> Result<(), Error> {
        self.window
            .update_with_buffer(canvas.pixels(), Canvas::COLUMNS, Canvas::ROWS)
            .map_err(|cause| Error(format!("cannot draw in the window: {cause}")))?;
        // Showing handles events too, and the next poll could undo what they changed.
        self.read_mouse_and_focus();
        Ok(())
    }

    pub fn set_title(&mut self, title: &str) {
        if self.title != title {
            self.title = title.to_owned();
            self.window.set_title(title);
        }
    }

    fn read_mouse_and_focus(&mut self) {
        let focused = quirks::has_focus(&mut self.window);
        let button_down = self.window.get_mouse_down(MouseButton::Left);
        let clicked = button_down && !self.button_down;
        if clicked {
            // minifb reads the position before the button, and a touch screen moves as it presses.
            self.window.update();
        }
        let mouse = self.window.get_unscaled_mouse_pos(MouseMode::Pass);
        let mouse = mouse.map(|point| canvas_pixel(point, self.window.get_size()));

        let events = &mut self.inbox.borrow_mut().events;
        // Only a change counts, because with no window manager a window never has the focus.
        if self.focused && !focused {
            events.push(Event::FocusLost);
        }
        if clicked {
            events.extend(mouse.map(|(x, y)| Event::Click(x, y)));
        }
        if self.button_down && !button_down {
            events.push(Event::Release);
        }
        events.push(Event::Mouse(mouse));
        self.focused = focused;
        self.button_down = button_down;
    }
}

/// The canvas pixel that is shown at a point of the window. minifb's own answer ignores the bars.
fn canvas_pixel((x, y): (f32, f32), (width, height): (usize, usize)) -> (f32, f32) {
    let shown_width = width.min(height * Canvas::COLUMNS / Canvas::ROWS);
    let shown_height = height.min(width * Canvas::ROWS / Canvas::COLUMNS);
    let left = (width - shown_width) / 2;
    let top = (height - shown_height) / 2;
    (
        ((x - left as f32) * WIDTH / shown_width as f32).floor(),
        ((y - top as f32) * HEIGHT / shown_height as f32).floor(),
    )
}

struct KeyCallback(Rc<RefCell<Inbox>>);

impl InputCallback for KeyCallback {
    /// Punctuation is on a different key in each layout, so it is known by what it types.
    fn add_char(&mut self, character: u32) {
        let typed = char::from_u32(character).unwrap_or_default();
        if let Some(hotkey) = Hotkey::named(&typed.to_string()) {
            let tap = [true, false].map(|down| Event::Hotkey(hotkey, down));
            self.0.borrow_mut().events.extend(tap);
        }
    }

    fn set_key_state(&mut self, key: minifb::Key, down: bool) {
        let mut inbox = self.0.borrow_mut();
        inbox.quit |= down && key == minifb::Key::Escape;
        let hotkey = Hotkey::named(&key_name(key)).map(|hotkey| Event::Hotkey(hotkey, down));
        let game_key = game_key(key).map(|key| Event::Key(key, down));
        inbox.events.extend(hotkey.or(game_key));
    }
}

/// minifb names its keys as the engine does, except that the digit 0 is `Key0` or `NumPad0`.
fn key_name(key: minifb::Key) -> String {
    let name = format!("{key:?}");
    name.trim_prefix("Key").trim_prefix("NumPad").to_owned()
}

fn game_key(key: minifb::Key) -> Option<Key> {
    Key::from_word(&key_name(key))
}

#[test]
fn minifb_keys_map_to_the_game_keys_of_the_same_name() {
    use minifb::Key::{A, Down, Key0, LeftShift, NumPad1, NumPadDot, Space};
    let keys = [Down, Space, A, Key0, NumPad1].map(game_key);
    let expected = [Key::Down, Key::Space, Key::A, Key::Digit0, Key::Digit1];
    assert_eq!(keys, expected.map(Some));
    assert_eq!([LeftShift, NumPadDot].map(game_key), [None, None]);
}

#[test]
fn a_point_of_the_window_maps_past_the_bars_to_its_canvas_pixel() {
    assert_eq!(canvas_pixel((700.0, 120.0), (800, 600)), (700.0, 120.0));
    assert_eq!(canvas_pixel((133.0, 0.0), (1600, 1000)), (0.0, 0.0));
    assert_eq!(canvas_pixel((132.0, 999.0), (1600, 1000)), (-1.0, 599.0));
    assert_eq!(canvas_pixel((1465.0, 0.0), (1600, 1000)), (799.0, 0.0));
    assert_eq!(canvas_pixel((10.0, 360.0), (400, 1000)), (20.0, 20.0));
}
