//! Keyboard and mouse events, remembered until an update reads them.

use std::collections::VecDeque;
use std::mem;

use crate::Key;
use crate::input::Controls;

/// A key that the engine keeps for itself. It never reaches a game or a recording.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hotkey {
    Inspect,
    Pause,
    Step,
    Quit,
}

#[derive(Default)]
pub(crate) struct Events {
    held: Controls,
    /// Keys that went down since the last update, even if they are up again.
    tapped: Controls,
    clicks: VecDeque<(u16, u16)>,
    button_down: bool,
    hotkeys: VecDeque<Hotkey>,
    hotkeys_down: [bool; Hotkey::Quit as usize + 1],
    focused: bool,
}

impl Events {
    pub fn key(&mut self, key: Key, down: bool) {
        // Auto-repeat sends "down" again for a key that is already held.
        if down && !self.held.holds(key) {
            self.tapped.set(key, true);
        }
        self.held.set(key, down);
    }

    pub fn hotkey(&mut self, hotkey: Hotkey, down: bool) {
        let was_down = mem::replace(&mut self.hotkeys_down[hotkey as usize], down);
        if down && !was_down {
            self.hotkeys.push_back(hotkey);
        }
    }

    pub fn button(&mut self, down: bool, at: Option<(f32, f32)>) {
        let was_down = mem::replace(&mut self.button_down, down);
        if down && !was_down {
            self.clicks.extend(at.map(|(x, y)| (x as u16, y as u16)));
        }
    }

    /// A key released in another window sends us nothing, so losing focus releases them all.
    /// Only the change counts: with no window manager, a window is never said to have focus.
    pub fn focus(&mut self, focused: bool) {
        if mem::replace(&mut self.focused, focused) && !focused {
            self.held = Controls::default();
            self.hotkeys_down.fill(false);
        }
    }

    pub fn take_hotkey(&mut self) -> Option<Hotkey> {
        self.hotkeys.pop_front()
    }

    pub fn take_controls(&mut self) -> Controls {
        let mut controls = mem::take(&mut self.tapped);
        controls.hold_also(self.held);
        controls.click = self.clicks.pop_front();
        controls
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tap_is_held_for_exactly_one_update() {
        let mut events = Events::default();
        events.key(Key::Left, true);
        events.key(Key::Left, false);
        assert!(events.take_controls().holds(Key::Left));
        assert!(!events.take_controls().holds(Key::Left));
    }

    #[test]
    fn auto_repeat_neither_lengthens_a_press_nor_toggles_again() {
        let mut events = Events::default();
        for _ in 0..3 {
            events.take_controls();
            events.key(Key::Left, true);
            events.hotkey(Hotkey::Pause, true);
        }
        events.key(Key::Left, false);
        assert!(!events.take_controls().holds(Key::Left));
        assert_eq!(events.take_hotkey(), Some(Hotkey::Pause));
        assert_eq!(events.take_hotkey(), None);
    }

    #[test]
    fn keys_are_released_by_losing_focus_but_not_by_never_having_it() {
        let mut events = Events::default();
        events.key(Key::Left, true);
        events.take_controls();
        events.focus(false);
        assert!(events.take_controls().holds(Key::Left));
        events.focus(true);
        events.focus(false);
        assert!(!events.take_controls().holds(Key::Left));
    }

    #[test]
    fn two_quick_clicks_reach_two_updates() {
        let mut events = Events::default();
        for (down, x) in [(true, 1.0), (true, 2.0), (false, 3.0), (true, 4.0)] {
            events.button(down, Some((x, 9.0)));
        }
        let clicks = [(); 3].map(|()| events.take_controls().click);
        assert_eq!(clicks, [Some((1, 9)), Some((4, 9)), None]);
    }
}
