//! The paint callback: the backdrop, and over it a frame's instances, from a long-lived buffer.
//!
//! egui paints between its two layers, so that its text can lie over a board and still under the piece in play.

mod backdrop;
mod instances;
mod pipeline;
mod scenes;

use super::backdrop::Weather;
use super::scene::{Canvas, Layer};
use backdrop::BackdropPainter;
use eframe::egui::{Context, PaintCallbackInfo, Shape, TextureId};
use eframe::egui_wgpu::{Callback, CallbackResources, CallbackTrait, RenderState, ScreenDescriptor};
use eframe::wgpu;
use instances::InstancePainter;
use std::sync::Arc;

/// What stays on the GPU from one frame to the next.
struct Painters {
    backdrop: BackdropPainter,
    instances: InstancePainter,
}

impl Painters {
    fn new(device: &wgpu::Device, queue: &wgpu::Queue, format: wgpu::TextureFormat) -> Self {
        Self { backdrop: BackdropPainter::new(device, format), instances: InstancePainter::new(device, queue, format) }
    }
}

/// The callback, as the two shapes that egui's own painting goes between.
pub struct Shapes {
    pub back: Shape,
    pub front: Shape,
}

/// egui's glyphs, as the last frame left them. Its renderer can't be asked from inside a callback.
fn atlas(context: &Context, state: &RenderState) -> Option<wgpu::Texture> {
    let atlas = state.renderer.read().texture(&TextureId::default())?.texture.clone()?;
    // One that has grown in this frame lacks the newest letters until the next.
    if context.fonts(|fonts| fonts.font_image_resolution()) != [atlas.width() as usize, atlas.height() as usize] {
        context.request_repaint();
    }
    Some(atlas)
}

/// The instances are placed in the pixels of the whole window.
pub fn shapes(context: &Context, state: &RenderState, weather: Option<Weather>, canvas: Canvas) -> Shapes {
    let window = context.viewport_rect();
    let drawing = Arc::new(Drawing { weather, canvas, atlas: atlas(context, state), format: state.target_format });
    let shape = |layer| Callback::new_paint_callback(window, Painting { drawing: drawing.clone(), layer }).into();
    Shapes { back: shape(Layer::Back), front: shape(Layer::Front) }
}

/// One frame, on its way to the GPU.
struct Drawing {
    /// `None` with no backdrop.
    weather: Option<Weather>,
    canvas: Canvas,
    atlas: Option<wgpu::Texture>,
    format: wgpu::TextureFormat,
}

/// One layer of a frame. The back one uploads for both.
struct Painting {
    drawing: Arc<Drawing>,
    layer: Layer,
}

impl CallbackTrait for Painting {
    fn prepare(
        &self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        screen: &ScreenDescriptor,
        encoder: &mut wgpu::CommandEncoder,
        resources: &mut CallbackResources,
    ) -> Vec<wgpu::CommandBuffer> {
        if self.layer == Layer::Back {
            let painters = resources.entry().or_insert_with(|| Painters::new(device, queue, self.drawing.format));
            if let Some(atlas) = &self.drawing.atlas {
                painters.instances.follow_atlas(device, atlas);
            }
            painters.instances.upload(device, queue, screen.size_in_pixels, &self.drawing.canvas);
            if let Some(weather) = self.drawing.weather {
                painters.backdrop.prepare(
                    device,
                    queue,
                    encoder,
                    screen.size_in_pixels,
                    weather,
                    self.drawing.canvas.panes(),
                );
            }
        }
        Vec::new()
    }

    fn paint(&self, info: PaintCallbackInfo, pass: &mut wgpu::RenderPass<'static>, resources: &CallbackResources) {
        let Some(painters) = resources.get::<Painters>() else { return };
        // The viewport that egui sets comes from points, and can be a pixel short at odd scales.
        let [width, height] = info.screen_size_px;
        pass.set_viewport(0.0, 0.0, width as f32, height as f32, 0.0, 1.0);
        if self.layer == Layer::Back && self.drawing.weather.is_some() {
            painters.backdrop.paint(pass);
        }
        painters.instances.paint(pass, &self.drawing.canvas, self.layer);
    }
}
