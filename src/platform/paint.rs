//! Sends a frame's triangles to the graphics card.

use macroquad::camera::{Camera, set_camera};
use macroquad::color::WHITE;
use macroquad::material::{
    Material, MaterialParams, gl_use_default_material, gl_use_material, load_material,
};
use macroquad::math::Mat4;
use macroquad::miniquad::{
    self, BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource,
    TextureFormat, TextureParams,
};
use macroquad::texture::{
    DrawTextureParams, FilterMode, RenderPass, RenderTarget, RenderTargetParams, Texture2D,
    draw_texture_ex, render_target_ex,
};
use macroquad::window::get_internal_gl;

use super::atlas::{self, Patch};
use super::damage::Damage;
use super::mesh::Mesh;
use crate::ui::{Rect, Shape, Vec2, vec2};

/// Paints shapes. It needs a window.
pub struct Painter {
    mesh: Mesh,
    material: Material,
    glyphs: Texture2D,
    /// What the window shows, from one frame to the next.
    canvas: Option<RenderTarget>,
    damage: Damage,
}

impl Default for Painter {
    fn default() -> Self {
        let source = ShaderSource::Glsl {
            vertex: include_str!("shape.vert"),
            fragment: include_str!("shape.frag"),
        };
        let over = |source| {
            Some(BlendState::new(
                Equation::Add,
                source,
                BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
            ))
        };
        let pipeline_params = PipelineParams {
            color_blend: over(BlendFactor::Value(BlendValue::SourceAlpha)),
            alpha_blend: over(BlendFactor::One),
            ..Default::default()
        };
        let params = MaterialParams { pipeline_params, ..Default::default() };
        let side = atlas::SIDE as u32;
        // SAFETY: nothing else holds macroquad's context during this statement.
        let texture = unsafe { get_internal_gl() }.quad_context.new_texture(
            miniquad::TextureAccess::Static,
            miniquad::TextureSource::Empty,
            TextureParams {
                width: side,
                height: side,
                format: TextureFormat::Alpha,
                ..Default::default()
            },
        );
        Self {
            mesh: Mesh::default(),
            material: load_material(source, params).expect("the bundled shader compiles"),
            glyphs: Texture2D::from_miniquad_texture(texture),
            canvas: None,
            damage: Damage::default(),
        }
    }
}

impl Painter {
    /// Takes new shapes, at `scale` pixels to a point.
    pub fn prepare(&mut self, shapes: &[Shape], scale: f32) {
        self.mesh.build(shapes, scale);
    }

    /// Paints the prepared shapes on the window.
    pub fn show(&mut self) {
        let size = Vec2::from(miniquad::window::screen_size()).max(Vec2::ONE);
        // On a phone, copying the whole picture would cost about as much as painting it.
        if cfg!(target_arch = "wasm32") {
            return self.paint(PixelCamera { size, pass: None }, None);
        }
        // Only what changed is painted again, so that a ticking clock is cheap without a GPU too.
        let kept = self.canvas.take().filter(|canvas| canvas.texture.size() == size);
        let damage = self.damage.of(&self.mesh).filter(|_| kept.is_some());
        let canvas = kept.unwrap_or_else(|| blank_canvas(size));
        self.paint(PixelCamera::of(&canvas), damage);
        set_camera(&PixelCamera { size, pass: None });
        gl_use_default_material();
        let upright = DrawTextureParams { flip_y: true, ..Default::default() };
        draw_texture_ex(&canvas.texture, 0.0, 0.0, WHITE, upright);
        self.canvas = Some(canvas);
    }

    /// Paints the prepared shapes on a texture.
    pub fn paint_on(&mut self, target: &RenderTarget) {
        self.paint(PixelCamera::of(target), None);
    }

    fn paint(&mut self, camera: PixelCamera, within: Option<Rect>) {
        set_camera(&camera);
        gl_use_material(&self.material);
        // SAFETY: nothing below calls into macroquad except through this handle.
        let gl = unsafe { get_internal_gl() };
        for Patch { place, coverage } in self.mesh.take_patches() {
            let (x, y, w, h) = whole_pixels(place);
            if place.bottom() <= atlas::SIDE as f32 {
                gl.quad_context.texture_update_part(
                    self.glyphs.raw_miniquad_id(),
                    x,
                    y,
                    w,
                    h,
                    &coverage,
                );
            }
        }
        gl.quad_gl.texture(Some(&self.glyphs));
        for batch in self.mesh.batches.iter().filter(|batch| !batch.indices.is_empty()) {
            let clip = batch
                .clip
                .into_iter()
                .chain(within)
                .reduce(|a, b| a.intersect(b).unwrap_or_default());
            gl.quad_gl.scissor(clip.map(whole_pixels));
            gl.quad_gl.geometry(&batch.vertices, &batch.indices);
        }
        gl.quad_gl.scissor(None);
    }
}

fn blank_canvas(size: Vec2) -> RenderTarget {
    let params = RenderTargetParams { sample_count: 0, depth: false };
    let canvas = render_target_ex(size.x as u32, size.y as u32, params);
    canvas.texture.set_filter(FilterMode::Nearest);
    canvas
}

fn whole_pixels(rect: Rect) -> (i32, i32, i32, i32) {
    let corner = rect.point().round();
    let size = vec2(rect.right(), rect.bottom()).round() - corner;
    (corner.x as i32, corner.y as i32, size.x as i32, size.y as i32)
}

/// Puts the origin at the top left and measures in pixels.
struct PixelCamera {
    size: Vec2,
    pass: Option<RenderPass>,
}

impl PixelCamera {
    fn of(target: &RenderTarget) -> Self {
        Self { size: target.texture.size(), pass: Some(target.render_pass.clone()) }
    }
}

impl Camera for PixelCamera {
    fn matrix(&self) -> Mat4 {
        Mat4::orthographic_rh_gl(0.0, self.size.x, self.size.y, 0.0, -1.0, 1.0)
    }

    fn depth_enabled(&self) -> bool {
        false
    }

    fn render_pass(&self) -> Option<RenderPass> {
        self.pass.clone()
    }

    fn viewport(&self) -> Option<(i32, i32, i32, i32)> {
        None
    }
}
