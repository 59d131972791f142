//! Sends a frame's triangles to the graphics card.

use macroquad::camera::{Camera, set_camera};
use macroquad::material::{Material, MaterialParams, gl_use_material, load_material};
use macroquad::math::Mat4;
use macroquad::miniquad::{
    self, BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource,
    TextureFormat, TextureParams,
};
use macroquad::texture::{RenderPass, RenderTarget, Texture2D};
use macroquad::window::get_internal_gl;

use super::atlas::{self, Patch};
use super::mesh::Mesh;
use crate::ui::{Rect, Shape, Vec2, vec2};

/// Paints shapes. It needs a window.
pub struct Painter {
    mesh: Mesh,
    material: Material,
    glyphs: Texture2D,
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
        }
    }
}

impl Painter {
    /// Takes new shapes, at `scale` pixels to a point.
    pub fn prepare(&mut self, shapes: &[Shape], scale: f32) {
        self.mesh.build(shapes, scale);
    }

    /// Paints the prepared shapes on the window, or on `target`.
    pub fn paint(&mut self, target: Option<&RenderTarget>) {
        let window = || Vec2::from(miniquad::window::screen_size());
        let size = target.map_or_else(window, |target| target.texture.size());
        set_camera(&PixelCamera { size, pass: target.map(|target| target.render_pass.clone()) });
        gl_use_material(&self.material);
        // SAFETY: nothing below calls into macroquad except through this handle.
        let gl = unsafe { get_internal_gl() };
        for Patch { place, coverage } in self.mesh.atlas.patches.drain(..) {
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
            gl.quad_gl.scissor(batch.clip.map(whole_pixels));
            gl.quad_gl.geometry(&batch.vertices, &batch.indices);
        }
        gl.quad_gl.scissor(None);
    }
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
