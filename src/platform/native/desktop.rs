//! The desktop's preferences, and the icon it shows for the window.

use std::process::{Command, Stdio};

use macroquad::miniquad::conf::Icon;
use macroquad::texture::Image;
#[cfg(windows)]
use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;

/// A command, and what its output holds when a preference is set.
type Query = (&'static [&'static str], &'static str);

const DARK: Query = if cfg!(target_os = "macos") {
    (&["defaults", "read", "-g", "AppleInterfaceStyle"], "Dark")
} else if cfg!(windows) {
    (
        &[
            "reg",
            "query",
            r"HKCU\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize",
            "/v",
            "AppsUseLightTheme",
        ],
        "0x0",
    )
} else {
    (&["gsettings", "get", "org.gnome.desktop.interface", "color-scheme"], "prefer-dark")
};

const REDUCED_MOTION: Query = if cfg!(target_os = "macos") {
    (&["defaults", "read", "com.apple.universalaccess", "reduceMotion"], "1")
} else if cfg!(windows) {
    (&["reg", "query", r"HKCU\Control Panel\Desktop\WindowMetrics", "/v", "MinAnimate"], " 0")
} else {
    (&["gsettings", "get", "org.gnome.desktop.interface", "enable-animations"], "false")
};

#[derive(Clone, Copy)]
pub struct Preferences {
    pub dark: bool,
    pub reduced_motion: bool,
}

impl Preferences {
    pub fn ask() -> Self {
        let is_set = |(command, sign): Query| {
            let mut program = Command::new(command[0]);
            // A console would flash up for it.
            #[cfg(windows)]
            std::os::windows::process::CommandExt::creation_flags(&mut program, CREATE_NO_WINDOW);
            let output = program.args(&command[1..]).stdin(Stdio::null()).output();
            output.is_ok_and(|output| String::from_utf8_lossy(&output.stdout).contains(sign))
        };
        Self { dark: is_set(DARK), reduced_motion: is_set(REDUCED_MOTION) }
    }
}

pub fn icon() -> Icon {
    let png = include_bytes!("../../../assets/icon/icon-64.png");
    let image = Image::from_file_with_format(png, None).expect("the bundled icon is valid");
    Icon { small: shrunk(&image), medium: shrunk(&image), big: shrunk(&image) }
}

/// A square RGBA image of `BYTES` bytes, each pixel the mean of a block of the original's.
fn shrunk<const BYTES: usize>(image: &Image) -> [u8; BYTES] {
    let side = (BYTES / 4).isqrt();
    let block = image.width() / side;
    let pixels = image.get_image_data();
    std::array::from_fn(|byte: usize| {
        let (x, y) = (byte / 4 % side * block, byte / 4 / side * block);
        let sample = |i: usize| {
            usize::from(pixels[(y + i / block) * image.width() + x + i % block][byte % 4])
        };
        ((0..block * block).map(sample).sum::<usize>() / (block * block)) as u8
    })
}
