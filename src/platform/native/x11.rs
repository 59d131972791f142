//! What miniquad lacks on X11: a check for the display, and a way to wake its loop.

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::ops::RangeInclusive;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::Context;
use libloading::Library;

const XLIB: &str = "libX11.so.6";

type Display = *mut c_void;
type WindowId = c_ulong;
type OpenDisplay = unsafe extern "C" fn(*const c_char) -> Display;
type DisplayAction = unsafe extern "C" fn(Display) -> c_int;
type CreateWindow = unsafe extern "C" fn(
    Display,
    WindowId,
    c_int,
    c_int,
    c_uint,
    c_uint,
    c_uint,
    c_ulong,
    c_ulong,
) -> WindowId;

/// An `XEvent`, which is a union of this size that starts with its type.
#[repr(C)]
struct XEvent {
    kind: c_int,
    rest: [c_long; 24],
}

/// The pointer entered the window: macroquad draws a frame for it, and the app ignores it.
const ENTER_NOTIFY: c_int = 7;
/// An event that miniquad ignores. Before it draws, its loop waits for one more event than it
/// found queued, so a click made during a frame would hang without such a nudge.
const NO_EXPOSE: c_int = 14;
/// Nudges follow a frame closely, then slow down.
const NUDGE_PAUSES: RangeInclusive<Duration> = Duration::from_millis(2)..=Duration::from_millis(50);

/// Fails where miniquad would panic.
pub fn check_display() -> anyhow::Result<()> {
    // SAFETY: Xlib's signatures, and a display is closed only if it was opened.
    unsafe {
        let xlib = Library::new(XLIB).context("no display: X11 is not installed")?;
        let display = xlib.get::<OpenDisplay>(b"XOpenDisplay")?(std::ptr::null());
        anyhow::ensure!(!display.is_null(), "no display to open a window on; check DISPLAY");
        xlib.get::<DisplayAction>(b"XCloseDisplay")?(display);
    }
    Ok(())
}

pub enum Setting {
    /// Replaces the time of the next ring.
    At(Option<Instant>),
    Now,
}

/// Wakes the sleeping window when a frame is due or another thread has news, by sending it an
/// event. On other systems there is no alarm, and the loop naps and polls instead.
pub struct Alarm {
    xlib: Library,
    /// An invisible window that belongs to miniquad's connection, so its events go there.
    bell: WindowId,
}

impl Alarm {
    /// Must run on the window's thread. `None` unless the window is on X11 with GLX.
    pub fn connect() -> Option<Self> {
        // SAFETY: these are the signatures in the GLX and Xlib headers, and the display is the
        // open one that this thread draws to.
        unsafe {
            let (gl, xlib) = (Library::new("libGL.so.1").ok()?, Library::new(XLIB).ok()?);
            let display =
                gl.get::<unsafe extern "C" fn() -> Display>(b"glXGetCurrentDisplay").ok()?();
            if display.is_null() {
                return None;
            }
            let root = xlib
                .get::<unsafe extern "C" fn(Display) -> WindowId>(b"XDefaultRootWindow")
                .ok()?(display);
            let bell = xlib.get::<CreateWindow>(b"XCreateSimpleWindow").ok()?(
                display, root, 0, 0, 1, 1, 0, 0, 0,
            );
            xlib.get::<unsafe extern "C" fn(Display, c_int) -> c_int>(b"XSync").ok()?(display, 0);
            Some(Self { xlib, bell })
        }
    }

    /// Rings as the settings say, until their senders are gone.
    pub fn serve(&self, settings: &Receiver<Setting>) -> Option<()> {
        type Send = unsafe extern "C" fn(Display, WindowId, c_int, c_long, *mut XEvent) -> c_int;
        // SAFETY: Xlib's signatures again. The connection is this thread's alone.
        let send = unsafe {
            let open = self.xlib.get::<OpenDisplay>(b"XOpenDisplay").ok()?;
            let send = self.xlib.get::<Send>(b"XSendEvent").ok()?;
            let flush = self.xlib.get::<DisplayAction>(b"XFlush").ok()?;
            let display = Some(open(std::ptr::null())).filter(|display| !display.is_null())?;
            move |kind| {
                send(display, self.bell, 0, 0, &mut XEvent { kind, rest: [0; 24] });
                flush(display);
            }
        };
        let (mut due, mut pause) = (None::<Instant>, *NUDGE_PAUSES.start());
        loop {
            let until_due = due.map(|time| time.saturating_duration_since(Instant::now()));
            match settings.recv_timeout(until_due.map_or(pause, |wait| wait.min(pause))) {
                Ok(Setting::At(time)) => (due, pause) = (time, *NUDGE_PAUSES.start()),
                Ok(Setting::Now) => send(ENTER_NOTIFY),
                Err(RecvTimeoutError::Disconnected) => return None,
                Err(RecvTimeoutError::Timeout) if until_due.is_some_and(|wait| wait <= pause) => {
                    (due, pause) = (None, *NUDGE_PAUSES.start());
                    send(ENTER_NOTIFY);
                }
                Err(RecvTimeoutError::Timeout) => {
                    pause = (pause * 2).min(*NUDGE_PAUSES.end());
                    send(NO_EXPOSE);
                }
            }
        }
    }
}
