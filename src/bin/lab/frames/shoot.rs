//! Plays a script through the driver and paints its frames into PNG files.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use macroquad::Window;
use macroquad::camera::set_default_camera;
use macroquad::texture::render_target;
use sixfold::app::Source;
use sixfold::driver::Driver;
use sixfold::platform::{self, Painter};
use sixfold::ui::{Input, Key, Phase, Shape, Vec2, vec2};
use sixfold::words::Language;

/// Take screenshots by playing a script (needs a display)
///
/// Steps are separated by semicolons or newlines. A PLACE is a widget's label, or X,Y.
///
///   size WxH | dark | light | touch | mouse | language TAG | english | pseudo (40% longer)
///   tap PLACE[|PLACE...] | down PLACE | move PLACE | up PLACE | wheel POINTS
///   key NAME[ NAME...] | type TEXT | paste TEXT | open FILE | load SAVE | store SAVE | restart
///   wait SECONDS | think | settle (think, and let animations end)
///   file PATH (write the file last saved)
///   shot NAME | labels | places (each label's X,Y as JSON) | audit (layout faults)
#[derive(clap::Args)]
#[command(verbatim_doc_comment)]
pub struct Arguments {
    script: String,
    /// Where to put NAME.png
    #[arg(long, default_value = ".")]
    out: PathBuf,
    /// Pixels to a logical pixel
    #[arg(long, default_value_t = 1.0)]
    density: f32,
}

struct Shot {
    name: String,
    shapes: Vec<Shape>,
    size: Vec2,
    zoom: f32,
    language: Language,
}

pub fn run(Arguments { script, out, density }: Arguments) -> anyhow::Result<()> {
    platform::use_system_fonts();
    let mut driver = Driver::new();
    let mut shots = Vec::new();
    for step in script.split([';', '\n']).map(str::trim).filter(|step| !step.is_empty()) {
        shots.extend(perform(&mut driver, step).with_context(|| format!("in \"{step}\""))?);
    }
    if shots.is_empty() {
        return Ok(());
    }
    std::fs::create_dir_all(&out)?;
    Window::from_config(platform::window(), async move {
        let mut painter = Painter::default();
        for shot in shots {
            develop(&mut painter, &shot, density, &out);
        }
    });
    Ok(())
}

fn perform(driver: &mut Driver, step: &str) -> anyhow::Result<Option<Shot>> {
    let (verb, rest) = step.split_once(' ').unwrap_or((step, ""));
    match verb {
        "size" => {
            let size = pair(rest, 'x').context("expected a size such as 360x640")?;
            driver.resize(size.x, size.y);
        }
        "dark" | "light" => driver.conditions.prefers_dark = verb == "dark",
        "touch" | "mouse" => driver.touch = verb == "touch",
        "language" => {
            let language = Language::of_locale(rest).filter(|language| language.is_offered());
            driver.speak(language.context("expected the name of a folder in assets/words")?);
        }
        "english" => _ = driver.speak(Language::English),
        "pseudo" => _ = driver.speak(Language::Pseudo),
        "tap" => {
            for name in rest.split('|') {
                let at = place(driver, name.trim())?;
                driver.tap_at(at);
            }
        }
        "down" | "move" | "up" => {
            let at = place(driver, rest)?;
            let phase = match verb {
                "down" => Phase::Down,
                "move" => Phase::Move,
                _ => Phase::Up,
            };
            driver.point(phase, at);
        }
        "wheel" => {
            _ = driver.input(Input::Wheel {
                at: driver.conditions.viewport.size / 2.0,
                down: rest.parse()?,
            })
        }
        "key" => {
            for name in rest.split_whitespace() {
                driver.key(Key::named(name).with_context(|| format!("no key is called {name}"))?);
            }
        }
        "type" => _ = driver.write(rest),
        "paste" => _ = driver.receive(Source::Paste, rest),
        "open" => _ = driver.receive(Source::File, std::fs::read(rest)?),
        "load" => {
            // What `store` wrote, or else a save of format 1.
            let text = std::fs::read_to_string(rest)?;
            let entries =
                serde_json::from_str(&text).unwrap_or_else(|_| [("save".into(), text)].into());
            driver.storage.entries.replace(entries);
            driver.restart();
        }
        "store" => std::fs::write(rest, serde_json::to_string(&driver.stored())?)?,
        "file" => std::fs::write(rest, driver.saved_bytes().context("nothing was saved")?.1)?,
        "restart" => _ = driver.restart(),
        "wait" => _ = driver.advance(rest.parse()?),
        "think" => _ = driver.finish_thinking(),
        "settle" => _ = driver.settle(),
        "labels" => println!("{:?}", driver.labels()),
        "places" => {
            let zoom = driver.conditions.viewport.zoom;
            let places =
                driver.widgets().iter().map(|w| (&w.label, (w.rect.center() * zoom).to_array()));
            println!("{}", serde_json::to_string(&places.collect::<Vec<_>>())?);
        }
        "audit" => driver.layout_faults().iter().for_each(|fault| println!("{fault}")),
        "shot" => {
            let viewport = driver.conditions.viewport;
            let shapes = driver.redraw().frame.picture.shapes.clone();
            return Ok(Some(Shot {
                name: rest.to_owned(),
                shapes,
                size: viewport.size,
                zoom: viewport.zoom,
                language: Language::current(),
            }));
        }
        _ => bail!("unknown step; see --help"),
    }
    Ok(None)
}

fn pair(text: &str, separator: char) -> Option<Vec2> {
    let (x, y) = text.split_once(separator)?;
    Some(vec2(x.parse().ok()?, y.parse().ok()?))
}

fn place(driver: &mut Driver, name: &str) -> anyhow::Result<Vec2> {
    match driver.find(name) {
        Some(_) => Ok(driver.locate(name)),
        None => {
            pair(name, ',').with_context(|| format!("no \"{name}\" among {:?}", driver.labels()))
        }
    }
}

fn develop(painter: &mut Painter, shot: &Shot, density: f32, folder: &Path) {
    let scale = shot.zoom * density;
    let pixels = (shot.size * scale).round().as_uvec2();
    let target = render_target(pixels.x, pixels.y);
    shot.language.speak();
    painter.prepare(&shot.shapes, scale);
    painter.paint_on(&target);
    // Changing the camera makes macroquad draw what it has queued.
    set_default_camera();
    let path = folder.join(format!("{}.png", shot.name));
    target.texture.get_texture_data().export_png(&path.to_string_lossy());
}
