//! What miniquad lacks on Windows: a size that suits the display, dropped files, and a terminal.

use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;

use macroquad::miniquad::window;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::WindowFromDC;
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
use windows_sys::Win32::UI::Shell::{
    DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GetSystemMetrics, SM_CXFULLSCREEN, SM_CYFULLSCREEN, SW_MAXIMIZE, ShowWindow, WM_DROPFILES,
};

use super::{Post, files};
use crate::ui::Vec2;

/// The program has no console of its own, so help and errors go to the terminal that started it.
pub fn use_terminal() {
    // SAFETY: this takes no pointer, and fails harmlessly without a terminal.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// Must run once, on the window's thread.
pub fn adopt_window(post: Post) {
    // miniquad took the size that it was given for physical pixels.
    let size = Vec2::from(window::screen_size()) * window::dpi_scale();
    let post: &'static Post = Box::leak(Box::new(post));
    // SAFETY: this thread draws to the window, which outlives the calls, and `post` is never freed.
    unsafe {
        let handle = WindowFromDC(wglGetCurrentDC());
        SetWindowSubclass(handle, Some(take_drops), 0, std::ptr::from_ref(post) as usize);
        let [width, height] = [SM_CXFULLSCREEN, SM_CYFULLSCREEN].map(|side| GetSystemMetrics(side));
        // It opens some way from the corner, so a size that only just fits would hang over.
        if size.cmpgt(0.85 * Vec2::new(width as f32, height as f32)).any() {
            ShowWindow(handle, SW_MAXIMIZE);
        } else {
            window::set_window_size(size.x as u32, size.y as u32);
        }
    }
}

/// miniquad tells nobody of a drop, and aborts if it is a folder, so it never gets to see one.
unsafe extern "system" fn take_drops(
    handle: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _id: usize,
    post: usize,
) -> LRESULT {
    // SAFETY: `post` is the one leaked above, and this message's first parameter is a drop.
    unsafe {
        if message != WM_DROPFILES {
            return DefSubclassProc(handle, message, first, second);
        }
        let dropped = first as HDROP;
        let mut path = vec![0; DragQueryFileW(dropped, 0, std::ptr::null_mut(), 0) as usize + 1];
        let length = DragQueryFileW(dropped, 0, path.as_mut_ptr(), path.len() as u32);
        DragFinish(dropped);
        let path = PathBuf::from(OsString::from_wide(&path[..length as usize]));
        (*(post as *const Post)).send(files::open(&path));
    }
    window::schedule_update();
    0
}
